import type { SheetMappings } from '../../api/sheet-mappings.ts';
import { savageFiles } from '../savage/imports.ts';

/** Neither tool has a Sanity die, so it must be entered there as a skill. Their derived Sanity is another rule's number. */
export const imports: SheetMappings = savageFiles(({ skill, sources }) => ({
  sanity: skill(/^sanity$/i),
  bennies: sources.bennies,
  wounds: sources.wounds,
}));
