import { closeSync, existsSync, openSync } from 'node:fs';
import { Refusal, userText } from '@brink/rules/words';
import type Libsql from 'libsql';
import { m } from '../../messages.ts';
import { causeOf } from '../failures.ts';
import { isBusy, isCorrupt, openDatabase, type Database } from './database.ts';

/** Only these may be bound: given a boolean or a Buffer, libsql takes the whole process down. */
type Bound = string | number | null;

const LAYOUT_VERSION = 1;

/** A log with no `name` is no table: it is arriving, or waiting to be swept once `lapses` has passed. */
const LAYOUT = `
  CREATE TABLE IF NOT EXISTS logs (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT UNIQUE, lapses INTEGER);
  CREATE TABLE IF NOT EXISTS entries (
    log INTEGER NOT NULL, seq INTEGER NOT NULL, command TEXT NOT NULL, json TEXT NOT NULL, PRIMARY KEY (log, seq));
  CREATE INDEX IF NOT EXISTS commands ON entries (log, command, seq);
  CREATE TABLE IF NOT EXISTS keys (
    log INTEGER NOT NULL, holder TEXT NOT NULL, json TEXT NOT NULL, PRIMARY KEY (log, holder));
  CREATE TABLE IF NOT EXISTS snapshots (
    log INTEGER NOT NULL, seq INTEGER NOT NULL, json TEXT NOT NULL, PRIMARY KEY (log, seq));
  PRAGMA user_version = ${LAYOUT_VERSION};`;

/** Waiting blocks the event loop. A restore beside the server holds the file for far less. */
const BUSY_TIMEOUT_MS = 1000;

/** An open SQLite file, whose every failure is a Refusal. */
export class SqliteFile {
  private readonly statements = new Map<string, Libsql.Statement>();
  /** After a wait in vain for another writer, further writes fail at once until this time. */
  private busyUntil = 0;

  private constructor(private readonly database: Database) {}

  static async open(path: string): Promise<SqliteFile> {
    // The log holds the Keeper's secrets. SQLite gives its side files the mode of this one.
    if (!existsSync(path)) closeSync(openSync(path, 'a', 0o600));
    const file = new SqliteFile(await openDatabase(path, BUSY_TIMEOUT_MS));
    try {
      file.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON');
      const version = file.value<number>('PRAGMA user_version') ?? 0;
      if (version > LAYOUT_VERSION) throw new Refusal('unavailable', userText('A newer Brink wrote it.'));
      if (version === 0) file.transaction(() => file.exec(LAYOUT));
      return file;
    } catch (error) {
      file.close();
      throw new Refusal(
        'unavailable',
        userText(
          `Cannot open ${path}. ${causeOf(error)} Mend that, or restore a backup into a new data folder.`,
        ),
      );
    }
  }

  get inTransaction(): boolean {
    return this.database.open && this.database.inTransaction;
  }

  exec(sql: string): void {
    this.attempt(() => this.database.exec(sql));
  }

  run(sql: string, ...values: Bound[]): Libsql.RunResult {
    return this.attempt(() => this.prepared(sql, false).run(values));
  }

  rows<Row extends Bound[]>(sql: string, ...values: Bound[]): Row[] {
    return this.attempt(() => this.prepared(sql, true).all(values) as Row[]);
  }

  row<Row extends Bound[]>(sql: string, ...values: Bound[]): Row | undefined {
    return this.attempt(() => this.prepared(sql, true).get(values) as Row | undefined);
  }

  value<Value extends Bound>(sql: string, ...values: Bound[]): Value | null {
    return this.row<[Value]>(sql, ...values)?.[0] ?? null;
  }

  transaction<Result>(work: () => Result): Result {
    if (performance.now() < this.busyUntil) {
      throw new Refusal('unavailable', m('server.sqlite.locked'));
    }
    this.exec('BEGIN IMMEDIATE');
    try {
      const result = work();
      this.exec('COMMIT');
      return result;
    } finally {
      // On a full disk SQLite has already rolled back.
      if (this.inTransaction) this.exec('ROLLBACK');
    }
  }

  close(): void {
    if (!this.database.open) return;
    try {
      // libsql keeps the connection until its statements are collected, so closing alone would leave the WAL unmerged.
      this.database.exec('PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE)');
    } catch {
      // The WAL is as durable as the file, and the next start merges it.
    }
    this.statements.clear();
    this.database.close();
  }

  private prepared(sql: string, givesRows: boolean): Libsql.Statement {
    let statement = this.statements.get(sql);
    if (!statement) {
      statement = this.database.prepare(sql);
      if (givesRows) statement.raw(true);
      this.statements.set(sql, statement);
    }
    return statement;
  }

  private attempt<Result>(work: () => Result): Result {
    if (!this.database.open) throw new Refusal('unavailable', m('server.store.closed'));
    try {
      return work();
    } catch (error) {
      if (isBusy(error)) this.busyUntil = performance.now() + BUSY_TIMEOUT_MS;
      throw new Refusal(
        isCorrupt(error) ? 'damaged' : 'unavailable',
        m('server.sqlite.failed', { cause: causeOf(error) }),
      );
    }
  }
}
