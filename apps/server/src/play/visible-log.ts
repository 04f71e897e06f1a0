import type { LogEntry } from '@brink/events';
import { type Reader, Story } from '@brink/rules';
import type { LiveTable } from '../tables/live-table.ts';

/** A page ends early once it holds this many lines, which only crowds of characters reach. */
const MAX_LINES = 50_000;

/**
 * The first `limit` entries after `after` that the reader may see or, given `before`, the last ones. Oldest first.
 * With `at`, the log ends there, and reads as it did then.
 */
export async function visibleLog(
  table: LiveTable,
  reader: Reader,
  { after, before, at, limit }: { after?: number; before?: number; at?: number; limit: number },
): Promise<LogEntry[]> {
  const story = new Story(table.state, table.log, reader, Math.min(at ?? Infinity, table.state.seq));
  const last = (before ?? Infinity) - 1;
  const backwards = before !== undefined && after === undefined;
  const entries: LogEntry[] = [];
  let lines = 0;

  reading: for await (const page of backwards ? story.pagesBack(last) : story.pages((after ?? 0) + 1, last)) {
    for (const { shown: visible } of page) {
      if (!visible) continue;
      entries.push(visible);
      lines += visible.lines.length;
      if (entries.length >= limit || lines >= MAX_LINES) break reading;
    }
  }
  return backwards ? entries.reverse() : entries;
}
