import type { Append, Appended } from './store.ts';

export interface WaitingAppend {
  append: Append;
  resolve(appended: Appended): void;
  reject(refusal: unknown): void;
}

/** Bounds how long one batch holds the store, and stays under what Lua can unpack. */
const LARGEST_BATCH = 500;

/** Gathers the appends of one turn of the event loop, or of one wait for the disk, so that they share a call and an fsync. */
export class Gathering {
  private waiting: WaitingAppend[] = [];
  private underWay = 0;

  /** `write` settles every append that it is given, and never fails. While a promise that it returns is pending, others gather. */
  constructor(private readonly write: (batch: WaitingAppend[]) => Promise<void> | void) {}

  add(append: Append): Promise<Appended> {
    return new Promise((resolve, reject) => {
      if (this.waiting.push({ append, resolve, reject }) === 1 && !this.underWay) setImmediate(this.flush);
    });
  }

  readonly flush = (): void => {
    while (this.waiting.length > 0) {
      const writing = this.write(this.waiting.splice(0, LARGEST_BATCH));
      if (!writing) continue;
      this.underWay++;
      void writing.then(this.written);
    }
  };

  private readonly written = (): void => {
    if (--this.underWay === 0) this.flush();
  };
}
