import { expect, it } from 'vitest';
import { spokenTrace } from './spoken-trace.ts';

it('tells how a mind has turned, and never reads a weighing as its madness', () => {
  expect(spokenTrace([6, 3, 11])).toBe('This mind of late: worse, better');
  expect(spokenTrace([11, 11])).toBe('This mind is unchanged of late');
});
