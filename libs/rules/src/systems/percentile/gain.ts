import type { RollStep, Turn } from '../../api/steps.ts';
import { greatest } from '../../dice/amount.ts';
import type { Dice } from '../../dice/notation.ts';
import type { Edition, Percentile } from './edition.ts';
import { ceilingOf } from './insanity.ts';
import { m } from './messages.ts';
import { amountRoll } from './rolls.ts';

export type GainStep<P extends Percentile> = RollStep<P, Dice, number>;

export const gainStep = <P extends Percentile>(edition: Edition<P>, name: string): GainStep<P> => ({
  name,
  ask: ({ mind }, dice) =>
    mind.insanity === 'permanent' ? null : amountRoll(m('san.gain'), dice, m('san.relief'), 'good'),
  rolled(turn, _, amount) {
    const { mind } = turn;
    const gained = Math.min(amount, ceilingOf(mind) - mind.san);
    mind.san += gained;
    turn.say(m('san.regained', { amount: gained, total: mind.san, excess: amount - gained }));
    edition.shifted?.(turn);
  },
});

/** Rolls for the gain only if it has dice in it. */
export function gain<P extends Percentile>(turn: Turn<P>, step: GainStep<P>, dice: Dice): void {
  if (dice.dice.length) turn.next(step, dice);
  else step.rolled(turn, dice, greatest(dice));
}
