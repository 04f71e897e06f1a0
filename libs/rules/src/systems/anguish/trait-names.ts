export const ATTRIBUTES = {
  agility: 'Agility',
  smarts: 'Smarts',
  spirit: 'Spirit',
  strength: 'Strength',
  vigor: 'Vigor',
};

export const TRAIT_NAMES = {
  ...ATTRIBUTES,
  resilience: 'Resilience',
  notice: 'Notice',
  intimidation: 'Intimidation',
  persuasion: 'Persuasion',
  streetwise: 'Streetwise',
  psychology: 'Psychology',
  healing: 'Healing',
};

export type TraitId = keyof typeof TRAIT_NAMES;

export const TRAIT_IDS = Object.keys(TRAIT_NAMES) as TraitId[];

const OTHER_NAMES = new Map<string, TraitId>([
  ['guts', 'resilience'],
  ['intimidate', 'intimidation'],
  ['knowledge (psychology)', 'psychology'],
]);

/** The trait that a typed skill name stands for, if the rules know it. */
export function traitNamed(name: string): TraitId | null {
  const typed = name.toLowerCase();
  return TRAIT_IDS.find((id) => id === typed) ?? OTHER_NAMES.get(typed) ?? null;
}
