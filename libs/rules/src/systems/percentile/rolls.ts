import type { Die, Tone } from '@brink/events';
import { amountOf } from '../../dice/amount.ts';
import type { Dice } from '../../dice/notation.ts';
import type { Parts, Roll, RollStep, Situation, Turn, Verdict } from '../../api/steps.ts';

export type Grade = 'pass' | 'fail' | 'fumble';

/** A roll of 100 fails, however high the skill. */
const BEST_CHANCE = 99;
const D100: readonly Die[] = [{ sides: 100 }];

export const GRADES: Record<Grade, Verdict<Grade>> = {
  pass: { value: 'pass', outcome: 'Success', tone: 'good' },
  fail: { value: 'fail', outcome: 'Failure', tone: 'bad' },
  fumble: { value: 'fumble', outcome: 'Fumble', tone: 'dire' },
};

export interface Check {
  label: string;
  detail?: string;
  /** What it is rolled against, by name and as a percentage. */
  against: string;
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
  const tens: Die = { sides: 10, label: bonusDice > 0 ? 'Bonus die' : 'Penalty die' };
  const extra = Array.from({ length: Math.abs(bonusDice) }, () => tens);
  return { ...roll, dice: [...D100, ...extra], reading: bonusDice > 0 ? 'bonus' : 'penalty' };
}

/** `outcome` holds no number, since a table that hides numbers is still shown it. */
export function amountRoll(label: string, dice: Dice, outcome: string, tone: Tone): Roll<number> {
  return { label, ...amountOf(dice), judge: ({ total }) => ({ value: total, outcome, tone }) };
}

export interface Unit {
  name: string;
  seconds: number;
}

interface Duration<P extends Parts> {
  name: string;
  label: string;
  dice: Dice;
  unit: Unit;
  /** False once the Keeper has ended what was to be timed. */
  running(situation: Situation<P>): boolean;
  lasts(turn: Turn<P>, until: number): void;
}

export function durationStep<P extends Parts>(duration: Duration<P>): RollStep<P, null, number> {
  const { name, label, dice, unit } = duration;
  const roll = amountRoll(label, dice, unit.name, 'plain');
  return {
    name,
    moot: true,
    ask: (situation) => (duration.running(situation) ? roll : null),
    rolled: (turn, _, units) => duration.lasts(turn, turn.now + units * unit.seconds),
  };
}
