import { describe, expect, test } from 'vitest';
import { HOUR } from '../../words/time.ts';
import { faultsUnder, KEEPERS, type MindChecks, mindsAtOnceAndInSteps } from '../testing/keepers.ts';
import { RECUPERATION_PERIOD } from './madness.ts';
import { fullSanity, type Mind, type Sheet } from './mind.ts';

const SEEDS = [1, 2, 3, 4];

/** Frail enough to go Insane often, with a healer and an Extra. */
const SHEETS = [
  { spirit: 4, smarts: 6, resilience: 4, madness: 3 },
  { spirit: 4, smarts: 4, madness: 2, bennies: 0 },
  { spirit: 8, smarts: 8, resilience: 6, psychology: 8, healing: 6 },
  { spirit: 6, smarts: 4, wildCard: false },
];

const CHECKS: MindChecks<Mind, Sheet> = {
  isReachable: (mind, sheet) =>
    mind.stacks.every(({ id }) => id !== null) &&
    mind.unconscious === (mind.wakesAt !== null) &&
    (!mind.unconscious || mind.sanity < fullSanity(sheet)) &&
    // What the Keeper gives has no cause, and needs no madness.
    (mind.madness > 0 || mind.stacks.every(({ lasts, cause }) => lasts === 'indefinite' || cause === null)) &&
    (sheet.wildCard ? mind.ordeal === null : mind.madness > 0 === (mind.ordeal !== null)) &&
    mind.treatableUntil.length <= mind.madness &&
    mind.nightmares.length <= mind.fatigue,
  stillRunning(mind, _, now) {
    // A recuperation roll in the year's last hours can have brought any of these.
    if (mind.recuperatesAt !== null && now - (mind.recuperatesAt - RECUPERATION_PERIOD) < 6 * HOUR) return [];
    const running = {
      shaken: mind.shaken,
      passing: mind.stacks.some(({ lasts }) => lasts === 'encounter'),
      terror: mind.ordeal === 'terrified',
      unconscious: mind.unconscious,
      window: mind.treatableUntil.length > 0,
      busy: mind.busyUntil !== null,
      bar: mind.untreatableUntil !== null,
      sleepless: mind.sleeplessUntil !== null,
    };
    return mind.sanity === 0 ? [] : Object.keys(running).filter((name) => running[name]);
  },
};

describe.each(SEEDS)('with seed %i', (seed) => {
  const campaign = { system: 'anguish', seed, sheets: SHEETS };

  test.each(KEEPERS)('a Keeper who %s gets minds that the rules can reach', (habit) => {
    expect(faultsUnder(habit, campaign, CHECKS)).toEqual([]);
  });

  test('time gives the same minds at once and in steps', () => {
    const { atOnce, inSteps } = mindsAtOnceAndInSteps(campaign);
    expect(inSteps).toEqual(atOnce);
  });
});
