import type { Refusal } from '@brink/rules/words';
import { isOutage } from '../operations/failures.ts';

/** Runs one table's work in turn. */
export class SerialQueue {
  length = 0;
  private tail: Promise<void> = Promise.resolve();
  private lastOutage: Refusal | null = null;
  private outages = 0;

  /** When the store fails one job, those already waiting fail with it, rather than each waiting out its own timeout. */
  run<T>(job: () => Promise<T>): Promise<T> {
    const outages = this.outages;
    this.length += 1;
    const result = this.tail.then(() => (this.outages === outages ? job() : Promise.reject(this.lastOutage)));
    this.tail = result.then(this.finished, (error: unknown) => {
      if (this.outages === outages && isOutage(error)) {
        this.outages += 1;
        this.lastOutage = error;
      }
      this.finished();
    });
    return result;
  }

  async drained(): Promise<void> {
    while (this.length > 0) await this.tail;
  }

  private readonly finished = (): void => {
    this.length -= 1;
  };
}
