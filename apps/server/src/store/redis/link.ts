import { setTimeout as sleep } from 'node:timers/promises';
import type { Message } from '@brink/events';
import { Refusal } from '@brink/rules/words';
import { m } from '../../messages.ts';
import { causeOf } from '../failures.ts';
import { PATIENCE_MS, Silence, Watchdog } from './watchdog.ts';
import type { Wire } from './wire.ts';

/** Makes a wire that is not yet connected. */
export type Dial = () => Wire;

const RETRY_MS = 100;
/** The least time between replacements of a wire that partly works. */
const RENEWAL_MS = 1000;
const HEARTBEAT_MS = 5000;

const EXPLANATIONS: [RegExp, Message][] = [
  [/\bOOM\b/, m('server.redis.full')],
  [/\bREADONLY\b/, m('server.redis.read-only')],
  [/\bMISCONF\b/, m('server.redis.cannot-write')],
  [/\bLOADING\b/, m('server.redis.loading')],
];

/** Keeps a working wire to Redis, and turns every failure into a Refusal within seconds. */
export class Link {
  /** Called when what happened in Redis meanwhile is not known. */
  onGap: () => void = () => {};
  wire: Wire | null = null;
  private cause: unknown;
  private closed = false;
  private redialling = false;
  private wanted = false;
  private connectedAt = 0;
  private readonly wires = new Set<Wire>();
  private readonly watchdog = new Watchdog();
  /** A connection that died silently would otherwise leave an idle server deaf. */
  private readonly heartbeat = setInterval(() => {
    this.call(async (wire) => Promise.all((await wire.primaries()).map((send) => send(['PING'])))).catch(
      () => {},
    );
  }, HEARTBEAT_MS).unref();

  constructor(
    private readonly dial: Dial,
    private readonly warn: (message: string) => void,
  ) {}

  async connect(): Promise<void> {
    const wire = this.dial();
    this.wires.add(wire);
    try {
      const events = { lost: (error: unknown) => this.lose(wire, error), frayed: () => this.renew(wire) };
      await this.watchdog.watch(wire.connect(events));
      if (this.closed) throw this.cause;
    } catch (error) {
      this.discard(wire);
      throw error;
    }
    const old = this.wire;
    if (old) setTimeout(() => this.discard(old), PATIENCE_MS).unref();
    this.wire = wire;
    this.connectedAt = performance.now();
    this.onGap();
  }

  async call<Reply>(work: (wire: Wire) => Promise<Reply>): Promise<Reply> {
    const { wire } = this;
    if (!wire) throw this.refusalFor(this.cause);
    try {
      return await this.watchdog.watch(work(wire));
    } catch (error) {
      if (error instanceof Silence) {
        if (wire.cluster) this.renew(wire);
        else this.lose(wire, error);
      }
      throw this.refusalFor(error);
    }
  }

  /** Also looks for Redis afresh when the failure suggests that another server has taken over. */
  refusalFor(error: unknown): Refusal {
    if (error instanceof Silence)
      return new Refusal('unavailable', m('server.redis.silent', { seconds: PATIENCE_MS / 1000 }));
    const cause = causeOf(error);
    if (/\bWRONGTYPE\b/.test(cause)) {
      return new Refusal('damaged', m('server.redis.overwritten'));
    }
    if (/\bREADONLY\b/.test(cause)) this.renew(this.wire);
    const explanation = EXPLANATIONS.find(([pattern]) => pattern.test(cause))?.[1];
    return new Refusal('unavailable', explanation ?? m('server.redis.unavailable', { cause }));
  }

  /** Replaces the wire, if it is still the one in use. It serves until the new one is ready. */
  renew(wire: Wire | null): void {
    if (wire !== this.wire) return;
    this.wanted = true;
    if (!this.redialling) void this.redial();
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
    this.renew(null);
  }

  private async redial(): Promise<void> {
    this.redialling = true;
    while (this.wanted && !this.closed) {
      const early = this.connectedAt + RENEWAL_MS - performance.now();
      if (this.wire && early > 0) await sleep(early, null, { ref: false });
      if (this.closed) break;
      const wasLost = !this.wire;
      this.wanted = false;
      try {
        await this.connect();
        if (wasLost) this.warn('Redis is back.');
      } catch (error) {
        if (!this.closed) this.cause = error;
        this.wanted = true;
        await sleep(RETRY_MS);
      }
    }
    this.redialling = false;
  }

  private discard(wire: Wire): void {
    if (this.wires.delete(wire)) wire.destroy();
  }
}
