import type { SheetMappings } from '../../api/sheet-mappings.ts';
import { savageFiles } from '../savage/imports.ts';

const OTHER_SKILLS = ['notice', 'intimidation', 'persuasion', 'streetwise', 'healing'];

export const imports: SheetMappings = savageFiles(({ attribute, skill, sources }) => ({
  spirit: attribute('spirit'),
  smarts: attribute('smarts'),
  resilience: skill(/^(?:resilience|guts)$/i),
  psychology: skill(/^(?:psychology|(?:knowledge|academics|science)[ :(-]+psychology\)?)$/i),
  agility: attribute('agility'),
  strength: attribute('strength'),
  vigor: attribute('vigor'),
  ...Object.fromEntries(
    OTHER_SKILLS.map((key) => [key, { ...skill(new RegExp(`^${key}$`, 'i')), oftenAbsent: true }]),
  ),
  ...sources,
}));
