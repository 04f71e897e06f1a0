import type { Modifier } from '@brink/events';
import type { Roll, Verdict } from '../../api/steps.ts';
import type { Result } from '../../dice/reading.ts';
import type { SavageMind } from './parts.ts';

const TARGET_NUMBER = 4;
const RAISE = 4;
const WILD_DIE = 6;
const UNTRAINED = { sides: 4, penalty: -2 };
/** A total this low is a botch, for the rolls that have one. */
const BOTCH = 1;

/** One trait roll, and which of its finer points the rules go on to use. */
export interface TraitRoll {
  label: string;
  detail?: string;
  trait: string;
  /** Undefined for an untrained skill. */
  sides: number | undefined;
  wildCard: boolean;
  modifiers: readonly Modifier[];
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
export const inEffect = (modifiers: readonly Modifier[]): Modifier[] =>
  modifiers.filter(({ value }) => value !== 0);

export const bodilyPenalties = ({ wounds, fatigue }: SavageMind): Modifier[] => [
  { value: -wounds, cause: 'Wounds' },
  { value: -fatigue, cause: 'Fatigue' },
];

function judge(roll: TraitRoll, { total, ones }: Result): Verdict<TraitResult> {
  const critical = roll.wildCard && ones[0] === true && ones[1] === true;
  const successes = critical || total < TARGET_NUMBER ? 0 : 1 + Math.floor((total - TARGET_NUMBER) / RAISE);
  const value: TraitResult = {
    successes: Math.min(successes, 1 + (roll.raises ?? 0)),
    critical,
    naturalOne: roll.naturalOne !== undefined && ones[0] === true,
    botched: roll.canBotch === true && (critical || total <= BOTCH),
  };
  if (critical) return { value, outcome: 'Critical Failure', tone: 'dire' };
  if (value.botched) return { value, outcome: 'Botched', tone: 'dire' };
  const outcome = ['Failure', 'Success', 'Raise'][successes] ?? 'Raises';
  if (value.naturalOne)
    return { value, outcome: `${outcome}, natural one`, tone: successes ? 'bad' : 'dire' };
  return { value, outcome, tone: successes ? 'good' : 'bad' };
}

export function traitRoll(roll: TraitRoll): Roll<TraitResult> {
  const traitDie = { sides: roll.sides ?? UNTRAINED.sides, aces: true, label: roll.trait };
  return {
    label: roll.label,
    detail: roll.detail,
    dice: roll.wildCard ? [traitDie, { sides: WILD_DIE, aces: true, label: 'Wild Die' }] : [traitDie],
    reading: 'best',
    modifiers: inEffect([
      { value: roll.sides ? 0 : UNTRAINED.penalty, cause: 'Untrained' },
      ...roll.modifiers,
    ]),
    target: { value: TARGET_NUMBER, passes: 'atLeast', label: 'Target' },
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
