import type { TableSummary } from '@brink/events';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { keyOf, logOf } from '../../apps/server/src/store/redis/layout.ts';
import { TestRedis } from '../../apps/server/src/store/testing/redis-server.ts';
import { Brink } from '../support/brink.ts';
import {
  codeOf,
  codeOfConnecting,
  PATIENTLY,
  range,
  seatParty,
  seqsOf,
  SHEET,
  TICK,
  times,
} from './testing/party.ts';

let redis: TestRedis;
let east: Brink;
let west: Brink;

beforeAll(async () => {
  redis = await TestRedis.start();
  [east, west] = await Promise.all([
    Brink.start({ redisUrl: redis.url, args: ['--idle', '1'] }),
    Brink.start({ redisUrl: redis.url }),
  ]);
});
afterAll(async () => {
  await Promise.all([east.stop(), west.stop()]);
  await redis.stop();
});

/** Writes to a table's log as a server would whose wake-up is lost. */
async function writeUnannounced(id: string, seq: number, change: (json: string) => string): Promise<void> {
  const [[, [field, json]]] = await redis.send<[[string, [string, string]]]>(
    'XREVRANGE',
    logOf(id),
    '+',
    '-',
    'COUNT',
    '1',
  );
  await redis.send('XADD', logOf(id), `${seq}-0`, field, change(json));
}

describe('two servers', () => {
  it('agree on one order when both take commands at once', async () => {
    const { id, keeperKey } = await seatParty(east);
    const keepers = await Promise.all([east, west].map((server) => server.connect(id, keeperKey)));
    const acks = await Promise.all(keepers.map((keeper) => Promise.all(times(100, () => keeper.run(TICK)))));

    expect(acks.flat().sort((a, b) => a - b)).toEqual(range(6, 205));
    for (const keeper of keepers) {
      await keeper.reached(205);
      expect(seqsOf(keeper.updates)).toEqual(range(6, 205));
      expect(keeper.view.clock).toBe(200);
    }
  });

  it('write a command once when both are sent it', async () => {
    const { id, keeperKey } = await seatParty(east);
    for (const seq of range(6, 15)) {
      const both = [east, west].map((server) => server.as(keeperKey).run(id, { ...TICK, id: `tick ${seq}` }));
      expect(await Promise.all(both)).toEqual([seq, seq]);
    }
  });

  it('look at the log before they answer or refuse, even when no wake-up came', async () => {
    const { id, keeperKey } = await seatParty(west);
    const keeper = west.as(keeperKey);
    const copyAs = (seq: number) =>
      writeUnannounced(id, seq, (json) => JSON.stringify({ ...JSON.parse(json), seq }));
    await keeper.run(id, TICK);

    await copyAs(7);
    expect((await keeper.state(id)).seq).toBe(7);
    await copyAs(8);
    expect(await keeper.run(id, { ...TICK, expect: 8 })).toBe(9);
    await copyAs(10);
    expect(await keeper.run(id, TICK)).toBe(11);
  });

  it('honour each other’s new, revoked and deleted keys', async () => {
    const party = await seatParty(east);
    const [ada, ben] = await Promise.all([
      west.connect(party.id, party.ada.key),
      west.connect(party.id, party.ben.key),
    ]);
    const cy = await east.join(party, 'Cy');
    await west.as(cy.key).run(party.id, { type: 'character.add', character: 'cy', name: 'Cy', sheet: SHEET });

    await east.as(party.keeperKey).delete(`${party.path}/seats/${party.ada.seat}`);
    expect(
      codeOf(
        await west.as(party.ada.key).send(party.id, { type: 'character.edit', character: 'ada', name: 'A' }),
      ),
    ).toBe('unauthorized');
    await ada.until(() => ada.socket.disconnected);
    expect(ada.all('closing')).toMatchObject([{ code: 'unauthorized' }]);
    expect(seqsOf(ada.updates)).not.toContain(8);

    await east.host.delete(party.path, { confirm: 'The Lighthouse' });
    await ben.until(() => ben.socket.disconnected);
    expect(ben.all('closing')).toMatchObject([{ code: 'not_found' }]);
  });

  it('share who is present, and the Keeper’s recap', async () => {
    const { id, keeperKey, screenKey, ada } = await seatParty(east);
    const keeper = await east.connect(id, keeperKey);
    const player = await west.connect(id, ada.key);
    for (const socket of [keeper, player]) {
      await expect
        .poll(() => socket.all('presence').at(-1), PATIENTLY)
        .toEqual({ keeper: true, screen: false, seats: [ada.seat] });
    }

    expect(codeOf(await player.sendRaw('recap', { at: 2 }))).toBe('forbidden');
    await keeper.sendRaw('recap', { at: 3 });
    const screen = await west.connect(id, screenKey);
    await screen.until(() => screen.all('recap').length > 0);
    keeper.close();
    await screen.until(() => screen.all('recap').length > 1);
    expect(screen.all('recap')).toEqual([{ at: 3 }, { at: null }]);
    expect(screen.all('presence').at(-1)).toEqual({ keeper: false, screen: true, seats: [ada.seat] });
    expect(player.all('recap')).toEqual([]);
  });
});

