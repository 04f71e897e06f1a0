import type { RollStep, Turn } from '../../api/steps.ts';
import { greatest } from '../../dice/amount.ts';
import type { Dice } from '../../dice/notation.ts';
import type { Percentile } from './edition.ts';
import { ceilingOf } from './insanity.ts';
import { m } from './messages.ts';
import { amountRoll } from './rolls.ts';

export type GainStep = RollStep<Percentile, Dice, number>;

function regain(turn: Turn<Percentile>, amount: number): void {
  const { mind } = turn;
  const gained = Math.min(amount, ceilingOf(mind) - mind.san);
  mind.san += gained;
  turn.say(m('san.regained', { amount: gained, total: mind.san, excess: amount - gained }));
}

export const gainStep = (name: string): GainStep => ({
  name,
  ask: ({ mind }, dice) =>
    mind.insanity === 'permanent' ? null : amountRoll(m('san.gain'), dice, m('san.relief'), 'good'),
  rolled: (turn, _, amount) => regain(turn, amount),
});

/** Rolls for the gain only if it has dice in it. */
export function gain(turn: Turn<Percentile>, step: GainStep, dice: Dice): void {
  if (dice.dice.length) turn.next(step, dice);
  else regain(turn, greatest(dice));
}
