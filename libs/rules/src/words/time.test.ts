import { expect, it } from 'vitest';
import { ENGLISH } from './language.ts';
import { clockOf } from './time.ts';
import { word } from './word.ts';

it.each([
  [0, 'Day 1, 00:00'],
  [18, 'Day 1, 00:00:18'],
  [2 * 86_400 + 4 * 3600 + 20 * 60, 'Day 3, 04:20'],
])('%i game seconds read as %s', (clock, text) => {
  expect(word(clockOf(clock), ENGLISH)).toBe(text);
});