describe('a store that stalls', () => {
  it('cannot make a table pile up commands without bound', async () => {
    const { id, keeperKey } = await seatParty(west);
    const keeper = await west.connect(id, keeperKey);
    const heavy = () => keeper.send({ type: 'horror.prepare', horror: { name: 'x'.repeat(60_000) } });
    redis.signal('SIGSTOP');
    const acks = times(300, heavy);
    const first = await Promise.race(acks).finally(() => redis.signal('SIGCONT'));
    await Promise.all(acks);

    expect(first).toMatchObject({
      error: { code: 'over_limit', message: expect.stringContaining('waiting') },
    });
    await expect.poll(async () => codeOf(await keeper.send(TICK)), PATIENTLY).toBe('ok');
  });
});

describe('a log that went backwards', () => {
  async function rememberLog(id: string): Promise<() => Promise<void>> {
    const keys = [logOf(id), keyOf(id, 'commands')];
    for (const key of keys) await redis.send('COPY', key, `${key}:then`);
    return async () => {
      for (const key of keys) await redis.send('RENAME', `${key}:then`, key);
    };
  }

  it('gives every socket a fresh view', async () => {
    const { id, keeperKey, screenKey } = await seatParty(west);
    const [keeper, screen] = await Promise.all([west.connect(id, keeperKey), west.connect(id, screenKey)]);
    const goBack = await rememberLog(id);
    await Promise.all(times(3, () => keeper.run(TICK)));
    await goBack();

    expect(await keeper.run({ type: 'clock.advance', seconds: 60 })).toBe(6);
    await screen.until(() => screen.view.clock === 60);
    expect(seqsOf(screen.all('view'))).toEqual([5, 5]);
  });

  it('is noticed even when it has since grown as long again', async () => {
    const { id, keeperKey, screenKey } = await seatParty(west);
    const screen = await west.connect(id, screenKey);
    const goBack = await rememberLog(id);
    await screen.reached(await west.as(keeperKey).run(id, TICK));
    west.signal('SIGSTOP');
    await goBack();
    await east
      .as(keeperKey)
      .run(id, { type: 'clock.advance', seconds: 60 })
      .finally(() => west.signal('SIGCONT'));

    await screen.until(() => screen.view.clock === 60);
    expect(seqsOf(screen.all('view'))).toEqual([5, 6]);
  });
});

describe('a cold table', () => {
  const tablesInMemory = async () =>
    /^brink_live_tables (\d+)$/m.exec(await east.host.get<string>('/metrics'))?.[1];

  it('is rebuilt from its log when a snapshot is corrupt', async () => {
    const { id, keeperKey } = await seatParty(west);
    const keeper = await west.connect(id, keeperKey);
    await Promise.all(times(300, () => keeper.run(TICK)));
    const snapshots = () => redis.send<string[]>('ZRANGE', keyOf(id, 'snapshots'), '0', '-1');
    const [sound] = (await snapshots()) as [string];
    await redis.send('ZREM', keyOf(id, 'snapshots'), sound);
    await redis.send(
      'ZADD',
      keyOf(id, 'snapshots'),
      `${parseInt(sound)}`,
      sound.replace('Lighthouse', 'Darkhouse!'),
    );

    expect(await east.as(keeperKey).state(id)).toEqual(keeper.view);
    expect(await snapshots()).toEqual([sound]);
  });

  it('with a damaged log is refused as such, harms no other, and can be deleted', async () => {
    const [broken, sound] = await Promise.all([seatParty(west), seatParty(west)]);
    const watching = await west.connect(broken.id, broken.screenKey);
    await writeUnannounced(broken.id, 6, (json) => json.slice(0, 40));

    for (const server of [east, west]) {
      const ack = await server.as(broken.keeperKey).send(broken.id, TICK);
      expect(ack).toMatchObject({ error: { code: 'damaged', message: expect.stringContaining('entry 6') } });
      expect(await codeOfConnecting(server.connect(broken.id, broken.keeperKey))).toBe('damaged');
      expect(codeOf(await server.as(sound.keeperKey).send(sound.id, TICK))).toBe('ok');
    }
    await watching.until(() => watching.all('closing')[0]?.code === 'damaged');
    const { tables } = await east.host.get<{ tables: TableSummary[] }>('/api/tables');
    expect(tables.filter(({ damaged }) => damaged)).toMatchObject([
      { id: broken.id, name: 'The Lighthouse' },
    ]);
    await east.host.delete(broken.path, { confirm: 'The Lighthouse' });
    expect(await redis.send('EXISTS', logOf(broken.id))).toBe(0);
  });

  it('leaves memory when nobody uses it, and is listed without coming back', async () => {
    east.closeSockets();
    const { id, keeperKey } = await seatParty(east);
    expect(await tablesInMemory()).not.toBe('0');
    await expect.poll(tablesInMemory, PATIENTLY).toBe('0');

    const { tables } = await east.host.get<{ tables: TableSummary[] }>('/api/tables');
    expect(tables[0]).toMatchObject({ id, seq: 5, characters: 2 });
    expect(codeOf(await east.as(`${keeperKey}x`).send(id, TICK))).toBe('unauthorized');
    expect(await tablesInMemory()).toBe('0');
    expect(await east.as(keeperKey).run(id, TICK)).toBe(6);
  });
});
