import { brink } from '../contenders/brink.ts';
import { SOCKETS } from '../load/deliveries.ts';
import { steadily } from '../load/pace.ts';
import { redisUsage } from '../load/redis-usage.ts';
import { commandsPerSecond, manyTables, Session, usualTables } from '../load/session.ts';
import { atMost } from '../support/report.ts';
import { median } from '../support/statistics.ts';
import { progress, type Suite } from '../support/suite.ts';
import { usageOf } from '../support/usage.ts';
import { interleave } from './rounds.ts';

const MOST_MB = 500;
/** A garbage-collected heap wanders by about this much without leaking. */
const FLAT = 1.1;
const SAMPLES = 20;

async function residentMb({ server }: Session): Promise<Record<'serverMb' | 'redisMb', number>> {
  const [own, redis] = await Promise.all([usageOf(server.pid), redisUsage(server.redis)]);
  return { serverMb: own.residentBytes / 1e6, redisMb: redis.residentBytes / 1e6 };
}

export const scale: Suite = async (options) => {
  const sizes = [usualTables(options), manyTables(options)].map((tables) => ({
    tables,
    label: `Brink, ${tables} tables`,
  }));
  const results = await interleave(sizes, options, ({ tables }, round) =>
    Session.run(brink, tables, options, async (session) => {
      await session.warmUp();
      const warm = await residentMb(session);
      const times = await session.latency(`scale-${tables}-${round}`);
      const { serverMb, redisMb } = await residentMb(session);
      return { ...times, serverMb: Math.max(warm.serverMb, serverMb), redisMb };
    }),
  );
  const [few, many] = [...results.values()];
  return {
    tables: [
      {
        title: `One Brink process, ${commandsPerSecond(options)} commands a second in all`,
        columns: ['tables', 'sockets', 'p50, ms', 'p99, ms', 'server, resident MB', 'Redis, resident MB'],
        rows: [...results].map(([{ tables }, { p50, p99, serverMb, redisMb }]) => [
          tables,
          tables * SOCKETS,
          p50,
          p99,
          serverMb,
          redisMb,
        ]),
      },
    ],
    goals: [
      atMost(`server's resident MB at ${manyTables(options)} tables`, many!.serverMb, MOST_MB),
      atMost(`p99, ${manyTables(options)} tables ÷ ${usualTables(options)}`, many!.p99 / few!.p99, 5),
    ],
  };
};

/** One long run, whatever `--rounds` says. Redis holds the log, so it is meant to grow. */
export const memory: Suite = (options) =>
  Session.run(brink, manyTables(options), options, async (session) => {
    const seconds = (options.quick ? 4 : 600) / SAMPLES;
    const rows: [second: number, serverMb: number, redisMb: number][] = [];
    await session.warmUp();
    while (rows.length < SAMPLES) {
      await steadily(session.tables, commandsPerSecond(options), seconds);
      const { serverMb, redisMb } = await residentMb(session);
      rows.push([(rows.length + 1) * seconds, serverMb, redisMb]);
      progress(`sample ${rows.length} of ${SAMPLES}: ${Math.round(serverMb)} MB`);
    }
    const sizes = rows.map(([, serverMb]) => serverMb);
    const fifth = (nth: number): number =>
      median(sizes.slice(((nth - 1) * SAMPLES) / 5, (nth * SAMPLES) / 5));
    return {
      tables: [
        {
          title: `Brink, ${manyTables(options)} tables, ${commandsPerSecond(options)} commands a second in all`,
          columns: ['seconds', 'server, resident MB', 'Redis, resident MB'],
          rows,
        },
      ],
      goals: [
        atMost("server's resident MB, at its highest", Math.max(...sizes), MOST_MB),
        atMost("server's resident MB, last fifth of the run ÷ second fifth", fifth(5) / fifth(2), FLAT),
      ],
    };
  });
