import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Config, STORE } from '../app/config.ts';
import type { Store } from '../store/store.ts';
import { Allowance, Bucket, type Pace } from './allowance.ts';

const BURST_SECONDS = 10;
const FAILED_KEYS: Pace = { perSecond: 1, burst: 60 };
/** Room for dragging through a replay. */
const VISITS: Pace = { perSecond: 100, burst: 500 };
/** A whole party shares the room's address. */
const JOINS: Pace = { perSecond: 0.5, burst: 40 };
/** A socket that sends this many times its seat's limit is flooding. */
const FLOOD_FACTOR = 5;

@Injectable()
export class RateLimits implements OnModuleDestroy {
  /** For each seat of each table. */
  readonly commands: Allowance;
  /** Handshakes, and requests other than commands, for each key at each address. */
  readonly visits: Allowance;
  /** For each address. */
  readonly failedKeys: Allowance;
  /** For each address at each table. */
  readonly joins: Allowance;
  private readonly perSecond: number;
  private readonly sweep = setInterval(() => {
    for (const allowance of [this.commands, this.visits, this.failedKeys, this.joins])
      allowance.forgetRested();
  }, 30_000).unref();

  constructor({ rateLimit }: Config, @Inject(STORE) store: Store) {
    const allow = (name: string, pace: Pace): Allowance =>
      new Allowance(name, rateLimit ? pace : null, store);
    this.perSecond = rateLimit;
    this.commands = allow('commands', { perSecond: rateLimit, burst: rateLimit * BURST_SECONDS });
    this.visits = allow('visits', VISITS);
    this.failedKeys = allow('failed-keys', FAILED_KEYS);
    this.joins = allow('joins', JOINS);
  }

  /** For all that one socket sends. */
  floodBucket(): Bucket | null {
    const perSecond = this.perSecond * FLOOD_FACTOR;
    return perSecond ? new Bucket({ perSecond, burst: perSecond * BURST_SECONDS }) : null;
  }

  onModuleDestroy(): void {
    clearInterval(this.sweep);
  }
}
