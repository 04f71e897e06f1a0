import type { Append, Appended } from './store.ts';

export interface WaitingAppend {
  append: Append;
  resolve(appended: Appended): void;
  reject(refusal: unknown): void;
}

/** Bounds how long one batch holds the store, and stays under what Lua can unpack. */
const LARGEST_BATCH = 500;

/** Gathers the appends of one turn of the event loop, so that they share a call and an fsync. */
export class Gathering {
  private waiting: WaitingAppend[] = [];

  /** `write` settles every append that it is given, and never throws. */
  constructor(private readonly write: (batch: WaitingAppend[]) => void) {}

  add(append: Append): Promise<Appended> {
    return new Promise((resolve, reject) => {
      if (this.waiting.push({ append, resolve, reject }) === 1) setImmediate(this.flush);
    });
  }

  readonly flush = (): void => {
    while (this.waiting.length > 0) this.write(this.waiting.splice(0, LARGEST_BATCH));
  };
}
