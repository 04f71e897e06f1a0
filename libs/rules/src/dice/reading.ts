import type { DieRule, ModifierRule, Reading } from '@brink/events';

/** The dice of a roll, and how they make its total. */
export interface DiceRoll {
  dice: readonly DieRule[];
  /** `sum` if left out. */
  reading?: Reading;
  modifiers?: readonly ModifierRule[];
  /** The least that the total can be. */
  floor?: number;
}

export interface Result {
  /** With the modifiers. */
  total: number;
  /** For each die, whether its first face was a 1. Only a `best` reading has them. */
  ones: boolean[];
}

type Fold = (soFar: number, shown: number, die: DieRule) => number;

/** The d100 with another tens digit. */
const withTens = (percentile: number, tens: number): number => (tens % 10) * 10 + (percentile % 10) || 100;

const FOLDS: Record<Reading, Fold> = {
  sum: (soFar, shown, die) => soFar + (die.subtracted ? -shown : shown),
  best: (soFar, shown) => Math.max(soFar, shown),
  bonus: (soFar, shown) => (soFar ? Math.min(soFar, withTens(soFar, shown)) : shown),
  penalty: (soFar, shown) => (soFar ? Math.max(soFar, withTens(soFar, shown)) : shown),
};

/** Adds one die to a reading, which starts at 0. Play and the odds both read dice through it. */
export const foldOf = (roll: DiceRoll): Fold => FOLDS[roll.reading ?? 'sum'];

export function withModifiers(roll: DiceRoll, read: number): number {
  const total = (roll.modifiers ?? []).reduce((sum, { value }) => sum + value, read);
  return Math.max(total, roll.floor ?? -Infinity);
}

export function resultOf(roll: DiceRoll, faces: number[][]): Result {
  const shown = faces.map((aces) => aces.reduce((sum, face) => sum + face, 0));
  const fold = foldOf(roll);
  const read = roll.dice.reduce((soFar, die, index) => fold(soFar, shown[index] ?? 0, die), 0);
  return {
    total: withModifiers(roll, read),
    ones: roll.reading === 'best' ? shown.map((total) => total === 1) : [],
  };
}
