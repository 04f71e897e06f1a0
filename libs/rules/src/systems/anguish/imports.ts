import type { SheetMappings } from '../../sheets/mappings.ts';
import { savageFiles } from '../savage/imports.ts';

export const imports: SheetMappings = savageFiles(({ attribute, skill, sources }) => ({
  spirit: attribute('spirit'),
  smarts: attribute('smarts'),
  resilience: skill(/^(?:resilience|guts)$/i),
  psychology: skill(/^(?:psychology|(?:knowledge|academics|science)[ :(-]+psychology\)?)$/i),
  ...sources,
}));
