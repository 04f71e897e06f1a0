import type { Message, ModifierRule } from '@brink/events';
import { bodilyPenalties, inEffect, type TraitRoll } from '../savage/trait-roll.ts';
import { charismaModifiers, disorderModifiers } from './disorder-effects.ts';
import { m } from './messages.ts';
import type { Investigator } from './mind.ts';
import { ATTRIBUTES, TRAIT_NAMES, type TraitId } from './trait-names.ts';

/** Attributes are never untrained: one that the sheet leaves out is at its starting die. */
const STARTING_ATTRIBUTE = 4;
const CHARISMA_SKILLS: readonly (TraitId | null)[] = ['persuasion', 'streetwise'];

export function paceOf({ sheet, mind }: Investigator): number {
  return Math.max(1, sheet.pace - mind.madness - mind.wounds);
}

function charismaParts({ sheet, mind }: Investigator): ModifierRule[] {
  return [{ value: sheet.charisma ?? 0, cause: m('cause.charisma') }, ...charismaModifiers(mind)];
}

export function charismaOf(investigator: Investigator): number {
  return charismaParts(investigator).reduce((sum, { value }) => sum + value, 0);
}

/** All that the character carries into a roll. `trait` is null for a skill that no rule here singles out. */
export function ownModifiers(
  investigator: Investigator,
  trait: TraitId | null,
  madness = investigator.mind.madness,
): ModifierRule[] {
  const { mind } = investigator;
  return inEffect([
    { value: -madness, cause: m('madness') },
    ...bodilyPenalties(mind),
    ...disorderModifiers(mind, trait),
    ...(CHARISMA_SKILLS.includes(trait) ? charismaParts(investigator) : []),
  ]);
}

type Particulars = Partial<TraitRoll> & {
  label: Message;
  /** The levels of madness that count against it, if not those held now. */
  madness?: number;
};

/** A roll of one of the sheet's traits, with the character's own modifiers ahead of those given. */
export function rollOf(
  investigator: Investigator,
  trait: TraitId,
  { madness, modifiers = [], ...particulars }: Particulars,
): TraitRoll {
  const { sheet } = investigator;
  return {
    trait: TRAIT_NAMES[trait],
    sides: sheet[trait] ?? (trait in ATTRIBUTES ? STARTING_ATTRIBUTE : undefined),
    wildCard: sheet.wildCard,
    modifiers: [...ownModifiers(investigator, trait, madness), ...modifiers],
    ...particulars,
  };
}
