import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { Refused, TableKeys, TableSummary } from '@brink/events';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { exportOf, playCampaign } from '../../apps/server/src/campaigns/testing/played-campaign.ts';
import { Brink, runBrink } from '../support/brink.ts';

const FIXTURES = join(import.meta.dirname, '../fixtures/format-1');
const NDJSON = { 'content-type': 'application/x-ndjson' };
const fixture = (name: string) => readFileSync(join(FIXTURES, name), 'utf8');
const scratch = mkdtempSync(join(tmpdir(), 'brink-campaigns-'));

let brink: Brink;
beforeAll(async () => {
  brink = await Brink.start();
});
afterAll(async () => {
  await brink.stop();
  rmSync(scratch, { recursive: true, force: true });
});

const upload = <Body>(text: string) => brink.host.request<Body>('POST', '/api/tables/import', text, NDJSON);
const download = ({ id, keeperKey }: TableKeys) =>
  brink.as(keeperKey).get<string>(`/api/tables/${id}/export`);
const tableIds = async () =>
  (await brink.host.get<{ tables: TableSummary[] }>('/api/tables')).tables.map(({ id }) => id).sort();

async function open(text: string) {
  const answer = await upload<TableKeys>(text);
  expect(answer.status, answer.text).toBe(200);
  return { ...answer.body, keeper: brink.as(answer.body.keeperKey) };
}

describe('a campaign that moves', () => {
  it('keeps its seats and command ids, and none of its keys', async () => {
    const keys = await brink.createTable({ system: 'coc7' });
    const seat = await brink.join(keys, 'Ann');
    const add = {
      id: 'once',
      type: 'character.add',
      character: 'e',
      name: 'Edith',
      sheet: { pow: 60, int: 70 },
    } as const;
    const seq = await brink.as(seat.key).run(keys.id, add);
    const text = await download(keys);
    for (const key of [keys.keeperKey, keys.inviteKey, keys.screenKey, seat.key])
      expect(text).not.toContain(key);

    const { id, keeper } = await open(text);
    expect(await keeper.state(id)).toEqual(await brink.as(keys.keeperKey).state(keys.id));
    for (const key of [keys.keeperKey, seat.key])
      expect((await brink.as(key).request('GET', `/api/tables/${id}/state`)).status).toBe(401);
    const { key } = await keeper.post<{ key: string }>(`/api/tables/${id}/keys`, {
      role: 'player',
      seat: seat.seat,
    });
    expect(await brink.as(key).send(id, add)).toEqual({ ok: true, seq });
    expect((await brink.as(seat.key).request('GET', `/api/tables/${keys.id}/export`)).status).toBe(403);
  });

  it('arrives whole or not at all', async () => {
    const text = await exportOf(await playCampaign('stark', 400));
    const before = await tableIds();
    const { status, body } = await upload<Refused>(text.replace('Tomás', 'Tomas'));
    expect([status, body.error.message]).toEqual([
      400,
      expect.stringMatching(/^Line 4\d\d: it does not match its checksum/),
    ]);
    expect(await tableIds()).toEqual(before);
  });

  it('is refused before it is sent, if it is over 200 MB', async () => {
    const headers = {
      ...NDJSON,
      authorization: `Bearer ${brink.hostKey}`,
      'content-length': 201 * 1024 * 1024,
    };
    const sending = request(`${brink.url}/api/tables/import`, { method: 'POST', headers });
    sending.flushHeaders();
    const [{ statusCode }] = await once(sending, 'response');
    sending.destroy();
    expect(statusCode).toBe(413);
  });

  it('goes by command line from a running server to a folder with none, and from Redis to SQLite', async () => {
    const keys = await open(fixture('coc7.jsonl'));
    const [{ id }, whole] = [keys, await download(keys)];
    const [file, data] = [join(scratch, 'moved.jsonl'), join(scratch, 'data')];
    const exported = await runBrink(['export', id, file, '--json', '--data', brink.data]);
    expect(JSON.parse(exported.stdout)).toMatchObject({ ok: true, id, file });
    const noRedis = { PATH: scratch };
    const imported = await runBrink(['import', file, '--json', '--data', data], noRedis);
    expect(JSON.parse(imported.stdout)).toMatchObject({ ok: true, keeperKey: expect.any(String) });
    expect(readdirSync(data)).toContain('brink.sqlite');
    expect((await runBrink(['export', 'test TABLE', '--data', data], noRedis)).stdout).toBe(whole);

    const beside = JSON.parse(
      (await runBrink(['import', file, '--json', '--data', brink.data])).stdout,
    ) as TableKeys;
    expect(await download(beside)).toBe(whole);
  });
});

