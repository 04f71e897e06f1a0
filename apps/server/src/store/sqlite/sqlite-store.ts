import { setImmediate as nextTurn } from 'node:timers/promises';
import { ARRIVAL_LAPSES_MS, arrivalLapsed, headAfter, requireEntries, tableExists } from '../failures.ts';
import { Gathering, type WaitingAppend } from '../gathering.ts';
import { LocalCounters } from '../local-counters.ts';
import type {
  Append,
  Appended,
  Arrival,
  KeyRecord,
  KeyRing,
  Snapshot,
  Store,
  StoredEntry,
} from '../store.ts';
import { SqliteFile } from './sqlite-file.ts';

const LOG = '(SELECT id FROM logs WHERE name = ?)';
const ROWS_PER_SWEEP = 500;

/** The store for a machine with no Redis. libsql is synchronous, so whatever can be long first yields a turn. */
export class SqliteStore implements Store {
  readonly kind = 'sqlite';
  readonly shared = false;
  private readonly gathering = new Gathering((batch) => this.write(batch));
  private readonly counters = new LocalCounters();
  private readonly sweeper = setInterval(() => void this.sweep(), ARRIVAL_LAPSES_MS).unref();
  /** The size of the last batch, if the file did not take it. */
  private refusedBytes = 0;

  private constructor(
    private readonly file: SqliteFile,
    readonly description: string,
    private readonly afterClose?: () => void,
  ) {}

  static async open(path: string, afterClose?: () => void): Promise<SqliteStore> {
    const store = new SqliteStore(await SqliteFile.open(path), `SQLite in ${path}`, afterClose);
    void store.sweep();
    return store;
  }

  append(append: Append): Promise<Appended> {
    return this.gathering.add(append);
  }

  async read(table: string, after: number, limit: number): Promise<string[]> {
    await nextTurn();
    const sql = `SELECT json FROM entries WHERE log = ${LOG} AND seq > ? ORDER BY seq LIMIT ?`;
    return this.file.rows<[string]>(sql, table, after, Math.max(0, limit)).map(([json]) => json);
  }

  async head(table: string): Promise<number> {
    return this.headOf(this.logOf(table));
  }

  async findCommand(table: string, commandKey: string): Promise<number | null> {
    return this.seqOf(this.logOf(table), commandKey);
  }

  async keys(table: string): Promise<KeyRing> {
    const rows = this.file.rows<[string, string]>(`SELECT holder, json FROM keys WHERE log = ${LOG}`, table);
    return Object.fromEntries(rows.map(([holder, json]) => [holder, JSON.parse(json) as KeyRecord]));
  }

  async tables(): Promise<string[]> {
    return this.file.rows<[string]>('SELECT name FROM logs WHERE name IS NOT NULL ORDER BY name').flat();
  }

  async receive(table: string): Promise<Arrival> {
    const { file } = this;
    const lapses = (): number => Date.now() + ARRIVAL_LAPSES_MS;
    const log = Number(file.run('INSERT INTO logs (lapses) VALUES (?)', lapses()).lastInsertRowid);
    let head = 0;
    const step = async (work: () => void): Promise<void> => {
      await nextTurn();
      file.transaction(() => {
        const kept = file.run(
          'UPDATE logs SET lapses = ? WHERE id = ? AND lapses > ?',
          lapses(),
          log,
          Date.now(),
        );
        if (kept.changes === 0) throw arrivalLapsed();
        work();
      });
    };
    return {
      add: (entries) =>
        step(() => {
          head = headAfter(head, entries);
          for (const entry of entries) this.insert(log, entry);
        }),
      saveSnapshot: (snapshot) => step(() => this.putSnapshot(log, snapshot)),
      commit: (keys) =>
        step(() => {
          requireEntries(head);
          if (this.headOf(log) !== head) throw arrivalLapsed();
          if (this.logOf(table) !== null) throw tableExists(table);
          this.changeKeys(log, keys);
          file.run('UPDATE logs SET name = ?, lapses = NULL WHERE id = ?', table, log);
        }),
      abandon: async () => {
        file.run('UPDATE logs SET lapses = 0 WHERE id = ? AND name IS NULL', log);
        await this.sweep();
      },
    };
  }

  async remove(table: string): Promise<void> {
    this.file.run('UPDATE logs SET name = NULL, lapses = 0 WHERE name = ?', table);
    await this.sweep();
  }

  async saveSnapshot(table: string, snapshot: Snapshot): Promise<void> {
    await nextTurn();
    const log = this.logOf(table);
    if (log !== null && snapshot.seq <= this.headOf(log)) this.putSnapshot(log, snapshot);
  }

