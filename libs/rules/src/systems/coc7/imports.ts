import type { SheetMappings } from '../../api/sheet-mappings.ts';
import { seventhEditionFiles } from '../percentile/imports.ts';

export const imports: SheetMappings = seventhEditionFiles();
