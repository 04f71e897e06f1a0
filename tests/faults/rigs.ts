import { setTimeout as sleep } from 'node:timers/promises';
import { eventually, freePort, TestRedis } from '../../apps/server/src/store/testing/redis-server.ts';
import { redisPid, type Scratch } from '../../apps/server/src/store/testing/stores.ts';
import type { StoreOptions } from '../../apps/server/src/store/store.ts';
import { Brink } from '../support/brink.ts';
import type { Chance } from './chance.ts';
import { CUTS, RedisProxy } from './redis-proxy.ts';

/** Resolves once whatever it broke has been put back, as far as that is not Brink's own job. */
export type Fault = (chance: Chance, pauseMs: number) => Promise<void>;

/** Servers, their store, and what can befall them. */
export interface Rig {
  servers: Brink[];
  store: Partial<StoreOptions>;
  faults: Record<string, Fault>;
}

const CUT_WITHIN_MS = 30_000;

async function pause(signal: (name: NodeJS.Signals) => void, ms: number): Promise<void> {
  signal('SIGSTOP');
  await sleep(ms);
  signal('SIGCONT');
}

function serverFaults(servers: Brink[]): Record<string, Fault> {
  return {
    'kill a server': (chance) => chance.pick(servers).restart(),
    'pause a server': (chance, pauseMs) => {
      const server = chance.pick(servers);
      return pause((name) => server.signal(name), pauseMs);
    },
  };
}

export async function twoServers(scratch: Scratch): Promise<Rig & { proxies: RedisProxy[] }> {
  const redis = scratch.own(await TestRedis.start());
  const proxies = [await RedisProxy.start(redis.port), await RedisProxy.start(redis.port)];
  const servers = await Promise.all(
    proxies.map(async (proxy) =>
      scratch.own(await Brink.start({ redisUrl: scratch.own(proxy).url, port: await freePort() })),
    ),
  );
  const cuts = CUTS.map((how): [string, Fault] => [
    `cut an append: ${how}`,
    async () => {
      const tooLong = sleep(CUT_WITHIN_MS, 'none', { ref: false });
      const cut = await Promise.race([tooLong, ...proxies.map((proxy) => proxy.cutNextAppend(how))]);
      for (const proxy of proxies) proxy.spare();
      if (cut === 'none') throw new Error('No append came that could be cut.');
    },
  ]);
  const faults: Rig['faults'] = {
    ...serverFaults(servers),
    ...Object.fromEntries(cuts),
    'kill Redis': () => redis.restart(),
    'pause Redis': (_, pauseMs) => pause((name) => redis.signal(name), pauseMs),
  };
  return { servers, proxies, faults, store: { redisUrl: redis.url } };
}

export async function privateRedis(scratch: Scratch): Promise<Rig> {
  const brink = scratch.own(await Brink.start());
  const pid = () => redisPid(brink.data);
  const faults: Rig['faults'] = {
    ...serverFaults([brink]),
    async 'kill Redis'() {
      const killed = pid();
      process.kill(killed, 'SIGKILL');
      await eventually(() => {
        if (pid() === killed) throw new Error('The private Redis was not restarted.');
      });
    },
    'pause Redis': (_, pauseMs) => pause((name) => process.kill(pid(), name), pauseMs),
    async 'kill both'() {
      const redis = pid();
      brink.signal('SIGKILL');
      process.kill(redis, 'SIGKILL');
      await brink.restart();
    },
  };
  return { servers: [brink], faults, store: { dataFolder: brink.data } };
}

export async function sqlite(scratch: Scratch): Promise<Rig> {
  const brink = scratch.own(await Brink.start({ env: { PATH: scratch.folder() } }));
  return { servers: [brink], faults: serverFaults([brink]), store: { dataFolder: brink.data } };
}
