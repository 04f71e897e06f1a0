import type { RollLine } from '@brink/events';
import { expect, it } from 'vitest';
import { countedDie } from './counted-dice.ts';

it.each<[string, RollLine['reading'], number[][], number, number, number | null]>([
  ['the higher of two, after its aces', 'best', [[7], [6, 3]], -2, 7, 1],
  ['the first of two that tie', 'best', [[4], [4]], 0, 4, 0],
  ['the tens die that a bonus chose', 'bonus', [[74], [9], [2]], 0, 24, 2],
  ['the d100, when no tens die bettered it', 'bonus', [[14], [9]], 0, 14, 0],
  ['a tens die of 10, which with no units makes 100', 'penalty', [[30], [10]], 0, 100, 1],
  ['none, when they are added up', 'sum', [[3], [5]], 1, 9, null],
])('the die that counted is %s', (_name, reading, thrown, modifier, total, counted) => {
  const line: RollLine = {
    kind: 'roll',
    character: 'c',
    name: 'Harvey',
    at: 0,
    tone: 'plain',
    label: 'Roll',
    outcome: 'Done',
    dice: thrown.map((faces) => ({ sides: 100, faces })),
    modifiers: [{ value: modifier, cause: 'Wounds' }],
    reading,
    total,
  };
  expect(countedDie(line)).toBe(counted);
});
