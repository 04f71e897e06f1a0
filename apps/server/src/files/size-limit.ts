import type { Message } from '@brink/events';
import { Refusal } from '@brink/rules/words';

export const MEGABYTE = 1024 * 1024;

export type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** A kind of file, and how large one may be. */
export interface FileLimit {
  megabytes: number;
  tooLarge(megabytes: number): Message;
}

export function refuseOversize(bytes: number, { megabytes, tooLarge }: FileLimit): void {
  if (bytes > megabytes * MEGABYTE) throw new Refusal('over_limit', tooLarge(megabytes));
}

export async function* withinLimit(bytes: Bytes, limit: FileLimit): AsyncGenerator<Uint8Array> {
  let size = 0;
  for await (const chunk of bytes) {
    refuseOversize((size += chunk.length), limit);
    yield chunk;
  }
}
