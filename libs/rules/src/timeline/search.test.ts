import { SearchQuery, type Viewer } from '@brink/events';
import { describe, expect, it } from 'vitest';
import { KEEPER, player, SCREEN, TestTable } from '../testing/table.ts';
import { SEARCH_LIMITS, searchLog } from './search.ts';

function evening() {
  const table = new TestTable('coc7');
  table.add('harvey', { pow: 60, int: 50 }, { name: 'Harvey', seat: 'ann' });
  table.add('renee', { pow: 70, int: 50 }, { name: 'Renée', seat: 'bob' });
  const face = (id: string, name: string, options = {}) =>
    table.call(id, { name, loss: '1/1' }, { auto: true, ...options }).seq;
  const search = (query: object, viewer: Viewer = KEEPER) =>
    searchLog(table.state, table, viewer, SearchQuery.parse(query));
  const found = async (query: object, viewer?: Viewer) =>
    (await search(query, viewer)).entries.map(({ seq }) => seq);
  return { table, face, search, found };
}

describe('a search', () => {
  it('wants every word, in any order, case or accent, and takes none as a pattern', async () => {
    const { face, found } = evening();
    const [his, hers] = [face('harvey', 'Cellar ghoul'), face('renee', 'Cellar ghoul')];
    expect(await found({ q: 'GHOUL  cellar' })).toEqual([his, hers]);
    expect(await found({ q: 'ghoul renee' })).toEqual([hers]);
    expect(await found({ q: 'ghoul', character: 'harvey' })).toEqual([his]);
    expect(await found({ q: '.*' })).toEqual([]);
  });

  it('with `at`, ends there and finds what was then believed', async () => {
    const { table, face, found } = evening();
    const [first, second] = [face('harvey', 'Ghoul'), face('harvey', 'Ghoul')];
    await table.amend({ type: 'history.undo', seq: first });
    expect(await found({ q: 'leaving 58' })).toEqual([]);
    expect(await found({ q: 'leaving 58', at: second })).toEqual([second]);
    expect(await found({ q: 'ghoul', after: 0, at: first })).toEqual([first]);
  });

  it('pages both ways, missing and repeating nothing', async () => {
    const { face, search } = evening();
    const all = Array.from({ length: 7 }, () => face('harvey', 'Ghoul'));
    for (const side of ['before', 'after'] as const) {
      const pages: number[][] = [];
      for (let cursor: number | null = side === 'after' ? 0 : 999; cursor !== null;) {
        const { entries, next } = await search({ q: 'ghoul', limit: 3, [side]: cursor });
        pages.push(entries.map(({ seq }) => seq));
        cursor = next;
      }
      expect((side === 'after' ? pages : pages.toReversed()).flat()).toEqual(all);
    }
  });

  it('finds a secret only for those who were told it', async () => {
    const { table, face, found } = evening();
    const privately = face('harvey', 'Zyx mirror', { visibility: 'private' });
    const keepers = face('harvey', 'Zyx dream', { visibility: 'keeper' });
    const whisper = table.run({ type: 'whisper.send', seat: 'bob', text: 'zyx knows' }).seq;
    expect(await found({ q: 'zyx' })).toEqual([privately, keepers, whisper]);
    expect(await found({ q: 'zyx' }, player('ann'))).toEqual([privately]);
    expect(await found({ q: 'zyx' }, player('bob'))).toEqual([whisper]);
    expect(await found({ q: 'zyx' }, SCREEN)).toEqual([]);
  });

  it('cannot be used to guess a hidden number', async () => {
    const { table, face, found } = evening();
    const seq = face('harvey', 'Ghoul');
    expect(await found({ q: '59' }, SCREEN)).toEqual([seq]);
    table.run({ type: 'table.configure', settings: { numbers: 'hidden' } });
    expect(await found({ q: '59' }, SCREEN)).toEqual([]);
  });

  it('gives up its turn on a long log, and says where to carry on', async () => {
    const { table } = evening();
    const model = table.run({ type: 'scene.end' });
    const long = {
      stateAt: (seq: number) => table.stateAt(seq),
      read: async (after: number, limit: number) =>
        Array.from({ length: limit }, (_, index) => ({ ...model, seq: after + index + 1 })),
    };
    const page = await searchLog(
      { ...table.state, seq: 100_000 },
      long,
      KEEPER,
      SearchQuery.parse({ q: 'zyx' }),
    );
    expect(page).toEqual({ entries: [], next: 100_001 - SEARCH_LIMITS.entries });
  });
});
