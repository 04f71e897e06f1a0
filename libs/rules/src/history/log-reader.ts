import type { Entry, TableState } from '@brink/events';
import { Refusal } from '../words/refusal.ts';
import { m } from './messages.ts';

/** A table's past. Both calls let other work run, so that a long undo stalls no other table. */
export interface LogReader {
  stateAt(seq: number): Promise<TableState>;
  read(after: number, limit: number): Promise<Entry[]>;
}

/** Other tables wait while a page is worked on, and one entry for a crowd holds as many events as a hundred others. */
export const PAGE = { first: 4, mostEntries: 100, events: 600 } as const;

function sizeAfter(page: Entry[]): number {
  const events = page.reduce(
    (sum, entry) => sum + entry.told.length + entry.changes.length + (entry.retellings?.length ?? 0),
    1,
  );
  const fitting = Math.floor((PAGE.events * page.length) / events);
  // A few light entries say little of what lies beyond them.
  return Math.max(1, Math.min(PAGE.mostEntries, 4 * page.length, fitting));
}

export async function entryAt(
  log: LogReader,
  { seq: head }: TableState,
  seq: number,
  field: string,
): Promise<Entry> {
  const [entry] = seq <= head ? await log.read(seq - 1, 1) : [];
  if (!entry) throw new Refusal('not_found', m('refusal.no-entry', { field, seq, head }));
  return entry;
}

export async function* pagesBetween(log: LogReader, first: number, last: number): AsyncGenerator<Entry[]> {
  for (let after = first - 1, size: number = PAGE.first; after < last;) {
    const page = await log.read(after, Math.min(size, last - after));
    after += size;
    size = sizeAfter(page);
    yield page;
  }
}

/** Each page is newest first too. */
export async function* pagesBackFrom(log: LogReader, last: number): AsyncGenerator<Entry[]> {
  for (let end = last, size: number = PAGE.first; end > 0;) {
    const page = await log.read(Math.max(0, end - size), Math.min(size, end));
    end -= size;
    size = sizeAfter(page);
    yield page.toReversed();
  }
}

export async function* backwardsFrom(log: LogReader, last: number): AsyncGenerator<Entry> {
  for await (const page of pagesBackFrom(log, last)) yield* page;
}
