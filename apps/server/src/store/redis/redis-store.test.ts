import { afterEach, describe, expect, it } from 'vitest';
import type { Store } from '../store.ts';
import { eventually, freePort, startCluster, TestRedis } from '../testing/redis-server.ts';
import { ear, entry, Scratch } from '../testing/stores.ts';
import { keyOf, logOf } from './layout.ts';

const scratch = new Scratch();
afterEach(() => scratch.clear());

const WRITTEN = { outcome: 'written' };
const unavailable = (cause: string) => ({ code: 'unavailable', message: expect.stringContaining(cause) });

async function onRedis() {
  const redis = scratch.own(await TestRedis.start());
  const open = (database = '') => scratch.open({ redisUrl: redis.url + database });
  const store = await open();
  await store.append(entry('t', 1));
  return { redis, store, open };
}

async function callsOf(redis: TestRedis): Promise<Record<string, number>> {
  const stats = String(await redis.send('INFO', 'commandstats'));
  const calls = [...stats.matchAll(/cmdstat_(\S+):calls=(\d+)/g)];
  return Object.fromEntries(calls.map(([, name, count]) => [name, Number(count)]));
}

describe('appending', () => {
  it('costs one script for a turn, three commands for an entry, and no publish unless another listens', async () => {
    const { redis, store, open } = await onRedis();
    const tables = Array.from({ length: 50 }, (_, index) => `table ${index}`);
    for (const table of tables) await store.listen(table, ear());
    await (await open()).listen('table 7', ear());
    await redis.send('CONFIG', 'RESETSTAT');
    await Promise.all(tables.map((table) => store.append(entry(table, 1))));
    const calls = await callsOf(redis);
    expect(calls).toMatchObject({ eval: 1, xlen: 50, hsetnx: 50, xadd: 50, publish: 1 });
    expect(Object.keys(calls).filter((name) => calls[name]! >= 50)).toHaveLength(3);
  });

  it.each(['log', 'commands', 'keys'])(
    'to a table whose %s is overwritten harms no other, nor half-writes',
    async (part) => {
      const { redis, store } = await onRedis();
      await redis.send('SET', keyOf('broken', part), 'rubbish');
      const broken = store.append(entry('broken', 1, { keys: { keeper: { hash: 'h' } } }));
      const sound = store.append(entry('t', 2, { keys: { keeper: { hash: 'k' } } }));
      await expect(broken).rejects.toMatchObject({ code: 'damaged' });
      expect(await sound).toEqual(WRITTEN);
      expect(await store.keys('t')).toEqual({ keeper: { hash: 'k' } });
      expect(await redis.send('KEYS', keyOf('broken', '*'))).toEqual([keyOf('broken', part)]);
    },
  );

  it('goes by the last id when an entry has been deleted', async () => {
    const { redis, store } = await onRedis();
    await store.append(entry('t', 2));
    await redis.send('XDEL', logOf('t'), '1-0');
    expect(await store.append(entry('t', 2, { commandKey: 'late' }))).toEqual({
      outcome: 'conflict',
      head: 2,
    });
    expect(await store.findCommand('t', 'late')).toBeNull();
    expect(await store.append(entry('t', 3))).toEqual(WRITTEN);
  });

  it('wakes no server on another numbered database', async () => {
    const { store, open } = await onRedis();
    const [elsewhere, neighbour, listener] = [await open('/1'), await open('/1'), ear()];
    await elsewhere.listen('t', listener);
    await store.append(entry('t', 2));
    await neighbour.append(entry('t', 1));
    await eventually(() => expect(listener.heard).toEqual([1]));
  });
});

it('lets what has arrived of a table expire, and a whole table never', async () => {
  const { redis, store } = await onRedis();
  const arrival = await store.receive('new');
  await arrival.add([entry('new', 1)]);
  await arrival.saveSnapshot({ seq: 1, json: '1' });
  const expiries = async () => {
    const keys = await redis.send<string[]>('KEYS', keyOf('new', '*'));
    return Promise.all(keys.map(async (key) => (await redis.send<number>('TTL', key)) > 0));
  };
  expect(await expiries()).toEqual([true, true, true]);
  await arrival.commit({ keeper: { hash: 'h' } });
  expect(await expiries()).toEqual([false, false, false, false]);
});

