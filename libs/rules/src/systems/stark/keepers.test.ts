import { describe, expect, test } from 'vitest';
import { WEEK } from '../../words/time.ts';
import { faultsUnder, KEEPERS, type MindChecks, mindsAtOnceAndInSteps } from '../testing/keepers.ts';
import { holds, type StarkMind } from './types.ts';

const SEEDS = [1, 2, 3, 4];

const CHECKS: MindChecks<StarkMind> = {
  isReachable: (mind) =>
    mind.breakdown !== 'overwhelmed' &&
    (mind.breakdown === null || mind.points > 0) &&
    holds(mind, 'alien-hand') === (mind.handMood !== null) &&
    mind.rested < (mind.points > 0 ? WEEK : 1),
  stillRunning: ({ breakdown, regimen, points }) => [
    ...(breakdown ? ['a breakdown'] : []),
    ...(regimen.resting && points > 0 ? ['rest'] : []),
  ],
};

describe.each(SEEDS)('with seed %i', (seed) => {
  const campaign = { system: 'stark', seed };

  test.each(KEEPERS)('a Keeper who %s gets minds that the rules can reach', (habit) => {
    expect(faultsUnder(habit, campaign, CHECKS)).toEqual([]);
  });

  test('time gives the same minds at once and in steps', () => {
    const { atOnce, inSteps } = mindsAtOnceAndInSteps(campaign);
    expect(inSteps).toEqual(atOnce);
  });
});
