import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { Entry } from '@brink/events';
import { TestTable } from '@brink/rules/testing';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import type { Store, StoredEntry } from '../store/store.ts';
import { Scratch, withoutRedis } from '../store/testing/stores.ts';
import { toStored } from '../tables/stored-entry.ts';
import { TableLog } from '../tables/table-log.ts';
import { backUp } from './backup.ts';
import { restore } from './restore.ts';
import { survey } from './survey.ts';
import { verify } from './verify.ts';

const played = new TestTable('coc7');
played.add('ada', { pow: 60, int: 70 }, { name: 'Ada\u2028🐙' });
while (played.entries.length < 600) played.set('ada', { san: 30 + (played.entries.length % 20) });
const LOG = played.entries.map(toStored);
const RING = { keeper: { hash: 'k', salt: 's' }, 'seat:1': { hash: 'p' } };

const scratch = new Scratch();
const quietly = () => {};
const open = () => withoutRedis(() => scratch.open());
let store: Store;
let file: string;

beforeEach(async () => {
  store = await open();
  file = join(scratch.folder(), 'brink.backup');
  await put(store, 'sound', LOG);
});
afterEach(() => scratch.clear());

async function put(into: Store, id: string, log: StoredEntry[]): Promise<void> {
  const arrival = await into.receive(id);
  await arrival.add(log);
  await arrival.commit(RING);
}

const withThird = (change: Partial<StoredEntry>) => LOG.slice(0, 5).with(2, { ...LOG[2]!, ...change });
const thirdAs = (change: Partial<Record<keyof Entry, unknown>>) => ({
  json: JSON.stringify({ ...played.entries[2], ...change }),
});

describe('verify', () => {
  it.each([
    ['cannot be read', { json: '{"seq":3,' }],
    ['is missing or incomplete', { json: LOG[3]!.json }],
    ['is malformed (time', thirdAs({ time: 'dusk' })],
    ['is not in the index', { commandKey: 'another' }],
    ['has the command id of entry 2', thirdAs({ command: played.entries[1]!.command })],
  ])('names an entry that %s, and goes on to the next table', async (fault, change) => {
    await put(store, 'damaged', withThird(change));
    expect(await verify(store, quietly)).toMatchObject([
      { id: 'damaged', entries: 2, fault: expect.stringContaining(`entry 3 ${fault}`) },
      { id: 'sound', entries: 600, fault: null },
    ]);
  });

  it('names a log that does not fold', async () => {
    await put(store, 'damaged', [toStored({ ...played.entries[2]!, seq: 1 })]);
    expect((await verify(store, quietly))[0]?.fault).toContain('entry 1 does not follow');
  });

  it('fails on an outage, rather than blame a table', async () => {
    await expect(verify(store, () => void store.close())).rejects.toMatchObject({ code: 'unavailable' });
  });
});

describe('a backup', () => {
  it('brings back every entry, key and command id, with snapshots, in another kind of store', async () => {
    let saved = 0;
    await backUp(store, { file }, (entries) => (saved += entries));
    expect([saved, (await survey(file, quietly)).entries]).toEqual([600, 600]);
    const redis = await scratch.open();
    expect(await restore(redis, file, quietly)).toMatchObject([
      { id: 'sound', outcome: 'restored', fault: null },
    ]);
    expect(await redis.read('sound', 0, 999)).toEqual(LOG.map(({ json }) => json));
    expect(await redis.keys('sound')).toEqual(RING);
    expect(await verify(redis, quietly)).toMatchObject([{ entries: 600, fault: null }]);
    expect(await redis.loadSnapshot('sound', 600)).not.toBeNull();
    expect(await new TableLog(redis, 'sound', expect.fail).stateAt(600)).toEqual(played.state);
  });

  it('is private, and holds the host key only when asked to', async () => {
    await backUp(store, { file, hostKey: 'the-host-key' }, quietly);
    expect(statSync(file).mode & 0o077).toBe(0);
    expect(gunzipSync(readFileSync(file)).toString()).not.toContain('the-host-key');
  });

  it('replaces a file only when forced, and only with a whole backup', async () => {
    writeFileSync(file, 'precious');
    await expect(backUp(store, { file }, quietly)).rejects.toThrow('--force');
    await expect(backUp(store, { file, force: true }, () => void store.close())).rejects.toThrow('closed');
    expect(readFileSync(file, 'utf8')).toBe('precious');
    expect(readdirSync(dirname(file))).toHaveLength(1);
  });

  it('holds a table as it stood at one moment, though play goes on', async () => {
    let seq = 600;
    const playOn = () =>
      void store.append({
        table: 'sound',
        seq: ++seq,
        json: '',
        commandKey: `${seq}`,
        keys: { keeper: null },
      });
    await backUp(store, { file }, playOn);
    const other = await open();
    await restore(other, file, quietly);
    expect(await store.head('sound')).toBeGreaterThan(600);
    expect([await other.head('sound'), await other.keys('sound')]).toEqual([600, RING]);
  });

  it('saves what came before the damage in a damaged table, and says so both times', async () => {
    await put(store, 'damaged', withThird({ json: 'rubbish\n' }));
    const reports = [
      { entries: 2, fault: expect.stringContaining('entry 3') },
      { entries: 600, fault: null },
    ];
    expect(await backUp(store, { file }, quietly)).toMatchObject(reports);
    expect(await restore(await open(), file, quietly)).toMatchObject(reports);
  });

  it('never changes a table that is there, and says when that one lacks what the backup has', async () => {
    await put(store, 'ahead', LOG.slice(0, 5));
    await backUp(store, { file }, quietly);
    const other = await open();
    await put(other, 'ahead', LOG.slice(0, 9));
    await put(other, 'sound', LOG.slice(0, 9));
    expect(await restore(other, file, quietly)).toMatchObject([
      { id: 'ahead', outcome: 'present', fault: null },
      { id: 'sound', outcome: 'kept', fault: expect.stringContaining('shorter or different') },
    ]);
    expect([await other.head('ahead'), await other.head('sound')]).toEqual([9, 9]);
  });

  it('is refused when it is cut off, changed, or something else', async () => {
    await backUp(store, { file }, quietly);
    const whole = readFileSync(file);
    const lines = gunzipSync(whole).toString().split('\n');
    const cases: [Uint8Array | string, string][] = [
      ['', 'cut off'],
      [whole.subarray(0, whole.length / 2), 'cut off'],
      [whole.subarray(0, -1), 'cut off'],
      [gzipSync(lines.toSpliced(-2, 1).join('\n')), 'cut off'],
      [gzipSync(lines.toSpliced(9, 1).join('\n')), 'lines are missing'],
      [whole.with(-6, whole.at(-6)! ^ 1), 'damaged'],
      [gzipSync(lines.join('\n').replace('"version":1', '"version":2')), 'newer Brink'],
      ['{"brink":"campaign"}\n', 'not a file from `brink backup`'],
      [gzipSync('some other file\n'), 'not a file from `brink backup`'],
    ];
    for (const [bytes, cause] of cases) {
      writeFileSync(file, bytes);
      await expect(survey(file, quietly)).rejects.toThrow(cause);
    }
    await expect(survey(`${file}.missing`, quietly)).rejects.toThrow('no such file');
  });
});
