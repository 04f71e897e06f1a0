import type { LogEntry, SearchPage } from '@brink/events';
import type { TableConnection } from '../connection/table-connection.ts';

/** What the replay keeps to. Empty fields let everything through. */
export interface Filter {
  q: string;
  character: string;
}

export type Side = 'before' | 'after';

/**
 * The nearest `count` entries on one side of `seq` that pass the filter, oldest first. Fewer means that there are no
 * more. With `at`, the log ends there, and reads as it did then.
 */
export async function search(
  connection: TableConnection,
  { q, character, at }: Filter & { at?: number },
  side: Side,
  seq: number,
  count: number,
  signal?: AbortSignal,
): Promise<LogEntry[]> {
  let found: LogEntry[] = [];
  for (let cursor: number | null = seq; cursor !== null && found.length < count;) {
    const query = new URLSearchParams({ q, [side]: `${cursor}`, limit: `${count - found.length}` });
    if (character) query.set('character', character);
    if (at) query.set('at', `${at}`);
    const page: SearchPage = await connection.call(`/search?${query}`, { signal });
    found = side === 'before' ? [...page.entries, ...found] : [...found, ...page.entries];
    cursor = page.next;
  }
  return found;
}
