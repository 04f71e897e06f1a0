import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { Refusal, userText } from '@brink/rules/words';
import { causeOf } from './failures.ts';
import { lockFolder } from './folder-lock.ts';
import { PrivateRedis } from './private-redis/private-redis.ts';
import { findRedisProgram } from './private-redis/program.ts';
import { dialSocket } from './private-redis/socket.ts';
import { openRedisUrl } from './redis/open-redis-url.ts';
import { RedisStore } from './redis/redis-store.ts';
import { SqliteStore } from './sqlite/sqlite-store.ts';
import type { Store, StoreOptions } from './store.ts';

const SQLITE_FILE = 'brink.sqlite';
const REDIS_FOLDER = 'redis';

/** Opens the Redis at `redisUrl`, or else the data folder's own store. Fails with a Refusal that says what to do. */
export async function openStore(options: StoreOptions): Promise<Store> {
  const dataFolder = resolve(options.dataFolder);
  if (options.redisUrl) return openRedisUrl(options.redisUrl, options);
  try {
    return await openEmbedded({ ...options, dataFolder });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      'unavailable',
      userText(
        `Cannot use the data folder ${dataFolder}: ${causeOf(error)}. Check that you may write there, or choose another with --data.`,
      ),
    );
  }
}

/** The store that the data folder began with, if it has begun. */
export function embeddedStoreIn(dataFolder: string): Store['kind'] | null {
  if (existsSync(join(dataFolder, SQLITE_FILE))) return 'sqlite';
  return existsSync(join(dataFolder, REDIS_FOLDER)) ? 'redis' : null;
}

async function openEmbedded(options: StoreOptions): Promise<Store> {
  const { dataFolder } = options;
  await mkdir(dataFolder, { recursive: true, mode: 0o700 });
  if (options.besideServer && embeddedStoreIn(dataFolder) === 'sqlite') return openSqlite(options);
  const unlock = await lockFolder(dataFolder);
  if (!unlock) {
    if (options.besideServer && embeddedStoreIn(dataFolder) === 'redis') return joinPrivateRedis(options);
    throw new Refusal(
      'unavailable',
      userText(
        `The data folder ${dataFolder} is in use by another Brink. Stop that one, or give this one its own folder with --data.`,
      ),
    );
  }
  try {
    return await openLocked(options, unlock);
  } catch (error) {
    unlock();
    throw error;
  }
}

async function openLocked(options: StoreOptions, unlock: () => void): Promise<Store> {
  const began = embeddedStoreIn(options.dataFolder);
  if (began === 'sqlite') return openSqlite(options, unlock);
  const program = await findRedisProgram();
  if (!began && !program) return openSqlite(options, unlock);

  const redis = new PrivateRedis(join(options.dataFolder, REDIS_FOLDER), program, options.warn);
  try {
    await redis.start();
    return await joinPrivateRedis(options, async () => {
      await redis.stop();
      unlock();
    });
  } catch (error) {
    await redis.stop();
    throw error;
  }
}

function openSqlite({ dataFolder }: StoreOptions, afterClose?: () => void): Promise<Store> {
  return SqliteStore.open(join(dataFolder, SQLITE_FILE), afterClose);
}

function joinPrivateRedis(
  { dataFolder, warn }: StoreOptions,
  afterClose?: () => Promise<void>,
): Promise<Store> {
  const folder = join(dataFolder, REDIS_FOLDER);
  return RedisStore.open({
    description: `a private Redis in ${folder}`,
    shared: false,
    dial: () => dialSocket(folder),
    warn,
    afterClose,
  });
}
