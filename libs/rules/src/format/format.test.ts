import type { Author, Draft, Entry } from '@brink/events';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DECLINE } from '../api/steps.ts';
import { SYSTEMS } from '../systems/index.ts';
import { findSystem } from '../table/registry.ts';
import { amendAtRandom } from '../testing/amend-at-random.ts';
import { playAtRandom, seatParty } from '../testing/random-play.ts';
import { seededRandom } from '../testing/seeded-random.ts';
import { player, TestTable } from '../testing/table.ts';
import { starterHorrors } from '../views/system-info.ts';
import { Refusal } from '../words/refusal.ts';
import { DAY } from '../words/time.ts';
import { diffFields, patched } from './patch.ts';
import { packTask, unpackTask } from './tasks.ts';

describe('a patch', () => {
  const leaf = fc.constantFrom(0, 1, 2, 'a', null, true);
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      leaf,
      fc.array(tie('value'), { maxLength: 6 }),
      fc.dictionary(fc.constantFrom('a', 'b', 'add', '$set'), tie('value'), { noNullPrototype: true }),
    ),
  }));

  it('takes any value to any other, through JSON, and leaves the first as it was', () => {
    fc.assert(
      fc.property(value, value, (before, after) => {
        const kept = structuredClone(before);
        const patch = JSON.parse(JSON.stringify(diffFields({ field: before }, { field: after }) ?? {}));
        expect(patched({ field: before }, patch)).toEqual({ field: after });
        expect(before).toEqual(kept);
      }),
      { seed: 1928, numRuns: 3000 },
    );
  });

  it('holds only what changed in a list', () => {
    const patchOf = (list: unknown[], next: unknown[]) => diffFields({ list }, { list: next })?.list;
    expect(patchOf([1, 2, 3], [2, 3, 4])).toEqual({ remove: [0], add: [4] });
    expect(patchOf([1, 3], [1, 2, 3])).toEqual({ insert: { 1: 2 } });
    expect(patchOf([{ a: 1, b: 1 }, 2], [{ a: 2, b: 1 }, 2])).toEqual({ edit: { 0: { a: 2 } } });
  });
});

describe.each(SYSTEMS.map(({ id }) => id))('an entry of %s', (system) => {
  it('reads back as it was decided', async () => {
    const table = new TestTable(system, { seed: 3 });
    for (let round = 0; round < 20; round++) {
      playAtRandom(table, 15, { secrets: true });
      await amendAtRandom(table);
    }
    // Changes to different characters may come in any order.
    const plain = (entry: Entry) => ({
      ...JSON.parse(JSON.stringify(entry)),
      changes: new Set(JSON.parse(JSON.stringify(entry.changes))),
    });
    table.decided.forEach((entry, index) => expect(plain(table.entries[index])).toEqual(plain(entry)));
    expect(table.entries.some(({ retellings }) => retellings)).toBe(true);
  });
});

it.each(['$title', '$$title', '$&', 'Ghoul'])('a step’s arguments read back with the text %s', (name) => {
  const table = new TestTable('anguish');
  seatParty(table);
  table.call('c1', { name, anguish: '2D6' });
  expect(table.state.characters[0].queue[0].tasks[0].args).toMatchObject({ name });
  const task = { step: 'step', args: [name, { cause: 'Ghoul' }] };
  for (const entry of table.entries.slice(-2)) expect(unpackTask(packTask(task, entry), entry)).toEqual(task);
});

/** The bytes of an average entry in `scriptedPlay`, measured with the last build of format 1 (017d7b2). */
const FORMAT_1_BYTES = {
  coc7: { solo: 921, party: 1413, auto: 3183 },
  coc6: { solo: 836, party: 1126, auto: 2157 },
  anguish: { solo: 900, party: 1294, auto: 4202 },
  nameless: { solo: 832, party: 1210, auto: 2242 },
  stark: { solo: 771, party: 1106, auto: 1347 },
};

/** Thirty horrors over six days: each for one character, for the party, or for the party with no prompts. */
function scriptedPlay(system: string, style: string, seed: number) {
  const table = new TestTable(system, { seed });
  seatParty(table);
  const random = seededRandom(99 + seed);
  const horrors = starterHorrors(findSystem(system));
  const party = table.state.characters.map(({ id }) => id);
  const run = (draft: Draft, author?: Author) => {
    try {
      // The screens' command ids are this long.
      table.run({ ...draft, id: String(table.state.seq).padStart(22, '0') }, author);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  };
  const owing = () => table.view().characters.find(({ prompt }) => prompt);

  for (let count = 1; count <= 30; count++) {
    const targets = style === 'solo' ? [party[random(party.length) - 1]] : party;
    run({
      type: 'horror.call',
      targets,
      horror: horrors[random(8) - 1],
      ...(style === 'auto' && { auto: true }),
    });
    for (let next = owing(); next; next = owing()) {
      const { id, seat, prompt } = next;
      const optional = prompt.options?.some((option) => option.id === DECLINE);
      run(
        { type: 'prompt.answer', character: id, prompt: prompt.id, ...(optional && { choice: DECLINE }) },
        seat && prompt.by === 'player' ? player(seat) : undefined,
      );
    }
    if (count % 3 === 0) run({ type: 'scene.end', auto: true });
    if (count % 5 === 0) {
      run({ type: 'day.end', auto: true });
      run({ type: 'clock.advance', seconds: DAY, auto: true });
    }
  }
  return table.stored;
}

describe('the bytes stored', () => {
  const bytes = (stored: string[]) => Buffer.byteLength(stored.join(''));

  describe.each(Object.keys(FORMAT_1_BYTES))('by %s', (system) => {
    it.each(Object.entries(FORMAT_1_BYTES[system]))(
      'are at most half of format 1’s in %s play',
      (style, old) => {
        const stored = [1, 2, 3].flatMap((seed) => scriptedPlay(system, style, seed));
        expect(bytes(stored) / stored.length).toBeLessThanOrEqual(old / 2);
      },
    );
  });

  it('grow in line with the prepared horrors', () => {
    const table = new TestTable('coc7');
    for (let count = 0; count < 500; count++)
      table.run({ type: 'horror.prepare', horror: { name: `Horror ${count}`, loss: '0/1D6' } });
    expect(bytes(table.stored.slice(1)) / bytes(table.stored.slice(1, 51))).toBeLessThan(10.5);
  });

  it('do not grow with the queue that an entry waits behind', () => {
    const table = new TestTable('coc7');
    table.add('ada', { pow: 90, int: 50 });
    for (let count = 0; count < 50; count++) table.call('ada', { name: `Horror ${count}`, loss: '0/1D6' });
    table.roll('ada', 1);
    expect(Math.max(...table.stored.slice(2).map(({ length }) => length))).toBeLessThan(900);
  });

  it('name each happening, and hold no sentence', () => {
    const table = new TestTable('coc7');
    table.add('ada', { pow: 60, int: 50 });
    table.call('ada', { name: 'Tome', loss: '4' });
    expect(JSON.parse(table.stored.at(-1)!).events[0].facts).toEqual([
      { type: 'san.lost', amount: 4, left: 56 },
    ]);
    expect(table.stored.at(-1)).not.toContain(' ');
  });
});
