import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import type { Store } from './store.ts';
import { isInstalled, startCluster, TestRedis } from './testing/redis-server.ts';
import { ear, entries, entry, Scratch, withoutRedis } from './testing/stores.ts';

interface Subject {
  name: string;
  described: RegExp;
  program?: string;
  /** The servers behind a REDIS_URL; an embedded store has none. */
  start?: () => Promise<TestRedis[]>;
}

const SUBJECTS: Subject[] = [
  { name: 'SQLite', described: /^SQLite in / },
  { name: 'a private Redis', described: /^a private Redis in / },
  { name: 'Redis', described: /^Redis at /, start: async () => [await TestRedis.start()] },
  { name: 'Redis Cluster', described: /^Redis Cluster at /, start: startCluster },
  {
    name: 'Valkey',
    described: /^Redis at /,
    program: 'valkey-server',
    start: async () => [await TestRedis.start({}, 'valkey-server')],
  },
];

for (const { name, described, program, start } of SUBJECTS) {
  const missing = program !== undefined && !isInstalled(program);
  if (missing)
    process.stderr.write(`Skipping the store contract on ${name}: ${program} is not on the PATH.\n`);

  describe.skipIf(missing)(`the store contract, on ${name}`, () => {
    const scratch = new Scratch();
    let open: () => Promise<Store>;
    let store: Store;
    let table: string;

    beforeAll(async () => {
      const redisUrl = (await start?.())?.map((server) => scratch.own(server))[0]?.url;
      const dataFolder = scratch.folder();
      open = () => scratch.open({ dataFolder, redisUrl });
      store = await (name === 'SQLite' ? withoutRedis(open) : open());
    });
    beforeEach(() => void (table = randomUUID()));
    afterAll(() => scratch.clear());

    const fill = (to: number) => Promise.all(entries(table, 1, to).map((each) => store.append(each)));
    const texts = (from: number, to: number) => entries(table, from, to).map(({ json }) => json);

    it('says which store it is, and takes appends', async () => {
      expect(store.description).toMatch(described);
      expect(store.shared).toBe(start !== undefined);
      await expect(store.probe()).resolves.toBeUndefined();
    });

    it.each(['nobody', '', '}', '__proto__', '*'])('knows nothing of the table "%s"', async (unknown) => {
      expect(await store.head(unknown)).toBe(0);
      expect(await store.read(unknown, 0, 10)).toEqual([]);
      expect(await store.keys(unknown)).toEqual({});
      expect(await store.findCommand(unknown, 'keeper 1')).toBeNull();
      expect(await store.loadSnapshot(unknown, 9)).toBeNull();
      expect(await store.append(entry(unknown, 2))).toEqual({ outcome: 'conflict', head: 0 });
      expect(await store.tables()).not.toContain(unknown);
    });

    it('reads entries back in order, a page at a time', async () => {
      await fill(1200);
      expect(await store.head(table)).toBe(1200);
      expect(await store.read(table, 0, 3)).toEqual(texts(1, 3));
      expect(await store.read(table, 8, 1100)).toEqual(texts(9, 1108));
      expect(await store.read(table, 1198, 10)).toEqual(texts(1199, 1200));
      expect(await store.read(table, 1200, 10)).toEqual([]);
      expect(await store.read(table, 0, 0)).toEqual([]);
    });

    it('keeps any text as it was', async () => {
      const json = JSON.stringify({ text: `Iä! 🐙 \0\r\n"\\ \ud800 ${'x'.repeat(300_000)}` });
      const commandKeys = ['a\0b', 'a\0c', '__proto__', '\r\n🐙', '\ud800', '1', '01'];
      for (const [index, commandKey] of commandKeys.entries()) {
        expect(await store.append(entry(table, index + 1, { json, commandKey }))).toEqual({
          outcome: 'written',
        });
        expect(await store.findCommand(table, commandKey)).toBe(index + 1);
      }
      expect(await store.read(table, 0, 2)).toEqual([json, json]);
    });

    it('takes only the next seq, and a loser leaves no trace', async () => {
      await fill(3);
      for (const seq of [1, 3, 5]) {
        const loser = entry(table, seq, { commandKey: 'late', keys: { keeper: { hash: 'h' } } });
        expect(await store.append(loser)).toEqual({ outcome: 'conflict', head: 3 });
      }
      expect(await store.findCommand(table, 'late')).toBeNull();
      expect(await store.keys(table)).toEqual({});
      expect(await store.read(table, 0, 10)).toEqual(texts(1, 3));
    });

    it('takes a command once, at whatever seq it comes again', async () => {
      await fill(3);
      for (const seq of [2, 4, 9]) {
        const again = entry(table, seq, { commandKey: 'keeper 2' });
        expect(await store.append(again)).toEqual({ outcome: 'repeated', seq: 2 });
      }
      expect(await store.head(table)).toBe(3);
    });

    it('gives each append of one turn its own outcome and its own keys', async () => {
      const others = Array.from({ length: 30 }, (_, index) => `${table}-${index}`);
      const ringOf = (id: string, index: number) => (index % 3 ? undefined : { keeper: { hash: id } });
      const outcomes = await Promise.all([
        store.append(entry(table, 1)),
        store.append(entry(table, 1, { commandKey: 'rival', keys: { keeper: { hash: 'rival' } } })),
        store.append(entry(table, 2, { commandKey: 'keeper 1' })),
        ...others.map((id, index) => store.append(entry(id, 1, { keys: ringOf(id, index) }))),
      ]);
      expect(outcomes).toEqual([
        { outcome: 'written' },
        { outcome: 'conflict', head: 1 },
        { outcome: 'repeated', seq: 1 },
        ...others.map(() => ({ outcome: 'written' })),
      ]);
      for (const [index, id] of others.entries())
        expect(await store.keys(id)).toEqual(ringOf(id, index) ?? {});
      expect(await store.tables()).toEqual(expect.arrayContaining(others));
    });

    it('sets, replaces and removes keys with an entry', async () => {
      await store.append(entry(table, 1, { keys: { keeper: { hash: 'a' }, 'seat:1': { hash: 'b' } } }));
      await store.append(entry(table, 2, { keys: { keeper: { hash: 'c', salt: 's' }, 'seat:1': null } }));
      await store.append(entry(table, 3, { keys: {} }));
      expect(await store.keys(table)).toEqual({ keeper: { hash: 'c', salt: 's' } });
    });

    it('finds the latest snapshot at or before a seq', async () => {
      await fill(100);
      for (const seq of [100, 9, 20]) await store.saveSnapshot(table, { seq, json: '{ "same": 1 }' });
      await store.saveSnapshot(table, { seq: 20, json: '"newer"' });
      expect(await store.loadSnapshot(table, 8)).toBeNull();
      expect(await store.loadSnapshot(table, 19)).toEqual({ seq: 9, json: '{ "same": 1 }' });
      expect(await store.loadSnapshot(table, 20)).toEqual({ seq: 20, json: '"newer"' });
      expect(await store.loadSnapshot(table, Number.MAX_SAFE_INTEGER)).toMatchObject({ seq: 100 });
      await store.dropSnapshots(table);
      expect(await store.loadSnapshot(table, 100)).toBeNull();
      expect(await store.head(table)).toBe(100);
    });

    it('removes all of a table, and a late snapshot brings none of it back', async () => {
      await store.append(entry(table, 1, { keys: { keeper: { hash: 'a' } } }));
      await store.saveSnapshot(table, { seq: 1, json: '1' });
      await store.remove(table);
      await store.saveSnapshot(table, { seq: 1, json: '1' });
      expect(await store.tables()).not.toContain(table);
      expect(await store.append(entry(table, 1))).toEqual({ outcome: 'written' });
      expect(await store.keys(table)).toEqual({});
      expect(await store.loadSnapshot(table, 1)).toBeNull();
    });

    it('shows an arriving table only once it is whole', async () => {
      const arrival = await store.receive(table);
      await arrival.add(entries(table, 1, 2));
      await arrival.saveSnapshot({ seq: 2, json: '2' });
      await arrival.add([]);
      await arrival.add(entries(table, 3, 5));
      expect(await store.head(table)).toBe(0);
      expect((await store.tables()).filter((id) => id.includes(table))).toEqual([]);
      await arrival.commit({ keeper: { hash: 'k' } });
      await arrival.abandon();
      expect(await store.read(table, 0, 9)).toEqual(texts(1, 5));
      expect(await store.keys(table)).toEqual({ keeper: { hash: 'k' } });
      expect(await store.loadSnapshot(table, 5)).toEqual({ seq: 2, json: '2' });
      expect(await store.findCommand(table, 'keeper 4')).toBe(4);
      expect(await store.append(entry(table, 6))).toEqual({ outcome: 'written' });
    });

    it('never lets an arrival replace a table', async () => {
      const arrival = await store.receive(table);
      await arrival.add(entries(table, 1, 5));
      await fill(1);
      await expect(arrival.commit({ keeper: { hash: 'k' } })).rejects.toMatchObject({
        code: 'already_exists',
      });
      await arrival.abandon();
      expect(await store.head(table)).toBe(1);
      expect(await store.keys(table)).toEqual({});
    });

    it('refuses an arrival that is empty, has a gap or was abandoned', async () => {
      const arrival = await store.receive(table);
      await expect(arrival.commit({})).rejects.toMatchObject({ code: 'invalid' });
      await arrival.add(entries(table, 1, 2));
      await expect(arrival.add(entries(table, 4, 5))).rejects.toThrow('Entry 3 is missing');
      await arrival.abandon();
      await expect(arrival.commit({})).rejects.toMatchObject({ code: 'unavailable' });
      expect(await store.head(table)).toBe(0);
    });

    it('counts within a window, and starts again after it', async () => {
      expect(await store.count(table, 2, 60_000)).toMatchObject({ total: 2 });
      await sleep(20);
      const { total, msLeft } = await store.count(table, 3, 60_000);
      expect(total).toBe(5);
      expect(msLeft).toBeGreaterThan(30_000);
      expect(msLeft).toBeLessThan(59_990);
      await store.count(`${table} brief`, 7, 10);
      await sleep(30);
      expect(await store.count(`${table} brief`, 1, 1000)).toMatchObject({ total: 1 });
    });

    it.runIf(start)('wakes other servers, never itself, until they stop listening', async () => {
      const other = await open();
      const [mine, theirs] = [ear(), ear()];
      await store.listen(table, mine);
      const stop = await other.listen(table, theirs);
      await store.append(entry(table, 1));
      await store.tell(table, 'a "message"');
      await other.append(entry(table, 2));
      await vi.waitFor(() => expect([mine.heard, theirs.heard]).toEqual([[2], [1, 'a "message"']]), 5000);

      const later = ear();
      await Promise.all([stop(), other.listen(table, later)]);
      await store.append(entry(table, 3));
      await vi.waitFor(() => expect(later.heard).toEqual([3]), 5000);
      expect(theirs.heard).toHaveLength(2);
    });

    it.runIf(start)('gives each seq to one of two racing servers, and shares their counters', async () => {
      const other = await open();
      for (let seq = 1; seq <= 20; seq++) {
        const race = [store, other].map((each, who) =>
          each.append(entry(table, seq, { commandKey: `${who} ${seq}` })),
        );
        expect((await Promise.all(race)).map(({ outcome }) => outcome).sort()).toEqual([
          'conflict',
          'written',
        ]);
      }
      await store.count(table, 1, 60_000);
      expect(await other.count(table, 1, 60_000)).toMatchObject({ total: 2 });
    });

    it('finishes its appends on closing, refuses more, and has it all when opened again', async () => {
      const last = store.append(entry(table, 1, { keys: { keeper: { hash: 'k' } } }));
      await store.close();
      expect(await last).toEqual({ outcome: 'written' });
      await expect(store.append(entry(table, 2))).rejects.toMatchObject({ code: 'unavailable' });
      await expect(store.head(table)).rejects.toMatchObject({ code: 'unavailable' });
      store = await open();
      expect(store.description).toMatch(described);
      expect(await store.append(entry(table, 2, { commandKey: 'keeper 1' }))).toEqual({
        outcome: 'repeated',
        seq: 1,
      });
      expect(await store.keys(table)).toEqual({ keeper: { hash: 'k' } });
    });
  });
}
