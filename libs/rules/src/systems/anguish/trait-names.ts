import { m } from './messages.ts';

export const ATTRIBUTES = {
  agility: m('trait.agility'),
  smarts: m('trait.smarts'),
  spirit: m('trait.spirit'),
  strength: m('trait.strength'),
  vigor: m('trait.vigor'),
};

export const TRAIT_NAMES = {
  ...ATTRIBUTES,
  resilience: m('trait.resilience'),
  notice: m('trait.notice'),
  intimidation: m('trait.intimidation'),
  persuasion: m('trait.persuasion'),
  streetwise: m('trait.streetwise'),
  psychology: m('trait.psychology'),
  healing: m('trait.healing'),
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
