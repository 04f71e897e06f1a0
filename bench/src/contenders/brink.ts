import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Brink } from '../../../tests/support/brink.ts';
import { openBrinkTable, type Route } from './brink-table.ts';
import type { Contender } from './contender.ts';
import { Profiler } from './profiler.ts';

function brinkWith(name: string, label: string, store: 'redis' | 'sqlite', route: Route): Contender {
  return {
    name,
    label,
    async start({ profile }) {
      const folder = mkdtempSync(join(tmpdir(), 'brink-bench-'));
      const data = join(folder, 'data');
      const profiler = profile ? new Profiler(folder, () => server.signal('SIGUSR2')) : undefined;
      // Brink takes SQLite when it finds no Redis on the PATH.
      const PATH = store === 'sqlite' ? folder : process.env.PATH;
      const server: Brink = await Brink.start({
        data,
        env: { NODE_ENV: 'production', PATH, ...profiler?.environment },
      });
      const stop = (): Promise<void> => server.stop().then(() => rmSync(folder, { recursive: true }));
      const redis = join(data, 'redis', 'redis.sock');
      if (existsSync(redis) !== (store === 'redis')) {
        await stop();
        throw new Error(`Brink did not start on ${store}.`);
      }
      return {
        pid: server.pid,
        redis: store === 'redis' ? redis : undefined,
        profiler,
        openTable: () => openBrinkTable(server, route),
        stop,
      };
    },
  };
}

export const brink = brinkWith('brink', 'Brink', 'redis', 'socket');
export const brinkOverHttp = brinkWith('brink-http', 'Brink, commands over HTTP', 'redis', 'http');
export const brinkOnSqlite = brinkWith('brink-sqlite', 'Brink, on SQLite', 'sqlite', 'socket');
