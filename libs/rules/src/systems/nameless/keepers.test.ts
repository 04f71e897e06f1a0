import { describe, expect, test } from 'vitest';
import { WEEK } from '../../words/time.ts';
import { faultsUnder, KEEPERS, type MindChecks, mindsAtOnceAndInSteps } from '../testing/keepers.ts';
import type { Mind, Sheet } from './mind.ts';

const SEEDS = [1, 2, 3, 4];

const CHECKS: MindChecks<Mind, Sheet> = {
  isReachable: ({ sanity, rested, hindrances, fractures }, sheet) =>
    sanity <= sheet.sanity &&
    rested < (sanity < sheet.sanity ? WEEK : 1) &&
    hindrances.length === fractures.length,
  stillRunning: ({ rattled, regimen, sanity, fractures }) => [
    ...(rattled ? ['Rattled'] : []),
    ...fractures.filter(({ permanent }) => regimen.resting && sanity > 0 && !permanent).map(({ id }) => id),
  ],
};

describe.each(SEEDS)('with seed %i', (seed) => {
  const campaign = { system: 'nameless', seed };

  test.each(KEEPERS)('a Keeper who %s gets minds that the rules can reach', (habit) => {
    expect(faultsUnder(habit, campaign, CHECKS)).toEqual([]);
  });

  test('time gives the same minds at once and in steps', () => {
    const { atOnce, inSteps } = mindsAtOnceAndInSteps(campaign);
    expect(inSteps).toEqual(atOnce);
  });
});
