import { type Entry, Refusal, type TableState } from '@brink/events';

/** A table's past. Both calls let other work run, so that a long undo stalls no other table. */
export interface LogReader {
  stateAt(seq: number): Promise<TableState>;
  read(after: number, limit: number): Promise<Entry[]>;
}

const PAGE = 200;

export async function entryAt(
  log: LogReader,
  { seq: head }: TableState,
  seq: number,
  field: string,
): Promise<Entry> {
  const [entry] = seq <= head ? await log.read(seq - 1, 1) : [];
  if (!entry) throw new Refusal('not_found', `${field}: there is no entry ${seq}; the log ends at ${head}`);
  return entry;
}

export async function* pagesBetween(log: LogReader, first: number, last: number): AsyncGenerator<Entry[]> {
  for (let after = first - 1; after < last; after += PAGE)
    yield await log.read(after, Math.min(PAGE, last - after));
}

/** Starts with small pages, as what is wanted is nearly always among the last few. */
export async function* backwardsFrom(log: LogReader, last: number): AsyncGenerator<Entry> {
  for (let end = last, size = 16; end > 0; end -= size, size = PAGE) {
    yield* (await log.read(Math.max(0, end - size), Math.min(size, end))).toReversed();
  }
}
