import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal, userText } from '@brink/rules/words';
import { RedisClient } from 'redis';
import { causeOf } from '../failures.ts';
import type { Store, StoreOptions } from '../store.ts';
import type { Dial } from './link.ts';
import { RedisStore } from './redis-store.ts';
import { risksOf } from './safety.ts';
import { Watchdog } from './watchdog.ts';
import { clusterWire, singleWire, type Wire } from './wire.ts';

const LOADING_RETRY_MS = 100;

/** Connects to a Redis that someone else runs, once it has shown that it keeps what it acknowledges. */
export async function openRedisUrl(given: string, { allowUnsafeRedis, warn }: StoreOptions): Promise<Store> {
  const { url, shown, database } = readUrl(given);
  try {
    let dial: Dial = () => singleWire({ url });
    const cluster = await inspect(dial, isCluster);
    if (cluster) {
      const nodes = new Set([url]);
      dial = () => clusterWire(new URL(url), nodes);
    }
    const risks = await inspect(dial, risksOfAll);
    if (risks.length > 0) {
      const finding = `The Redis at ${shown} could lose acknowledged rolls. ${risks.join('; ')}.`;
      if (!allowUnsafeRedis) {
        throw new Refusal(
          'unavailable',
          userText(`${finding} Change that, or accept the risk with --allow-unsafe-redis.`),
        );
      }
      warn(finding);
    }
    const description = `${cluster ? 'Redis Cluster' : 'Redis'} at ${shown}`;
    return await RedisStore.open({ description, shared: true, database, dial, warn });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      'unavailable',
      userText(`Cannot use the Redis at ${shown}: ${causeOf(error)}. ${adviceFor(error)}`),
    );
  }
}

function readUrl(given: string): { url: string; shown: string; database: number } {
  // node-redis takes only absolute socket paths.
  const relative = /^unix:\/\/([^/@][^@]*)$/.exec(given)?.[1];
  const url = relative ? `unix://${resolve(relative)}` : given;
  try {
    const { database = 0, socket } = RedisClient.parseURL(url);
    if ('host' in socket && !socket.host) throw new Error('It names no host.');
    return { url, database, shown: url.replace(/\/\/.*@/, '//').replace(/\?.*/, '') };
  } catch {
    throw new Refusal(
      'invalid',
      userText(
        'REDIS_URL (--redis) is not a Redis address. It looks like redis://HOST:PORT, rediss://HOST:PORT or unix://PATH.',
      ),
    );
  }
}

/** Asks one question over a connection of its own, waiting for a Redis that is still loading its data. */
async function inspect<Answer>(dial: Dial, ask: (wire: Wire) => Promise<Answer>): Promise<Answer> {
  for (;;) {
    const wire = dial();
    const watchdog = new Watchdog();
    try {
      await watchdog.watch(wire.connect({ lost() {}, frayed() {} }));
      return await watchdog.watch(ask(wire));
    } catch (error) {
      if (!causeOf(error).startsWith('LOADING')) throw error;
    } finally {
      watchdog.stop();
      wire.destroy();
    }
    await sleep(LOADING_RETRY_MS);
  }
}

async function isCluster(wire: Wire): Promise<boolean> {
  const { mode } = await wire.send<{ mode: string }>('', ['HELLO', '3']);
  return mode === 'cluster';
}

async function risksOfAll(wire: Wire): Promise<string[]> {
  const risks = await Promise.all((await wire.primaries()).map(risksOf));
  return [...new Set(risks.flat())];
}

function adviceFor(error: unknown): string {
  const cause = causeOf(error);
  if (/WRONGPASS|NOAUTH|NOPERM/.test(cause)) return 'Check the user name and password in REDIS_URL.';
  if (/unknown command.*HELLO/i.test(cause)) return 'Brink needs Redis 6 or later, or Valkey.';
  if (/certificate/i.test(cause))
    return "Name the file of its authority's certificate in NODE_EXTRA_CA_CERTS.";
  return 'Start it, correct REDIS_URL (--redis), or leave that out to keep tables in the data folder.';
}