describe('a fork', () => {
  it('is the table as it stood, under its own name, and goes its own way', async () => {
    const { id, keeper } = await open(fixture('anguish.jsonl'));
    const now = await keeper.state(id);
    const fork = await keeper.post<TableKeys>(`/api/tables/${id}/fork`, { at: 20, name: 'What if' });
    expect(await brink.as(fork.keeperKey).state(fork.id)).toEqual({
      ...(await keeper.state(id, 20)),
      seq: 21,
      name: 'What if',
    });
    await brink.as(fork.keeperKey).run(fork.id, { type: 'notes.set', text: 'Elsewhere' });
    expect(await keeper.state(id)).toEqual(now);
    expect((await keeper.request('POST', `/api/tables/${id}/fork`, { at: now.seq + 1 })).text).toContain(
      `last entry is ${now.seq}`,
    );
  });

  it('of an archived table is open for play', async () => {
    const { id, keeperKey } = await brink.createTable();
    await brink.host.post(`/api/tables/${id}/archive`, { archived: true });
    const fork = await brink.as(keeperKey).post<TableKeys>(`/api/tables/${id}/fork`, { at: 2 });
    expect((await brink.as(fork.keeperKey).state(fork.id)).archived).toBe(false);
  });
});

describe('the chronicle', () => {
  it("is the Keeper's alone in their edition, and a table's name cannot break its header", async () => {
    const keys = await brink.createTable({ name: '=1+1 <img onerror="x">\r\nSet-Cookie: 狂気' });
    const [keeper, seat] = [brink.as(keys.keeperKey), await brink.join(keys, 'Ann')];
    await keeper.run(keys.id, { type: 'whisper.send', seat: seat.seat, text: 'Marker' });
    const path = `/api/tables/${keys.id}/chronicle?format=html`;
    const { text, headers } = await keeper.request('GET', path);
    expect(text).toContain('Marker');
    expect(headers.get('content-disposition')).toMatch(
      /^attachment; filename="1-1-img-onerror-x-Set-Cookie-__-keeper.html"; filename\*=UTF-8''/,
    );
    expect(await keeper.get(`${path}&edition=players`)).not.toContain('Marker');
    expect(await brink.as(seat.key).get(path)).toContain('Marker');
    expect((await brink.as(seat.key).request('GET', `${path}&edition=keeper`)).status).toBe(403);
  });

  it('tells what stands, unless it is asked for the struck version', async () => {
    const { id, keeperKey } = await brink.createTable();
    const keeper = brink.as(keeperKey);
    await keeper.run(id, { type: 'history.undo', seq: await keeper.run(id, { type: 'scene.end' }) });
    const path = `/api/tables/${id}/chronicle`;
    for (const query of ['', '?struck=false'])
      expect(await keeper.get(path + query)).not.toContain('Scene 1');
    expect(await keeper.get(`${path}?struck=true`)).toContain('~~Scene 1 ends~~');
    const { status, text } = await keeper.request('GET', `${path}?struck=maybe`);
    expect([status, text]).toEqual([400, expect.stringContaining('struck')]);
  });

  it('has a correction that was made in format 1 under its horror', async () => {
    const file = gunzipSync(readFileSync(join(FIXTURES, 'release/coc7.jsonl.gz'))).toString();
    const { body } = await brink.host.request<TableKeys>('POST', '/api/tables/import', file, NDJSON);
    for (const edition of ['keeper', 'players']) {
      const text = await brink
        .as(body.keeperKey)
        .get<string>(`/api/tables/${body.id}/chronicle?edition=${edition}`);
      const passage = text.split('\n### ').find((each) => each.startsWith('The cold stair'));
      expect(passage).toMatch(/Success.*amended.*\n.*Finn loses no Sanity/);
      expect(passage).not.toContain('Failure');
      expect(text).not.toMatch(/Corrected:|Undone:|is now composed/);
    }
  });
});

describe('character files', () => {
  const BYTES = { 'content-type': 'application/octet-stream' };
  const rows = 'Name;POW;INT\r\nJürgen Weiß;60;70\r\n';

  it.each([
    ['UTF-8', Buffer.from(rows)],
    ['UTF-8 with a BOM', Buffer.from(`\ufeff${rows}`)],
    ['UTF-16', Buffer.from(`\ufeff${rows}`, 'utf16le')],
    ['Windows-1252', Buffer.from(rows, 'latin1')],
  ])('are read in %s', async (_, bytes) => {
    const { body } = await brink.host.request('POST', '/api/sheets?system=coc7', bytes, BYTES);
    expect(body).toMatchObject({ characters: [{ name: 'Jürgen Weiß', sheet: { pow: 60, int: 70 } }] });
  });

  it("are read for a player in their table's system, up to 2 MB, and nothing is stored", async () => {
    const keys = await brink.createTable({ system: 'stark' });
    const player = brink.as((await brink.join(keys, 'Ann')).key);
    const read = (text: string) => player.request('POST', `/api/tables/${keys.id}/sheets`, text, BYTES);
    expect((await read('name,wisdom,save\nHob,2,13')).body).toMatchObject({
      characters: [{ sheet: { wisdom: 2, save: 13 } }],
    });
    expect(await read('x'.repeat(2 * 1024 * 1024 + 1))).toMatchObject({
      status: 413,
      text: expect.stringContaining('2 MB'),
    });
    expect((await player.state(keys.id)).seq).toBe(2);
  });
});
