import type { SheetMappings } from '../../api/sheet-mappings.ts';
import { seventhEditionFiles } from '../percentile/imports.ts';

/** A 7th-edition characteristic is five times a classic one. SAN and skills are on the same scale in both. */
export const imports: SheetMappings = seventhEditionFiles(
  { divideBy: 5 },
  'this is a 7th-edition sheet, so POW and INT were divided by 5 and rounded down',
);
