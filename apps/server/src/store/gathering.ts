import type { Append, Appended } from './store.ts';

export interface WaitingAppend {
  append: Append;
  resolve(appended: Appended): void;
  reject(refusal: unknown): void;
}

/** Bounds how long one batch holds the store, and stays under what Lua can unpack. */
const LARGEST_BATCH = 500;
/** With fewer appends than this under way, the store is not busy, and holding the next one back would only delay it. */
export const BUSY = 4;

/** Gathers the appends of one turn of the event loop, or of one wait for a busy store, so that they share a call and an fsync. */
export class Gathering {
  private waiting: WaitingAppend[] = [];
  private underWay = 0;

  /** `write` settles every append that it is given, and never fails. They are under way while a promise that it returns is pending. */
  constructor(private readonly write: (batch: WaitingAppend[]) => Promise<void> | void) {}

  add(append: Append): Promise<Appended> {
    return new Promise((resolve, reject) => {
      const first = this.waiting.push({ append, resolve, reject }) === 1;
      if (first && this.underWay < BUSY) setImmediate(this.flush);
    });
  }

  readonly flush = (): void => {
    while (this.waiting.length > 0) {
      const batch = this.waiting.splice(0, LARGEST_BATCH);
      const writing = this.write(batch);
      if (!writing) continue;
      this.underWay += batch.length;
      void writing.then(() => this.written(batch.length));
    }
  };

  private written(appends: number): void {
    this.underWay -= appends;
    if (this.underWay < BUSY) this.flush();
  }
}
