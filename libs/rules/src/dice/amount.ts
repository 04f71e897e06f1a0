import { m } from './messages.ts';
import type { Dice } from './notation.ts';
import type { DiceRoll } from './reading.ts';

/** The most that the dice can give without acing. */
export function greatest({ dice, bonus }: Dice): number {
  return Math.max(
    0,
    dice.reduce((sum, die) => sum + (die.subtracted ? -1 : die.sides), bonus),
  );
}

/** The dice of a roll for an amount, such as a loss. Notation with no dice in it needs no roll: its amount is `greatest`. */
export function amountOf({ dice, bonus }: Dice, aces = false): DiceRoll {
  return {
    dice: aces ? dice.map((die) => ({ aces: !die.subtracted, ...die })) : dice,
    modifiers: bonus ? [{ value: bonus, cause: m('dice.fixed') }] : [],
    floor: 0,
  };
}
