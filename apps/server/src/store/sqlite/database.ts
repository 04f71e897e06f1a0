import type Libsql from 'libsql';

export type Database = Libsql.Database;

/** libsql is native code, so it is loaded only where it is used. */
export async function openDatabase(file: string, busyTimeoutMs: number): Promise<Database> {
  const { default: Sqlite } = await import('libsql');
  const database = new Sqlite(file);
  database.exec(`PRAGMA busy_timeout = ${busyTimeoutMs}`);
  return database;
}

function hasCode(error: unknown, prefix: string): boolean {
  return error instanceof Error && 'code' in error && String(error.code).startsWith(prefix);
}

export const isBusy = (error: unknown): boolean => hasCode(error, 'SQLITE_BUSY');
export const isCorrupt = (error: unknown): boolean =>
  hasCode(error, 'SQLITE_CORRUPT') || hasCode(error, 'SQLITE_NOTADB');
