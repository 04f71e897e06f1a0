import { setTimeout as sleep } from 'node:timers/promises';

const TICK_MS = 250;
export const PATIENCE_MS = 4000;

export class Silence extends Error {
  constructor() {
    super(`no answer within ${PATIENCE_MS / 1000} seconds`);
  }
}

/**
 * One timer for every call in flight: node-redis's own timeout does not cover a command once it is sent. It counts
 * ticks, not time, so that a pause of this process is not blamed on Redis.
 */
export class Watchdog {
  private ticks = 0;
  /** Each call's `reject`, and the tick at which to use it; oldest first. */
  private readonly calls = new Map<(error: unknown) => void, number>();
  private readonly timer = setInterval(() => this.tick(), TICK_MS).unref();

  watch<Reply>(call: Promise<Reply>): Promise<Reply> {
    return new Promise((resolve, reject) => {
      this.calls.set(reject, this.ticks + PATIENCE_MS / TICK_MS);
      call.then(
        (reply) => {
          this.calls.delete(reject);
          resolve(reply);
        },
        (error: unknown) => {
          this.calls.delete(reject);
          reject(error);
        },
      );
    });
  }

  async idle(): Promise<void> {
    while (this.calls.size > 0) await sleep(5);
  }

  stop(): void {
    clearInterval(this.timer);
    for (const reject of this.calls.keys()) reject(new Error('the store is closed'));
    this.calls.clear();
  }

  private tick(): void {
    this.ticks++;
    for (const [reject, due] of this.calls) {
      if (due > this.ticks) return;
      this.calls.delete(reject);
      reject(new Silence());
    }
  }
}
