import type { LogEntry } from '@brink/events';
import { entryFor, pagesBackFrom, type Reader } from '@brink/rules';
import type { LiveTable } from '../tables/live-table.ts';

/** A page ends early once it holds this many lines, which only crowds of characters reach. */
const MAX_LINES = 50_000;

/** The first `limit` entries after `after` that the reader may see or, given `before`, the last ones. Oldest first. */
export async function visibleLog(
  table: LiveTable,
  reader: Reader,
  { after, before, limit }: { after?: number; before?: number; limit: number },
): Promise<LogEntry[]> {
  const present = table.state;
  const last = Math.min(present.seq, (before ?? Infinity) - 1);
  const backwards = before !== undefined && after === undefined;
  const entries: LogEntry[] = [];
  let lines = 0;

  reading: for await (const page of backwards
    ? pagesBackFrom(table.log, last)
    : table.log.pages(after ?? 0, last)) {
    for (const entry of page) {
      const visible = entryFor(entry, reader, present);
      if (!visible) continue;
      entries.push(visible);
      lines += visible.lines.length;
      if (entries.length >= limit || lines >= MAX_LINES) break reading;
    }
  }
  return backwards ? entries.reverse() : entries;
}
