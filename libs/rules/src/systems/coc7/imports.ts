import type { SheetMappings } from '../../sheets/mappings.ts';
import { seventhEditionFiles } from '../percentile/imports.ts';

export const imports: SheetMappings = seventhEditionFiles();
