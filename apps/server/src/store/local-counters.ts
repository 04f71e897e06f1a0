const FIRST_SWEEP = 1024;

/** The counters of a store that only one server uses. They need not outlive it. */
export class LocalCounters {
  private readonly counters = new Map<string, { total: number; ends: number }>();
  private sweepAt = FIRST_SWEEP;

  count(name: string, amount: number, windowMs: number): { total: number; msLeft: number } {
    const now = Math.floor(performance.now());
    let counter = this.counters.get(name);
    if (!counter || counter.ends <= now) {
      if (this.counters.size >= this.sweepAt) this.sweep(now);
      counter = { total: 0, ends: now + windowMs };
      this.counters.set(name, counter);
    }
    counter.total += amount;
    return { total: counter.total, msLeft: counter.ends - now };
  }

  private sweep(now: number): void {
    for (const [name, { ends }] of this.counters) if (ends <= now) this.counters.delete(name);
    this.sweepAt = Math.max(FIRST_SWEEP, this.counters.size * 2);
  }
}
