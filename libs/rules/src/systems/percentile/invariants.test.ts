import { describe, expect, test } from 'vitest';
import { playAtRandom } from '../../testing/random-play.ts';
import { TestTable } from '../../testing/table.ts';
import { HOUR, MONTH, ROUND, YEAR } from '../../words/time.ts';
import { coc6 } from '../coc6/index.ts';
import type { Coc6Mind } from '../coc6/types.ts';
import { coc7 } from '../coc7/index.ts';
import type { Coc7Mind } from '../coc7/types.ts';
import { faultsUnder, KEEPERS, type MindChecks, mindsAtOnceAndInSteps } from '../testing/keepers.ts';
import type { Mind } from './edition.ts';
import { EDITIONS, type EditionId } from './testing/investigator.ts';

type AnyMind = Partial<Coc6Mind> & Partial<Coc7Mind> & Mind;

const RULES: Record<string, (mind: AnyMind) => boolean> = {
  'SAN stays between 0 and its ceiling': ({ san, mythos }) => san >= 0 && san <= 99 - mythos,
  'no SAN is permanent insanity': ({ san, insanity }) => san > 0 || insanity === 'permanent',
  'the sane have no end time': ({ insanity, until }) => insanity !== null || until === null,
  'bouts and delusions belong to a passing insanity': ({ bout, delusions, insanity }) =>
    insanity === 'temporary' || insanity === 'indefinite' || (!bout && !delusions?.length),
  'a symptom belongs to indefinite insanity': ({ symptom, insanity }) =>
    !symptom || insanity === 'indefinite',
  'a reaction belongs to temporary insanity': ({ reaction, insanity }) =>
    !reaction || insanity === 'temporary',
};

test.each([coc6, coc7])('in $id, random play keeps every mind consistent', ({ id }) => {
  const met = new Set<unknown>();
  for (let seed = 1; seed <= 6; seed++) {
    const table = new TestTable(id, { seed });
    for (let round = 0; round < 60; round++) {
      playAtRandom(table, 4);
      for (const character of table.state.characters) {
        const mind = character.mind as AnyMind;
        met.add(mind.insanity);
        const broken = Object.keys(RULES).filter((rule) => !RULES[rule]?.(mind));
        expect(broken, `seed ${seed}, entry ${table.state.seq}`).toEqual([]);
      }
    }
  }
  expect(met).toEqual(new Set([null, 'temporary', 'indefinite', 'permanent']));
});

const SEEDS = [1, 2, 3, 4];

/** A 7th-edition indefinite insanity has no length. */
const LONGEST = {
  coc6: { temporary: 14 * ROUND, indefinite: 6 * MONTH, permanent: YEAR },
  coc7: { temporary: 10 * HOUR, indefinite: null, permanent: YEAR },
};

/** What is running with no end time, with one that has gone by, or with one further off than its dice allow. */
function mistimed(edition: EditionId, { insanity, until, bout, hour = [] }: AnyMind, now: number) {
  const endsWithin = (end: number | null, longest: number) =>
    end !== null && end > now && end <= now + longest;
  const longest = insanity && LONGEST[edition][insanity];
  // A year served in the asylum leaves no end time.
  const timed = longest
    ? endsWithin(until, longest) || (insanity === 'permanent' && until === null)
    : until === null;
  return [
    !timed && 'an insanity',
    bout && !endsWithin(bout.until, 10 * (bout.summary ? HOUR : ROUND)) && 'a bout',
    hour.some(({ at }) => !endsWithin(at + HOUR, HOUR)) && "an hour's loss",
  ].filter((name) => typeof name === 'string');
}

/** True of a mind that owes no roll and has had no override. */
const SETTLED: ((mind: AnyMind) => boolean)[] = [
  ({ bout }) => bout?.kind !== null,
  ({ bout, until }) => until === null || (bout?.until ?? 0) <= until,
  ({ san, lostToday, dayStartSan }) => lostToday !== 0 || dayStartSan === san,
  ({ insanity, lostToday, dayStartSan = 0 }) =>
    !lostToday || lostToday < dayStartSan / 5 || insanity === 'indefinite' || insanity === 'permanent',
  ({ san, insanity }) => insanity !== 'permanent' || san === 0,
  ({ familiar }) => familiar.every(({ lost }) => lost > 0),
  ({ therapyServed, careServed = 0, rested = 0 }) =>
    therapyServed < MONTH && careServed < MONTH && rested < 8 * HOUR,
];

const checksIn = (edition: EditionId): MindChecks<AnyMind> => ({
  isReachable: (mind, _, now) =>
    [...Object.values(RULES), ...SETTLED].every((holds) => holds(mind)) &&
    !mistimed(edition, mind, now).length,
  // A setback can begin something late in a quiet year, so its timer is what tells.
  stillRunning: (mind, _, now) => [
    ...mistimed(edition, mind, now),
    ...(mind.lostToday ? ["a day's losses"] : []),
  ],
});

describe.each(EDITIONS)('%s', (system) => {
  describe.each(KEEPERS)('under a Keeper who %s', (habit) => {
    test.each(SEEDS)(
      'every mind is one that the rules reach, and a quiet year ends all (seed %i)',
      (seed) => {
        expect(faultsUnder(habit, { system, seed }, checksIn(system))).toEqual([]);
      },
    );
  });

  test.each(SEEDS)('time passed at once or in steps gives the same minds (seed %i)', (seed) => {
    const { atOnce, inSteps } = mindsAtOnceAndInSteps({ system, seed });
    expect(inSteps).toEqual(atOnce);
  });
});
