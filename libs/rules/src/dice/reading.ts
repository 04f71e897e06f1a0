import type { Die, Reading } from '@brink/events';
import type { Result, Roll } from '../api/steps.ts';

type Fold = (soFar: number, shown: number, die: Die) => number;

/** The d100 with another tens digit. */
const withTens = (percentile: number, tens: number): number => (tens % 10) * 10 + (percentile % 10) || 100;

const FOLDS: Record<Reading, Fold> = {
  sum: (soFar, shown, die) => soFar + (die.subtracted ? -shown : shown),
  best: (soFar, shown) => Math.max(soFar, shown),
  bonus: (soFar, shown) => (soFar ? Math.min(soFar, withTens(soFar, shown)) : shown),
  penalty: (soFar, shown) => (soFar ? Math.max(soFar, withTens(soFar, shown)) : shown),
};

/** Adds one die to a reading, which starts at 0. Play and the odds both read dice through it. */
export const foldOf = (roll: Roll<unknown>): Fold => FOLDS[roll.reading ?? 'sum'];

export function withModifiers(roll: Roll<unknown>, read: number): number {
  const total = (roll.modifiers ?? []).reduce((sum, { value }) => sum + value, read);
  return Math.max(total, roll.floor ?? -Infinity);
}

export function resultOf(roll: Roll<unknown>, faces: number[][]): Result {
  const shown = faces.map((aces) => aces.reduce((sum, face) => sum + face, 0));
  const fold = foldOf(roll);
  const read = roll.dice.reduce((soFar, die, index) => fold(soFar, shown[index] ?? 0, die), 0);
  return {
    total: withModifiers(roll, read),
    ones: roll.reading === 'best' ? shown.map((total) => total === 1) : [],
  };
}
