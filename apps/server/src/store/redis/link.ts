import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '@brink/events';
import { causeOf } from '../failures.ts';
import { PROBE } from './layout.ts';
import { PATIENCE_MS, Silence, Watchdog } from './watchdog.ts';
import type { Wire } from './wire.ts';

/** Makes a wire that is not yet connected. */
export type Dial = () => Wire;

const RETRY_MS = 100;
const HEARTBEAT_MS = 5000;

const EXPLANATIONS: [RegExp, string][] = [
  [/\bOOM\b/, 'Redis is full: raise its maxmemory, or delete a table'],
  [/\bREADONLY\b/, 'Redis is read-only'],
  [/\bMISCONF\b/, 'Redis cannot write to its disk'],
  [/\bLOADING\b/, 'Redis is still loading its data'],
];

/** Keeps a working wire to Redis, and turns every failure into a Refusal within seconds. */
export class Link {
  /** Called when what happened in Redis meanwhile is not known. */
  onGap: () => void = () => {};
  wire: Wire | null = null;
  private cause: unknown;
  private closed = false;
  private redialling = false;
  private redialledAt = -Infinity;
  private readonly wires = new Set<Wire>();
  private readonly watchdog = new Watchdog();
  /** A connection that died silently would otherwise leave an idle server deaf. */
  private readonly heartbeat = setInterval(() => {
    this.call((wire) => wire.send(PROBE, ['EXISTS', PROBE])).catch(() => {});
  }, HEARTBEAT_MS).unref();

  constructor(
    private readonly dial: Dial,
    private readonly warn: (message: string) => void,
  ) {}

  async connect(): Promise<void> {
    const wire = this.dial();
    this.wires.add(wire);
    try {
      const events = { lost: (error: unknown) => this.lose(wire, error), rejoined: () => this.onGap() };
      await this.watchdog.watch(wire.connect(events));
      await this.watchdog.watch(wire.send(PROBE, ['EXISTS', PROBE]));
      if (this.closed) throw this.cause;
    } catch (error) {
      this.discard(wire);
      throw error;
    }
    const old = this.wire;
    if (old) setTimeout(() => this.discard(old), PATIENCE_MS).unref();
    this.wire = wire;
    this.onGap();
  }

  async call<Reply>(work: (wire: Wire) => Promise<Reply>): Promise<Reply> {
    const { wire } = this;
    if (!wire) throw this.refusalFor(this.cause);
    try {
      return await this.watchdog.watch(work(wire));
    } catch (error) {
      if (error instanceof Silence && !wire.cluster) this.lose(wire, error);
      throw this.refusalFor(error);
    }
  }

  /** Also looks for Redis afresh when the failure suggests that another server has taken over. */
  refusalFor(error: unknown): Refusal {
    const cause = causeOf(error);
    if (/\bWRONGTYPE\b/.test(cause)) {
      return new Refusal('damaged', "Something other than Brink has overwritten this table's data in Redis.");
    }
    const moved = error instanceof Silence || /\bREADONLY\b/.test(cause);
    if (moved && performance.now() > this.redialledAt + PATIENCE_MS) void this.redial();
    const explanation = EXPLANATIONS.find(([pattern]) => pattern.test(cause))?.[1];
    return new Refusal('unavailable', `${explanation ?? `Redis is unavailable (${cause})`}.`);
  }

  /** Lets the calls in flight finish. */
  async close(): Promise<void> {
    const connected = this.wire !== null;
    this.closed = true;
    this.wire = null;
    this.cause = new Error('the store is closed');
    clearInterval(this.heartbeat);
    if (connected) await this.watchdog.idle();
    this.watchdog.stop();
    for (const wire of this.wires) this.discard(wire);
  }

  private lose(wire: Wire, error: unknown): void {
    if (wire !== this.wire) return;
    this.wire = null;
    this.cause = error;
    this.discard(wire);
    this.warn(`Lost Redis (${causeOf(error)}). Commands are refused until it is back.`);
    void this.redial();
  }

  private async redial(): Promise<void> {
    if (this.redialling) return;
    this.redialling = true;
    while (!this.closed) {
      try {
        const wasLost = !this.wire;
        await this.connect();
        if (wasLost) this.warn('Redis is back.');
        if (this.wire) break;
      } catch (error) {
        if (!this.closed) this.cause = error;
        await sleep(RETRY_MS);
      }
    }
    this.redialledAt = performance.now();
    this.redialling = false;
  }

  private discard(wire: Wire): void {
    if (this.wires.delete(wire)) wire.destroy();
  }
}
