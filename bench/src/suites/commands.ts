import { boardgame, boardgameShipped } from '../contenders/boardgame.ts';
import { brink } from '../contenders/brink.ts';
import { colyseus, colyseusTuned } from '../contenders/colyseus.ts';
import type { Contender } from '../contenders/contender.ts';
import { floor } from '../contenders/floor.ts';
import { chosenContenders } from '../contenders/index.ts';
import { diskAlone } from '../load/disk.ts';
import { flatOut } from '../load/pace.ts';
import { redisUsage } from '../load/redis-usage.ts';
import { commandsPerSecond, type Latency, latencySeconds, Session, usualTables } from '../load/session.ts';
import { atLeast, atMost, type Goal, reported } from '../support/report.ts';
import type { Options, Suite } from '../support/suite.ts';
import { usageOf } from '../support/usage.ts';
import { interleave } from './rounds.ts';

/** CPU is in µs for each command. */
type Cost = Record<'server' | 'redis' | 'total' | 'perSecond', number>;
type Figures = Cost & Latency;
type Entrant = Contender | typeof DISK;
type Results = Map<Entrant, Figures>;

const DISK = { label: 'the disk alone: one append and fdatasync' };

async function measureCost({ server, tables }: Session, seconds: number): Promise<Cost> {
  const redisBefore = await redisUsage(server.redis);
  const before = await usageOf(server.pid);
  const start = performance.now();
  const commands = await flatOut(tables, 1, () => performance.now() - start < seconds * 1000);
  const perSecond = (1000 * commands) / (performance.now() - start);
  const own = (1000 * ((await usageOf(server.pid)).cpuMs - before.cpuMs)) / commands;
  const redis = (1000 * ((await redisUsage(server.redis)).cpuMs - redisBefore.cpuMs)) / commands;
  return { server: own, redis, total: own + redis, perSecond };
}

function measure(contender: Contender, round: number, options: Options): Promise<Figures> {
  return Session.run(contender, usualTables(options), options, async (session) => {
    const name = `${contender.name}-${round}`;
    await session.warmUp();
    const cost = options.suites.includes('cpu')
      ? await session.profiled(`cpu-${name}`, () => measureCost(session, options.quick ? 0.5 : 3))
      : null;
    const times = options.suites.includes('latency') ? await session.latency(`latency-${name}`) : null;
    // Each suite reads only its own figures.
    return { ...cost, ...times } as Figures;
  });
}

let measured: Promise<Results> | undefined;

/** The two suites share their servers, since starting and warming one takes as long as measuring it. */
function resultsFor(options: Options): Promise<Results> {
  const entrants = [...chosenContenders(options), ...(options.suites.includes('latency') ? [DISK] : [])];
  return (measured ??= interleave<Entrant, keyof Figures>(entrants, options, (entrant, round) =>
    'start' in entrant
      ? measure(entrant, round, options)
      : (diskAlone(commandsPerSecond(options), latencySeconds(options)) as Promise<Figures>),
  ));
}

/** No goal, if `--only` left either side out. */
function compare(
  results: Results,
  figure: keyof Figures,
  pair: [Entrant, Entrant],
  judge: (ratio: number) => Goal,
): Goal[] {
  const [above, below] = pair.map((entrant) => results.get(entrant));
  return above && below ? [judge(above[figure] / below[figure])] : [];
}

export const cpu: Suite = async (options) => {
  const results = await resultsFor(options);
  return {
    tables: [
      {
        title: `CPU for each command, ${usualTables(options)} tables flat out`,
        columns: ['', 'server, µs', 'Redis, µs', 'together, µs', 'commands a second'],
        rows: [...results]
          .filter(([entrant]) => entrant !== DISK)
          .map(([{ label }, { server, redis, total, perSecond }]) => [
            label,
            server,
            redis || null,
            total,
            perSecond,
          ]),
      },
    ],
    goals: [
      ...compare(results, 'total', [brink, boardgame], (ratio) =>
        atMost('CPU, Brink ÷ boardgame.io', ratio, 0.5),
      ),
      ...compare(results, 'total', [brink, floor], (ratio) => reported('CPU, Brink ÷ the floor', ratio)),
      ...compare(results, 'total', [brink, colyseusTuned], (ratio) =>
        reported('CPU, Brink ÷ Colyseus patching after each command', ratio),
      ),
    ],
  };
};

export const latency: Suite = async (options) => {
  const results = await resultsFor(options);
  return {
    tables: [
      {
        title: `From a command to the last of six sockets, ${usualTables(options)} tables, ${commandsPerSecond(options)} commands a second`,
        columns: ['', 'p50, ms', 'p99, ms'],
        rows: [...results].map(([{ label }, { p50, p99 }]) => [label, p50, p99]),
      },
    ],
    goals: [
      ...compare(results, 'p50', [colyseus, brink], (ratio) =>
        atLeast('p50, Colyseus as shipped ÷ Brink', ratio, 20),
      ),
      ...compare(results, 'p99', [brink, boardgame], (ratio) =>
        atMost('p99, Brink ÷ boardgame.io', ratio, 0.5),
      ),
      ...compare(results, 'p99', [brink, boardgameShipped], (ratio) =>
        reported('p99, Brink ÷ boardgame.io as shipped', ratio),
      ),
      ...compare(results, 'p99', [DISK, boardgame], (ratio) =>
        reported('p99, the disk alone ÷ boardgame.io', ratio),
      ),
    ],
  };
};
