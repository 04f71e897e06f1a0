import { relative } from 'node:path';
import { afterEach, expect, it } from 'vitest';
import { freePort, TestRedis } from '../testing/redis-server.ts';
import { entry, Scratch } from '../testing/stores.ts';

const scratch = new Scratch();
afterEach(() => scratch.clear());

it.each([
  ['appendonly', 'no', 'appendonly yes'],
  ['appendfsync', 'everysec', 'appendfsync always'],
  ['no-appendfsync-on-rewrite', 'yes', 'no-appendfsync-on-rewrite no'],
  ['maxmemory-policy', 'allkeys-lru', 'maxmemory-policy noeviction'],
])('refuses a Redis with %s %s, unless the risk is accepted', async (setting, value, remedy) => {
  const redis = scratch.own(await TestRedis.start({ [setting]: value }));
  await expect(scratch.open({ redisUrl: redis.url })).rejects.toThrow(
    new RegExp(`${remedy}.*--allow-unsafe-redis`),
  );
  expect(await redis.send('DBSIZE')).toBe(0);
  await scratch.open({ redisUrl: redis.url, allowUnsafeRedis: true });
  expect(scratch.warnings).toEqual([expect.stringContaining(remedy)]);
});

it('accepts a policy that evicts only keys which expire', async () => {
  const redis = scratch.own(await TestRedis.start({ 'maxmemory-policy': 'volatile-lru' }));
  await scratch.open({ redisUrl: redis.url });
  expect(scratch.warnings).toEqual([]);
});

it('refuses a Redis whose settings cannot be read', async () => {
  const redis = scratch.own(await TestRedis.start());
  await redis.send('ACL', 'SETUSER', 'default', '-config');
  await expect(scratch.open({ redisUrl: redis.url })).rejects.toThrow(
    /CONFIG GET.*appendfsync.*--allow-unsafe-redis/,
  );
  const store = await scratch.open({ redisUrl: redis.url, allowUnsafeRedis: true });
  expect(await store.append(entry('t', 1))).toEqual({ outcome: 'written' });
});

it('takes unix sockets, and lets servers share a data folder', async () => {
  const redis = scratch.own(await TestRedis.start());
  const dataFolder = scratch.folder();
  const one = await scratch.open({ dataFolder, redisUrl: `unix://${redis.socket}` });
  const two = await scratch.open({ dataFolder, redisUrl: `unix://${relative('.', redis.socket)}` });
  await one.append(entry('t', 1));
  expect(await two.head('t')).toBe(1);
});

it('never shows a password', async () => {
  const redis = scratch.own(await TestRedis.start({ requirepass: 'sw@rdfish' }));
  const withPassword = (password: string) => redis.url.replace('//', `//:${password}@`);
  const store = await scratch.open({ redisUrl: withPassword('sw%40rdfish') });
  expect(store.description).toBe(`Redis at ${redis.url}`);
  const refused = scratch.open({ redisUrl: withPassword('tuna') });
  await expect(refused).rejects.toThrow('Check the user name and password');
  await expect(refused).rejects.not.toThrow('tuna');
});

it('names a Redis that is not there', async () => {
  const redisUrl = `redis://127.0.0.1:${await freePort()}`;
  await expect(scratch.open({ redisUrl })).rejects.toThrow(new RegExp(`${redisUrl}.*ECONNREFUSED.*Start it`));
});

it.each(['nonsense', 'http://127.0.0.1:1', 'redis://127.0.0.1:1/one', 'unix://', 'redis://'])(
  'refuses the address %s',
  async (redisUrl) => {
    await expect(scratch.open({ redisUrl })).rejects.toThrow('is not a Redis address');
  },
);
