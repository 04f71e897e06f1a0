import { execFileSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { TableSummary } from '@brink/events';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { keyOf, logOf } from '../../apps/server/src/store/redis/layout.ts';
import {
  eventually,
  freePort,
  isInstalled,
  startCluster,
  TestRedis,
} from '../../apps/server/src/store/testing/redis-server.ts';
import { redisPid, Scratch } from '../../apps/server/src/store/testing/stores.ts';
import { Brink, runBrink } from '../support/brink.ts';

const rename = (name: string) => ({ type: 'table.configure', name }) as const;

describe('two servers on one Redis', () => {
  const scratch = new Scratch();
  let redis: TestRedis;
  let one: Brink;
  let two: Brink;

  beforeAll(async () => {
    redis = scratch.own(await TestRedis.start());
    const start = async () => scratch.own(await Brink.start({ redisUrl: redis.url }));
    [one, two] = await Promise.all([start(), start()]);
  });
  afterAll(() => scratch.clear());

  const health = async (brink: Brink) => (await brink.as().request('GET', '/healthz')).status;
  const bothHealthy = () =>
    eventually(async () => expect([await health(one), await health(two)]).toEqual([200, 200]));
  afterEach(bothHealthy);

  it.each([
    ['down', () => redis.kill(), () => redis.restart()],
    [
      'full',
      () => redis.send('CONFIG', 'SET', 'maxmemory', '1'),
      () => redis.send('CONFIG', 'SET', 'maxmemory', '0'),
    ],
    [
      'read-only',
      async () => redis.send('REPLICAOF', '127.0.0.1', `${await freePort()}`),
      () => redis.send('REPLICAOF', 'NO', 'ONE'),
    ],
  ])('refuse commands and say so while it is %s, and then play on', async (_, begin, end) => {
    const { id, keeperKey, screenKey } = await one.createTable();
    const keeper = await one.connect(id, keeperKey);
    const screen = await two.connect(id, screenKey);
    const command = { id: 'the same', ...rename('After') };

    await begin();
    const began = Date.now();
    expect(await keeper.send(command)).toMatchObject({ ok: false, error: { code: 'unavailable' } });
    expect((await two.as(keeperKey).request('POST', `/api/tables/${id}/commands`, command)).status).toBe(503);
    expect(await health(one)).toBe(503);
    await screen.until(() => screen.all('status').at(-1)?.available === false);
    expect(Date.now() - began).toBeLessThan(8000);

    await end();
    await screen.until(() => screen.all('status').at(-1)?.available);
    await bothHealthy();
    expect(await keeper.send(command)).toEqual({ ok: true, seq: 2 });
    await screen.until(() => screen.view.name === 'After');
  });

  it('and their screens resync when the log goes backwards, as after a failover', async () => {
    const { id, keeperKey, screenKey } = await one.createTable({ name: 'Before' });
    const keeper = await one.connect(id, keeperKey);
    const screen = await two.connect(id, screenKey);
    const [files, stale] = [join(redis.folder, 'appendonlydir'), scratch.folder()];
    cpSync(files, stale, { recursive: true });
    const lost = { id: 'lost', ...rename('Lost') };
    await screen.reached(await keeper.run(lost));

    await redis.kill();
    rmSync(files, { recursive: true });
    cpSync(stale, files, { recursive: true });
    await redis.restart();
    for (const client of [keeper, screen]) await client.until(() => client.view.seq === 1);
    expect([keeper.view.name, screen.view.name]).toEqual(['Before', 'Before']);

    await bothHealthy();
    expect(await keeper.run(rename('Another past'))).toBe(2);
    expect(await keeper.run(lost)).toBe(3);
    await screen.reached(3);
    expect(screen.view).toEqual(await one.as(screenKey).state(id));
  });

  it('notice a log that went backwards even when it has grown as long again', async () => {
    const { id, keeperKey, screenKey } = await one.createTable();
    const screen = await two.connect(id, screenKey);
    await redis.send('COPY', logOf(id), 'stale');
    await screen.reached(await one.as(keeperKey).run(id, rename('Lost')));

    two.signal('SIGSTOP');
    await redis.send('RENAME', 'stale', logOf(id));
    expect(await one.as(keeperKey).run(id, rename('Another past'))).toBe(2);
    two.signal('SIGCONT');
    await screen.until(() => screen.view.name === 'Another past');
    expect(screen.view).toEqual(await one.as(screenKey).state(id));
  });

  it('rebuild a corrupt snapshot', async () => {
    const { id, keeperKey } = await one.createTable();
    const keeper = await one.connect(id, keeperKey);
    await Promise.all(
      Array.from({ length: 26 }, async () => {
        for (let round = 0; round < 10; round++) await keeper.run(rename('Sound'));
      }),
    );
    const snapshots = () => redis.send<string[]>('ZRANGE', keyOf(id, 'snapshots'), '0', '-1');
    await eventually(async () => expect(await snapshots()).toHaveLength(1));
    const [sound = ''] = await snapshots();
    await redis.send('DEL', keyOf(id, 'snapshots'));
    await redis.send(
      'ZADD',
      keyOf(id, 'snapshots'),
      sound.split(' ')[0]!,
      sound.replaceAll('Sound', 'Wrong'),
    );

    expect(await two.as(keeperKey).state(id)).toEqual(await one.as(keeperKey).state(id));
    expect(await snapshots()).toEqual([sound]);
  });

  it('keep serving the others when one table is damaged, which `brink verify` names', async () => {
    const [damaged, sound] = [await one.createTable(), await one.createTable()];
    await redis.send('XADD', logOf(damaged.id), '2-0', 'entry', '{"seq":2,');

    expect(await two.as(damaged.keeperKey).send(damaged.id, rename('x'))).toMatchObject({
      error: { code: 'damaged' },
    });
    expect(await two.as(sound.keeperKey).run(sound.id, rename('x'))).toBe(2);
    const { tables } = await two.host.get<{ tables: TableSummary[] }>('/api/tables');
    expect(tables.filter((table) => table.damaged).map(({ id }) => id)).toEqual([damaged.id]);

    const verified = await runBrink(['verify', '--redis', redis.url, '--data', one.data]);
    expect(verified.code).toBe(1);
    expect(verified.stdout).toMatch(new RegExp(`Table ${damaged.id}.*entry 2 cannot be read`));
  });
});

it('two servers on a three-node cluster serve the same tables', async ({ onTestFinished }) => {
  const scratch = new Scratch();
  onTestFinished(() => scratch.clear());
  const nodes = (await startCluster()).map((node) => scratch.own(node));
  const start = async (node: TestRedis) => scratch.own(await Brink.start({ redisUrl: node.url }));
  const [one, two] = await Promise.all([start(nodes[0]!), start(nodes[1]!)]);

  const logsOnEach = () =>
    Promise.all(nodes.map(async (node) => (await node.send<string[]>('KEYS', logOf('*'))).length));
  let count = 0;
  for (; (await logsOnEach()).includes(0); count++) {
    const keys = await one.createTable();
    const keeper = await one.connect(keys.id, keys.keeperKey);
    const { seat, key } = await two.join(keys, 'Ada');
    const player = await two.connect(keys.id, key);
    await keeper.until(() => keeper.all('presence').at(-1)?.seats.includes(seat));

    const racing = [1, 2, 3].flatMap((n) => [
      keeper.run(rename(`One ${n}`)),
      two.as(keys.keeperKey).run(keys.id, rename(`Two ${n}`)),
    ]);
    expect((await Promise.all(racing)).sort((a, b) => a - b)).toEqual([3, 4, 5, 6, 7, 8]);
    await Promise.all([keeper.reached(8), player.reached(8)]);
    expect(player.view).toEqual(await one.as(key).state(keys.id));

    await one.as(keys.keeperKey).delete(`/api/tables/${keys.id}/seats/${seat}`);
    await player.until(() => player.all('closing').at(-1)?.code === 'unauthorized');
  }
  expect((await two.host.get<{ tables: TableSummary[] }>('/api/tables')).tables).toHaveLength(count);
});

// A limit on the size of files stands in for a full disk. prlimit is Linux's.
describe.runIf(isInstalled('prlimit'))('on a disk that takes no more', () => {
  const scratch = new Scratch();
  afterEach(() => scratch.clear());

  it.each(['a private Redis', 'SQLite'])(
    '%s is unavailable until there is room, and loses nothing',
    async (store) => {
      const brink = scratch.own(
        await Brink.start(store === 'SQLite' ? { env: { PATH: scratch.folder() } } : {}),
      );
      const { id, keeperKey } = await brink.createTable();
      const keeper = await brink.connect(id, keeperKey);
      const limit = (pid: number, bytes: string) =>
        execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]);
      limit(brink.pid, '200000');
      if (store !== 'SQLite') limit(redisPid(brink.data), '200000');

      const notes = (seq: number) =>
        ({ id: `${seq}`, type: 'notes.set', text: `${seq}`.padEnd(15_000) }) as const;
      let seq = 2;
      while (seq < 50 && (await keeper.send(notes(seq))).ok) seq++;
      await sleep(300);
      expect((await brink.as().request('GET', '/healthz')).status).toBe(503);
      expect(await keeper.send(notes(seq))).toMatchObject({ error: { code: 'unavailable' } });

      limit(brink.pid, 'unlimited');
      await keeper.until(() => keeper.all('status').at(-1)?.available);
      expect(await keeper.send(notes(seq))).toEqual({ ok: true, seq });
    },
  );
});
