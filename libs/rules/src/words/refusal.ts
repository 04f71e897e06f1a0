import type { Message, RefusalCode, Refused } from '@brink/events';
import { ENGLISH, type Language } from './language.ts';
import { plainFault } from './plain-fault.ts';
import { word } from './word.ts';

/** Thrown wherever something is turned down. Nothing has been written, and the reason is fit to show. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    readonly reason: Message,
  ) {
    super(word(reason, ENGLISH));
  }

  toAck(language: Language = ENGLISH): Refused {
    const error = { code: this.code, message: word(this.reason, language) };
    const plain = word(plainFault(this.reason), language);
    return { ok: false, error: plain === error.message ? error : { ...error, plain } };
  }
}
