import { type Refused, SearchPage, Timeline } from '@brink/events';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { Brink } from '../support/brink.ts';
import { StagedTable } from '../support/staged-table.ts';

let brink: Brink;

beforeAll(async () => {
  brink = await Brink.start();
});
afterAll(() => brink.stop());

async function harveysTable() {
  const table = await StagedTable.open(brink, 'coc7');
  const [ann, bob] = [await brink.join(table.keys, 'Ann'), await brink.join(table.keys, 'Bob')];
  await table.run({
    type: 'character.add',
    character: 'harvey',
    name: 'Harvey',
    sheet: { pow: 80, int: 50 },
    seat: ann.seat,
  });
  const get = (key: string | undefined, path: string) =>
    brink.as(key).request<Refused>('GET', `/api/tables/${table.keys.id}/${path}`);
  const descent = async (key: string) =>
    Timeline.parse((await get(key, 'timeline')).body).descents[0]!.soundings.map(({ text }) => text);
  const found = async (key: string, query: string) =>
    SearchPage.parse((await get(key, `search?${query}`)).body).entries.map(({ seq }) => seq);
  return { table, ann, bob, get, descent, found, ...table.keys };
}

describe('the timeline and search routes', () => {
  it('give each key its own past, kept up with play, undo and hidden numbers', async () => {
    const { table, ann, bob, descent, found, keeperKey, screenKey } = await harveysTable();
    const keys = [keeperKey, ann.key, bob.key, screenKey];
    const open = await table.loseFour('harvey', 'A ghoul');
    expect(await Promise.all(keys.map(descent))).toEqual(Array(4).fill(['80', '76']));

    const privately = await table.loseFour('harvey', 'Zyx mirror', 'private');
    const keepers = await table.loseFour('harvey', 'Zyx dream', 'keeper');
    expect(await Promise.all(keys.map(descent))).toEqual([
      ['80', '76', '72', '68'],
      ['80', '76', '72'],
      ['80', '76'],
      ['80', '76'],
    ]);
    expect(await Promise.all(keys.map((key) => found(key, 'q=zyx')))).toEqual([
      [privately, privately + 1, keepers, keepers + 1],
      [privately, privately + 1],
      [],
      [],
    ]);
    expect(await found(bob.key, `character=harvey&after=${open - 1}&limit=1`)).toEqual([open]);

    await table.run({ type: 'history.undo', seq: keepers });
    await table.run({ type: 'table.configure', settings: { numbers: 'hidden' } });
    const [ours, again, ...theirs] = await Promise.all([keeperKey, ...keys].map(descent));
    expect([ours, again]).toEqual(Array(2).fill(['80', '76', '72']));
    expect(theirs.flat().join()).toMatch(/^\D+$/);
  });

  it('refuse a wrong key or query, naming the cause', async () => {
    const { get, keeperKey, inviteKey } = await harveysTable();
    for (const path of ['timeline', 'search'])
      expect([(await get(undefined, path)).status, (await get(inviteKey, path)).status]).toEqual([401, 403]);
    const faults = {
      'timeline?from=soon': 'from',
      'search?limit=201': 'limit',
      'search?before=3&after=1': 'after',
      [`search?q=${'x'.repeat(201)}`]: 'q',
    };
    for (const [path, field] of Object.entries(faults)) {
      const { status, body } = await get(keeperKey, path);
      expect([status, body.error.message]).toEqual([400, expect.stringContaining(`${field}:`)]);
    }
  });
});
