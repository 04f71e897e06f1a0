import { expect, test } from 'vitest';
import { playAtRandom } from '../../testing/random-play.ts';
import { TestTable } from '../../testing/table.ts';
import { coc6 } from '../coc6/index.ts';
import type { Coc6Mind } from '../coc6/types.ts';
import { coc7 } from '../coc7/index.ts';
import type { Coc7Mind } from '../coc7/types.ts';

type AnyMind = Partial<Coc6Mind> & Partial<Coc7Mind> & Pick<Coc7Mind, 'san' | 'mythos' | 'insanity'>;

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
