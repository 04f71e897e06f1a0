import type { Message, ModifierRule } from '@brink/events';
import type { Roll, Verdict } from '../../api/steps.ts';
import type { Result } from '../../dice/reading.ts';
import { m } from './messages.ts';
import type { SavageMind } from './types.ts';

const TARGET_NUMBER = 4;
const RAISE = 4;
const WILD_DIE = 6;
const UNTRAINED = { sides: 4, penalty: -2 };
/** A total this low is a botch, for the rolls that have one. */
const BOTCH = 1;
/** By the number of successes. */
const DEGREES = ['failure', 'success', 'raise'] as const;

/** One trait roll, and which of its finer points the rules go on to use. */
export interface TraitRoll {
  label: Message;
  detail?: Message;
  trait: Message;
  /** Undefined for an untrained skill. */
  sides: number | undefined;
  wildCard: boolean;
  modifiers: readonly ModifierRule[];
  /** How many raises make a difference. */
  raises?: number;
  /** A 1 on the trait die has a price, even on a success. A `ruinous` one is worse than failing. */
  naturalOne?: 'costly' | 'ruinous';
  canBotch?: boolean;
  /** A benny would be wasted on it, so none is asked for. */
  noReroll?: boolean;
}

/** Points that a roll does not use are left at their plainest, so that equal results merge in the odds. */
export interface TraitResult {
  /** 0 for a failure, 1 for a success, and one more for each raise. */
  successes: number;
  critical: boolean;
  naturalOne: boolean;
  botched: boolean;
}

/** Those that are not zero. */
export const inEffect = (modifiers: readonly ModifierRule[]): ModifierRule[] =>
  modifiers.filter(({ value }) => value !== 0);

export const bodilyPenalties = ({ wounds, fatigue }: SavageMind): ModifierRule[] => [
  { value: -wounds, cause: m('cause.wounds') },
  { value: -fatigue, cause: m('cause.fatigue') },
];

export const horrorModifier = (value: number): ModifierRule => ({ value, cause: m('cause.horror') });

function judge(roll: TraitRoll, { total, ones }: Result): Verdict<TraitResult> {
  const critical = roll.wildCard && ones[0] === true && ones[1] === true;
  const successes = critical || total < TARGET_NUMBER ? 0 : 1 + Math.floor((total - TARGET_NUMBER) / RAISE);
  const value: TraitResult = {
    successes: Math.min(successes, 1 + (roll.raises ?? 0)),
    critical,
    naturalOne: roll.naturalOne !== undefined && ones[0] === true,
    botched: roll.canBotch === true && (critical || total <= BOTCH),
  };
  if (critical) return { value, outcome: m('result.critical'), tone: 'dire' };
  if (value.botched) return { value, outcome: m('result.botched'), tone: 'dire' };
  const degree = DEGREES[successes] ?? 'raises';
  if (value.naturalOne)
    return { value, outcome: m(`natural-one.${degree}`), tone: successes ? 'bad' : 'dire' };
  return { value, outcome: m(`result.${degree}`), tone: successes ? 'good' : 'bad' };
}

export function traitRoll(roll: TraitRoll): Roll<TraitResult> {
  const traitDie = { sides: roll.sides ?? UNTRAINED.sides, aces: true, label: roll.trait };
  return {
    label: roll.label,
    detail: roll.detail,
    dice: roll.wildCard ? [traitDie, { sides: WILD_DIE, aces: true, label: m('die.wild') }] : [traitDie],
    reading: 'best',
    modifiers: inEffect([
      { value: roll.sides ? 0 : UNTRAINED.penalty, cause: m('cause.untrained') },
      ...roll.modifiers,
    ]),
    target: { value: TARGET_NUMBER, passes: 'atLeast' },
    judge: (result) => judge(roll, result),
  };
}

/** Orders results by what they do to the character: the greater, the better. */
function worth(roll: TraitRoll, { successes, critical, naturalOne, botched }: TraitResult): number {
  if (critical) return -3;
  if (naturalOne && roll.naturalOne === 'ruinous') return successes ? -1 : -2;
  return 2 * successes - Number(naturalOne || botched);
}

export const isBetter = (roll: TraitRoll, result: TraitResult, than: TraitResult): boolean =>
  worth(roll, result) > worth(roll, than);

export const couldBeBettered = (roll: TraitRoll, result: TraitResult): boolean =>
  !roll.noReroll && (result.naturalOne || result.successes <= (roll.raises ?? 0));
