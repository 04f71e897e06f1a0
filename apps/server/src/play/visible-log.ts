import type { Entry, LogEntry, Viewer } from '@brink/events';
import { entryFor } from '@brink/rules';
import type { LiveTable } from '../tables/live-table.ts';

/** A page ends early once it holds this many lines, which only crowds of characters reach. */
const MAX_LINES = 50_000;
const BACKWARD_STEP = 100;

async function* newestFirst(table: LiveTable, last: number): AsyncGenerator<Entry[]> {
  for (let end = last; end > 0; end -= BACKWARD_STEP) {
    const after = Math.max(0, end - BACKWARD_STEP);
    yield (await table.log.read(after, end - after)).reverse();
  }
}

/** The first `limit` entries after `after` that the viewer may see or, given `before`, the last ones. Oldest first. */
export async function visibleLog(
  table: LiveTable,
  viewer: Viewer,
  { after, before, limit }: { after?: number; before?: number; limit: number },
): Promise<LogEntry[]> {
  const present = table.state;
  const last = Math.min(present.seq, (before ?? Infinity) - 1);
  const backwards = before !== undefined && after === undefined;
  const entries: LogEntry[] = [];
  let lines = 0;

  reading: for await (const page of backwards
    ? newestFirst(table, last)
    : table.log.pages(after ?? 0, last)) {
    for (const entry of page) {
      const visible = entryFor(entry, viewer, present);
      if (!visible) continue;
      entries.push(visible);
      lines += visible.lines.length;
      if (entries.length >= limit || lines >= MAX_LINES) break reading;
    }
  }
  return backwards ? entries.reverse() : entries;
}
