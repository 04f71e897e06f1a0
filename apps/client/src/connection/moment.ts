import type { LogEntry, LogPage, View } from '@brink/events';
import type { TableConnection } from './table-connection.ts';

/** The table as it stood after an entry, and the entries that led there, oldest first. */
export interface Moment {
  view: View;
  log: LogEntry[];
}

export async function fetchMoment(connection: TableConnection, at: number, entries: number): Promise<Moment> {
  const [view, page] = await Promise.all([
    connection.call<View>(`/state?at=${at}`),
    connection.call<LogPage>(`/log?before=${at + 1}&limit=${entries}`),
  ]);
  return { view, log: page.entries };
}
