import type { RefusalCode, Refused } from './refused.ts';

/** Thrown wherever something is turned down. Nothing has been written, and the message is fit to show. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string,
  ) {
    super(message);
  }

  toAck(): Refused {
    return { ok: false, error: { code: this.code, message: this.message } };
  }
}
