import type { Deliveries } from '../load/deliveries.ts';
import type { LeanSocket } from '../load/lean-socket.ts';
import type { Options } from '../support/suite.ts';
import type { Profiler } from './profiler.ts';

/** A Keeper, four players and a screen. */
export interface Table {
  deliveries: Deliveries;
  /** Calls a sanity check on the next character, and resolves when the last of the six sockets has its result. */
  check(): Promise<void>;
  /** Connects one more screen, and resolves once it has the table as it now stands. */
  join?(): Promise<LeanSocket>;
  close(): void;
}

export interface Server {
  pid: number;
  /** The unix socket of its Redis. */
  redis?: string;
  profiler?: Profiler;
  openTable(): Promise<Table>;
  stop(): Promise<void>;
}

export interface Contender {
  /** For `--only`. */
  name: string;
  label: string;
  start(options: Options): Promise<Server>;
}
