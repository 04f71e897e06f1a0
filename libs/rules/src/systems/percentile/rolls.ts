import type { DieRule, Message, Tone } from '@brink/events';
import type { Effect, Roll, RollStep, Situation, SystemTypes, Turn, Verdict } from '../../api/steps.ts';
import { amountOf } from '../../dice/amount.ts';
import type { Dice } from '../../dice/notation.ts';
import { HOUR, MONTH, ROUND } from '../../words/time.ts';
import { m } from './messages.ts';

export type Grade = 'pass' | 'fail' | 'fumble';

/** A roll of 100 fails, however high the skill. */
const BEST_CHANCE = 99;
const D100: readonly DieRule[] = [{ sides: 100 }];

export const GRADES: Record<Grade, Verdict<Grade>> = {
  pass: { value: 'pass', outcome: m('d100.success'), tone: 'good' },
  fail: { value: 'fail', outcome: m('d100.failure'), tone: 'bad' },
  fumble: { value: 'fumble', outcome: m('d100.fumble'), tone: 'dire' },
};

export interface Check {
  label: Message;
  detail?: Message;
  /** What it is rolled against, by name and as a percentage. */
  against: Message;
  chance: number;
  fumbleFrom?: number;
  /** Penalty dice if negative. */
  bonusDice?: number;
  verdicts?: Record<Grade, Verdict<Grade>>;
}

export function percentileRoll(check: Check): Roll<Grade> {
  const { label, detail, fumbleFrom = Infinity, bonusDice = 0, verdicts = GRADES } = check;
  const chance = Math.min(check.chance, BEST_CHANCE, fumbleFrom - 1);
  const roll: Roll<Grade> = {
    label,
    detail,
    dice: D100,
    target: { value: chance, passes: 'atMost', label: check.against },
    judge: ({ total }) => verdicts[total >= fumbleFrom ? 'fumble' : total <= chance ? 'pass' : 'fail'],
  };
  if (!bonusDice) return roll;
  const tens: DieRule = { sides: 10, label: bonusDice > 0 ? m('d100.bonus') : m('d100.penalty') };
  const extra = Array.from({ length: Math.abs(bonusDice) }, () => tens);
  return { ...roll, dice: [...D100, ...extra], reading: bonusDice > 0 ? 'bonus' : 'penalty' };
}

/** `outcome` holds no number, since a table that hides numbers is still shown it. */
export function amountRoll(label: Message, dice: Dice, outcome: Message, tone: Tone): Roll<number> {
  return { label, ...amountOf(dice), judge: ({ total }) => ({ value: total, outcome, tone }) };
}

export interface Unit {
  name: Message;
  seconds: number;
}

export const ROUNDS: Unit = { name: m('length.rounds'), seconds: ROUND };
export const HOURS: Unit = { name: m('length.hours'), seconds: HOUR };
export const MONTHS: Unit = { name: m('length.months'), seconds: MONTH };

interface Duration<P extends SystemTypes> {
  name: string;
  label: Message;
  dice: Dice;
  unit: Unit;
  /** False once the Keeper has ended what was to be timed. */
  running(situation: Situation<P>): boolean;
  lasts(turn: Turn<P>, until: number): void;
}

export interface DurationStep<P extends SystemTypes> extends RollStep<P, null, number> {
  /** Stands in for the roll until it is made, so that time can pass even where no dice are rolled, as in a forecast. */
  assumeLeast(turn: Turn<P>): void;
}

export function durationStep<P extends SystemTypes>(duration: Duration<P>): DurationStep<P> {
  const { name, label, dice, unit } = duration;
  const roll = amountRoll(label, dice, unit.name, 'plain');
  return {
    name,
    skipInOdds: true,
    compulsory: true,
    ask: (situation) => (duration.running(situation) ? roll : null),
    rolled: (turn, _, units) => duration.lasts(turn, turn.now + units * unit.seconds),
    assumeLeast: (turn) => duration.lasts(turn, turn.now + (dice.dice.length + dice.bonus) * unit.seconds),
  };
}

/** Queues a roll that still comes when one before it is cancelled, and can itself be cancelled. */
export const dueStep = <P extends SystemTypes, Args>(roll: RollStep<P, Args>): Effect<P, Args> => ({
  name: `${roll.name}-due`,
  play: (turn, args) => turn.next(roll, args),
});
