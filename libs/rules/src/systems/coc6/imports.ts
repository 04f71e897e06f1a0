import type { SheetMappings } from '../../api/sheet-mappings.ts';
import { seventhEditionFiles } from '../percentile/imports.ts';
import { m } from './messages.ts';

/** A 7th-edition characteristic is five times a classic one. SAN and skills are on the same scale in both. */
export const imports: SheetMappings = seventhEditionFiles({ divideBy: 5 }, m('coc6.import.converted'));