  async loadSnapshot(table: string, seq: number): Promise<Snapshot | null> {
    await nextTurn();
    const sql = `SELECT seq, json FROM snapshots WHERE log = ${LOG} AND seq <= ? ORDER BY seq DESC LIMIT 1`;
    const row = this.file.row<[number, string]>(sql, table, seq);
    return row ? { seq: row[0], json: row[1] } : null;
  }

  async dropSnapshots(table: string): Promise<void> {
    this.file.run(`DELETE FROM snapshots WHERE log = ${LOG}`, table);
  }

  // The folder's lock admits one server, so there is no other to hear or to tell.
  async listen(): Promise<() => Promise<void>> {
    return async () => {};
  }

  async tell(): Promise<void> {}

  async count(name: string, amount: number, windowMs: number): Promise<{ total: number; msLeft: number }> {
    return this.counters.count(name, amount, windowMs);
  }

  /** Only a write shows that a full disk has room again, so after a failure it writes as much as was refused. */
  async probe(): Promise<void> {
    this.file.transaction(() => {
      if (this.refusedBytes === 0) return;
      this.file.run('INSERT INTO snapshots VALUES (0, 0, zeroblob(?))', this.refusedBytes);
      this.file.run('DELETE FROM snapshots WHERE log = 0');
    });
    this.refusedBytes = 0;
  }

  async close(): Promise<void> {
    clearInterval(this.sweeper);
    this.gathering.flush();
    this.file.close();
    this.afterClose?.();
  }

  private write(batch: WaitingAppend[]): void {
    let begun = false;
    try {
      const outcomes = this.file.transaction(() => {
        begun = true;
        return batch.map(({ append }) => this.appendOne(append));
      });
      this.refusedBytes = 0;
      outcomes.forEach((outcome, index) => batch[index]?.resolve(outcome));
    } catch (refusal) {
      // All was rolled back. Each tries again alone, so that one table's fault stays its own.
      if (begun && batch.length > 1) return batch.forEach((waiting) => this.write([waiting]));
      for (const waiting of batch) {
        this.refusedBytes = waiting.append.json.length;
        waiting.reject(refusal);
      }
    }
  }

  private appendOne(append: Append): Appended {
    const known = this.logOf(append.table);
    const first = this.seqOf(known, append.commandKey);
    if (first !== null) return { outcome: 'repeated', seq: first };
    const head = this.headOf(known);
    if (head !== append.seq - 1) return { outcome: 'conflict', head };
    const log =
      known ?? Number(this.file.run('INSERT INTO logs (name) VALUES (?)', append.table).lastInsertRowid);
    this.insert(log, append);
    if (append.keys) this.changeKeys(log, append.keys);
    return { outcome: 'written' };
  }

  private logOf(table: string): number | null {
    return this.file.value<number>('SELECT id FROM logs WHERE name = ?', table);
  }

  private headOf(log: number | null): number {
    return this.file.value<number>('SELECT max(seq) FROM entries WHERE log = ?', log) ?? 0;
  }

  private seqOf(log: number | null, commandKey: string): number | null {
    const sql = 'SELECT min(seq) FROM entries INDEXED BY commands WHERE log = ? AND command = ?';
    return this.file.value<number>(sql, log, commandKey);
  }

  private insert(log: number, { seq, commandKey, json }: StoredEntry): void {
    this.file.run('INSERT INTO entries VALUES (?, ?, ?, ?)', log, seq, commandKey, json);
  }

  private putSnapshot(log: number, { seq, json }: Snapshot): void {
    this.file.run('INSERT OR REPLACE INTO snapshots VALUES (?, ?, ?)', log, seq, json);
  }

  private changeKeys(log: number, changes: Record<string, KeyRecord | null>): void {
    for (const [holder, key] of Object.entries(changes)) {
      if (key)
        this.file.run('INSERT OR REPLACE INTO keys VALUES (?, ?, ?)', log, holder, JSON.stringify(key));
      else this.file.run('DELETE FROM keys WHERE log = ? AND holder = ?', log, holder);
    }
  }

  /** Clears away removed tables and lapsed arrivals, a little at a time. */
  private async sweep(): Promise<void> {
    try {
      for (const [log] of this.file.rows<[number]>('SELECT id FROM logs WHERE lapses <= ?', Date.now())) {
        for (const part of ['keys', 'snapshots', 'entries']) {
          const sql = `DELETE FROM ${part} WHERE rowid IN (SELECT rowid FROM ${part} WHERE log = ? LIMIT ${ROWS_PER_SWEEP})`;
          while (this.file.run(sql, log).changes > 0) await nextTurn();
        }
        this.file.run('DELETE FROM logs WHERE id = ?', log);
      }
    } catch {
      // What is left cannot be seen, and the next sweep takes it.
    }
  }
}
