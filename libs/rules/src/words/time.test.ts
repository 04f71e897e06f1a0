import { expect, it } from 'vitest';
import { clockText } from './time.ts';

it.each([
  [0, 'Day 1, 00:00'],
  [18, 'Day 1, 00:00:18'],
  [2 * 86_400 + 4 * 3600 + 20 * 60, 'Day 3, 04:20'],
])('%i game seconds read as %s', (clock, text) => {
  expect(clockText(clock)).toBe(text);
});
