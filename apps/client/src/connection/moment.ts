import type { LogEntry, LogPage, View } from '@brink/events';
import type { TableConnection } from './table-connection.ts';

/** The table as it stood after an entry, and the entries that led there as they then read, oldest first. */
export interface Moment {
  view: View;
  log: LogEntry[];
}

export async function fetchMoment(connection: TableConnection, at: number, entries: number): Promise<Moment> {
  const [view, page] = await Promise.all([
    connection.call<View>(`/state?at=${at}`),
    connection.call<LogPage>(`/log?at=${at}&before=${at + 1}&limit=${entries}`),
  ]);
  return { view, log: page.entries };
}
