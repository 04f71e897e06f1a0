import type { Store } from '../store/store.ts';

export interface Pace {
  perSecond: number;
  burst: number;
}

/** A token bucket. */
export class Bucket {
  private tokens: number;
  private filledAt = performance.now();

  constructor(private readonly pace: Pace) {
    this.tokens = pace.burst;
  }

  get full(): boolean {
    return this.refill() >= this.pace.burst;
  }

  take(): boolean {
    if (this.refill() < 1) return false;
    this.tokens -= 1;
    return true;
  }

  holdAtMost(tokens: number): void {
    this.tokens = Math.min(this.refill(), tokens);
  }

  private refill(): number {
    const now = performance.now();
    this.tokens = Math.min(
      this.pace.burst,
      this.tokens + ((now - this.filledAt) / 1000) * this.pace.perSecond,
    );
    this.filledAt = now;
    return this.tokens;
  }
}

const SHARED_WINDOW_MS = 60_000;
const REPORTS_PER_BURST = 10;

/**
 * A rate limit for each of many takers, held across servers without waiting on the store: a server decides from its
 * own bucket, and now and then adds what was taken to a shared count, which tells it how much can really be left.
 */
export class Allowance {
  private readonly takers = new Map<string, { bucket: Bucket; unreported: number }>();

  /** With no `pace`, there is no limit. */
  constructor(
    private readonly name: string,
    private readonly pace: Pace | null,
    private readonly counts: Pick<Store, 'count'>,
  ) {}

  take(who: string): boolean {
    const { pace } = this;
    if (!pace) return true;
    let taker = this.takers.get(who);
    if (!taker) this.takers.set(who, (taker = { bucket: new Bucket(pace), unreported: 0 }));
    if (!taker.bucket.take()) return false;
    if (++taker.unreported >= pace.burst / REPORTS_PER_BURST) {
      void this.report(who, taker.bucket, taker.unreported, pace);
      taker.unreported = 0;
    }
    return true;
  }

  forgetRested(): void {
    for (const [who, { bucket }] of this.takers) if (bucket.full) this.takers.delete(who);
  }

  private async report(who: string, bucket: Bucket, taken: number, pace: Pace): Promise<void> {
    // While the store is down, this server's own bucket is the limit.
    const count = await this.counts.count(`${this.name}:${who}`, taken, SHARED_WINDOW_MS).catch(() => null);
    if (!count) return;
    const earned = ((SHARED_WINDOW_MS - count.msLeft) / 1000) * pace.perSecond;
    // The window's first report holds what was taken before it began, so one report's worth is let off.
    bucket.holdAtMost(pace.burst + earned + taken - count.total);
  }
}