describe('an outage', () => {
  type Step = (redis: TestRedis) => unknown;
  const OUTAGES: [string, string, Step, Step][] = [
    ['down', 'Redis is unavailable', (redis) => redis.kill(), (redis) => redis.restart()],
    ['paused', 'no answer', (redis) => redis.signal('SIGSTOP'), (redis) => redis.signal('SIGCONT')],
    [
      'full',
      'Redis is full',
      (redis) => redis.send('CONFIG', 'SET', 'maxmemory', '1'),
      (redis) => redis.send('CONFIG', 'SET', 'maxmemory', '0'),
    ],
    [
      'read-only',
      'Redis is read-only',
      async (redis) => redis.send('REPLICAOF', '127.0.0.1', `${await freePort()}`),
      (redis) => redis.send('REPLICAOF', 'NO', 'ONE'),
    ],
  ];

  it.each(OUTAGES)(
    'of a Redis that is %s is named within seconds, and heals',
    async (_, cause, begin, end) => {
      const { redis, store, open } = await onRedis();
      const listener = ear();
      await store.listen('t', listener);
      await begin(redis);
      const began = Date.now();
      await expect(store.append(entry('t', 2))).rejects.toMatchObject(unavailable(cause));
      await expect(store.probe()).rejects.toMatchObject(unavailable(cause));
      expect(Date.now() - began).toBeLessThan(8000);

      await end(redis);
      await eventually(() => store.probe());
      // The refused append may have landed after all. Sent again, it is there exactly once.
      expect([WRITTEN, { outcome: 'repeated', seq: 2 }]).toContainEqual(await store.append(entry('t', 2)));
      expect(await (await open()).append(entry('t', 3))).toEqual(WRITTEN);
      await eventually(() => expect(listener.heard).toEqual([3]));
    },
  );

  it("of one node of a cluster leaves the other nodes' tables playing, and heals", async () => {
    const nodes = (await startCluster()).map((node) => scratch.own(node));
    const [store, other] = [
      await scratch.open({ redisUrl: nodes[0]!.url }),
      await scratch.open({ redisUrl: nodes[1]!.url }),
    ];
    const tables = Array.from({ length: 12 }, (_, index) => `table ${index}`);
    const ears = tables.map(ear);
    const appendAll = (on: Store, seq: number) =>
      Promise.allSettled(tables.map((id) => on.append(entry(id, seq))));
    await Promise.all(tables.map((table, index) => other.listen(table, ears[index]!)));
    await appendAll(store, 1);
    const lost = (await nodes[0]!.send<string[]>('KEYS', logOf('*'))).length;
    expect(lost).toBeGreaterThan(0);

    await nodes[0]!.kill();
    const refused = (await appendAll(store, 2)).filter((result) => result.status === 'rejected');
    expect(refused.map(({ reason }) => reason.code)).toEqual(Array(lost).fill('unavailable'));
    await expect(store.probe()).rejects.toMatchObject({ code: 'unavailable' });

    await nodes[0]!.restart();
    await eventually(() => store.probe());
    await eventually(async () => {
      expect(await nodes[0]!.send('PUBSUB', 'SHARDCHANNELS')).toHaveLength(lost);
      expect(ears.filter(({ gaps }) => gaps === 0)).toEqual([]);
    });
    await appendAll(store, 2);
    await appendAll(store, 3);
    await eventually(() => expect(ears.map(({ heard }) => heard.at(-1))).toEqual(tables.map(() => 3)), 5000);

    await nodes[2]!.send('CONFIG', 'SET', 'appendfsync', 'no');
    await expect(scratch.open({ redisUrl: nodes[0]!.url })).rejects.toThrow('appendfsync always');
  });
});
