import type { Entry } from '@brink/events';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { SYSTEMS } from '../systems/index.ts';
import { amendAtRandom } from '../testing/amend-at-random.ts';
import { playAtRandom } from '../testing/random-play.ts';
import { TestTable } from '../testing/table.ts';
import { diffFields, patched } from './patch.ts';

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

describe('the bytes stored', () => {
  const bytes = (stored: string[]) => Buffer.byteLength(stored.join(''));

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
