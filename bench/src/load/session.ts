import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Contender, Server, Table } from '../contenders/contender.ts';
import { percentile } from '../support/statistics.ts';
import type { Options } from '../support/suite.ts';
import { flatOut, steadily } from './pace.ts';

const OPENED_AT_ONCE = 25;

export interface Latency {
  p50: number;
  p99: number;
}

export const usualTables = ({ quick }: Options): number => (quick ? 5 : 50);
export const manyTables = ({ quick }: Options): number => (quick ? 20 : 1000);
export const latencySeconds = ({ quick }: Options): number => (quick ? 1 : 4);
export const commandsPerSecond = ({ quick }: Options): number => (quick ? 100 : 1000);

/** A fresh server with its tables, every socket connected. */
export class Session {
  readonly tables: Table[] = [];

  private constructor(
    readonly server: Server,
    private readonly options: Options,
  ) {}

  /** Whatever `work` gives is returned only if every table's sockets got every result. */
  static async run<Result>(
    contender: Contender,
    tables: number,
    options: Options,
    work: (session: Session) => Promise<Result>,
  ): Promise<Result> {
    const session = new Session(await contender.start(options), options);
    try {
      await session.open(tables);
      const result = await work(session);
      for (const table of session.tables) table.deliveries.verify();
      return result;
    } catch (cause) {
      throw new Error(`The run of ${contender.label} failed.`, { cause });
    } finally {
      for (const table of session.tables) table.close();
      await session.server.stop();
    }
  }

  /** Every contender's compiler gets the same number of commands to learn from. */
  async warmUp(): Promise<void> {
    const commands = this.options.quick ? 100 : 10_000;
    await flatOut(
      this.tables,
      Math.ceil((4 * usualTables(this.options)) / this.tables.length),
      (sent) => sent < commands,
    );
  }

  async latency(name: string): Promise<Latency> {
    const rate = commandsPerSecond(this.options);
    // What the flat-out part left to collect and to flush is not this part's.
    await steadily(this.tables, rate, 0.5);
    const times = await this.profiled(name, () => steadily(this.tables, rate, latencySeconds(this.options)));
    return { p50: percentile(times, 0.5), p99: percentile(times, 0.99) };
  }

  async profiled<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
    const { profile } = this.options;
    const { profiler } = this.server;
    if (!profile || !profiler) return work();
    mkdirSync(profile, { recursive: true });
    await profiler.start();
    const result = await work();
    await profiler.save(join(profile, `${name}.cpuprofile`));
    return result;
  }

  private async open(count: number): Promise<void> {
    while (this.tables.length < count) {
      const length = Math.min(OPENED_AT_ONCE, count - this.tables.length);
      this.tables.push(...(await Promise.all(Array.from({ length }, () => this.server.openTable()))));
    }
  }
}
