import type { Entry } from '@brink/events';
import { describe, expect, it } from 'vitest';
import { playAtRandom, TestTable } from '../testing/index.ts';
import { PAGE, pagesBackFrom, pagesBetween } from './log-reader.ts';

async function all(pages: AsyncIterable<Entry[]>) {
  const read: Entry[][] = [];
  for await (const page of pages) read.push(page);
  return read;
}

describe('reading a log in pages', () => {
  it('gives each entry of the span once, in either direction, in few pages', async () => {
    const table = new TestTable('stark');
    playAtRandom(table, 300);
    const forwards = await all(pagesBetween(table, 7, 290));
    expect(forwards.flat()).toEqual(table.entries.slice(6, 290));
    expect(forwards.length).toBeLessThan(10);
    expect((await all(pagesBackFrom(table, 290))).flat()).toEqual(table.entries.slice(0, 290).toReversed());
  });

  it('takes fewer entries at once where each moves a crowd', async () => {
    const table = new TestTable('coc7');
    const targets = Array.from({ length: 50 }, (_, index) => `c${index}`);
    const characters = targets.map((id) => ({ character: id, name: id, sheet: { pow: 90, int: 50 } }));
    table.run({ type: 'party.add', characters });
    for (let night = 0; night < 16; night++) table.call(targets, { loss: '1' }, { auto: true });
    for (const pages of [pagesBetween(table, 3, 18), pagesBackFrom(table, 18)]) {
      const sizes = (await all(pages)).map((page) => page.length);
      // Until a mind breaks, each entry holds a note and a change for each target.
      expect(Math.max(...sizes)).toBeLessThanOrEqual(PAGE.events / (2 * targets.length));
    }
  });
});
