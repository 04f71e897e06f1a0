import { join } from 'node:path';
import type { Links } from '@brink/events';
import { afterEach, expect, it } from 'vitest';
import { TestRedis } from '../../apps/server/src/store/testing/redis-server.ts';
import { Scratch } from '../../apps/server/src/store/testing/stores.ts';
import { Brink, runBrink } from '../support/brink.ts';

const scratch = new Scratch();
afterEach(() => scratch.clear());

const OWN_HOST_KEY = { BRINK_HOST_KEY: undefined };

async function json(...args: string[]) {
  const { code, stdout } = await runBrink([...args, '--json']);
  return { code, ...JSON.parse(stdout) };
}

it('moves a running server from SQLite to a running Redis, with every link working', async () => {
  const redis = scratch.own(await TestRedis.start());
  const old = scratch.own(await Brink.start({ env: { PATH: scratch.folder(), ...OWN_HOST_KEY } }));
  const moved = scratch.own(await Brink.start({ data: old.data, redisUrl: redis.url, env: OWN_HOST_KEY }));
  const keys = await old.createTable();
  const seat = await old.join(keys, 'Ada');
  const command = { id: 'once', type: 'table.configure', name: 'Moved' } as const;
  await old.as(keys.keeperKey).run(keys.id, command);

  const file = join(scratch.folder(), 'brink.backup');
  const saved = await json('backup', file, '--data', old.data);
  expect(saved).toMatchObject({
    code: 0,
    store: expect.stringContaining('SQLite'),
    tables: [{ entries: 3 }],
  });
  const restored = await json('restore', file, '--data', old.data, '--redis', redis.url);
  expect(restored).toMatchObject({ code: 0, tables: [{ id: keys.id, name: 'Moved', outcome: 'restored' }] });
  expect(restored.notes).toHaveLength(1);

  for (const key of [keys.keeperKey, keys.screenKey, seat.key]) {
    expect(await moved.as(key).state(keys.id)).toEqual(await old.as(key).state(keys.id));
  }
  const keeper = moved.as(keys.keeperKey);
  expect(await keeper.get<Links>(`/api/tables/${keys.id}/links`)).toMatchObject({
    inviteKey: keys.inviteKey,
  });
  expect(await keeper.run(keys.id, command)).toBe(3);
  await expect(moved.join(keys, 'Basil')).resolves.toHaveProperty('key');
});

it('brings a running private Redis back in a new data folder, host key and all', async () => {
  const old = scratch.own(await Brink.start({ env: OWN_HOST_KEY }));
  const keys = await old.createTable();
  const [file, data] = [join(scratch.folder(), 'brink.backup'), scratch.folder()];
  expect(await json('backup', file, '--data', old.data, '--with-host-key')).toMatchObject({ code: 0 });
  expect(await old.as(keys.keeperKey).run(keys.id, { type: 'table.configure', name: 'Plays on' })).toBe(2);

  expect(await json('verify', '--data', data)).toMatchObject({ code: 1, error: { code: 'not_found' } });
  expect(await json('restore', file, '--data', data)).toMatchObject({ code: 0 });
  expect(await json('verify', '--data', data)).toMatchObject({ code: 0, ok: true, tables: [{ entries: 1 }] });
  const fresh = scratch.own(await Brink.start({ data, env: OWN_HOST_KEY }));
  expect(fresh.hostKey).toBe(old.hostKey);
  expect(await fresh.as(keys.keeperKey).state(keys.id)).toMatchObject({ seq: 1 });
});
