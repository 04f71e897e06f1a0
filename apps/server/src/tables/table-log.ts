import { setImmediate } from 'node:timers/promises';
import type { Entry, TableState } from '@brink/events';
import type { LogReader } from '@brink/rules';
import { Refusal } from '@brink/rules/words';
import { m } from '../messages.ts';
import type { Store } from '../store/store.ts';
import { Fold, foldIn, isOutdated } from './fold.ts';
import { DamagedLog, fromStored, type Written } from './stored-entry.ts';

export const PAGE_SIZE = 250;
/** Entries can be large, so a reader starts small, and sizes each page by the one before. */
const FIRST_PAGE_SIZE = 16;
const PAGE_CHARACTERS = 500_000;

export const isTableId = (id: string): boolean => /^[\w-]{1,64}$/.test(id);

export const noSuchTable = (): Refusal => new Refusal('not_found', m('server.table.missing'));

/** Reads one table's past. Every read lets other work run, so a long one holds up no other table. */
export class TableLog implements LogReader {
  constructor(
    private readonly store: Store,
    readonly id: string,
    private readonly warn: (message: string) => void,
  ) {}

  async read(after: number, limit: number): Promise<Entry[]> {
    const page = await this.readStored(after, limit);
    return page.map((json, index) => fromStored(json, after + index + 1));
  }

  /** The entries after `after`, up to and including `last`. */
  async *pages(after: number, last: number): AsyncGenerator<Entry[]> {
    for await (const page of this.writtenPages(after, last)) yield page.map(({ entry }) => entry);
  }

  /** As `pages`, but each entry comes with its JSON. */
  async *writtenPages(after: number, last: number): AsyncGenerator<Written[]> {
    let seq = after;
    for await (const page of this.storedPages(after, last))
      yield page.map((json) => ({ entry: fromStored(json, ++seq), json }));
  }

  /** As `pages`, but each entry is its JSON, unread. */
  async *storedPages(after: number, last: number): AsyncGenerator<string[]> {
    for (let seq = after, size = FIRST_PAGE_SIZE; seq < last;) {
      const page = await this.readStored(seq, Math.min(size, last - seq));
      if (page.length === 0) throw await this.explainMissing(seq + 1);
      seq += page.length;
      const average = page.reduce((sum, json) => sum + json.length, 1) / page.length;
      size = Math.min(PAGE_SIZE, Math.ceil(PAGE_CHARACTERS / average));
      yield page;
    }
  }

  async stateAt(seq: number): Promise<TableState> {
    return (await this.foldTo(seq)).state;
  }

  async foldAll(): Promise<Fold> {
    return this.foldTo(await this.store.head(this.id));
  }

  /** Snapshots only save time, so failing to keep one is no failure. */
  async keepSnapshot(fold: Fold): Promise<void> {
    await this.store.saveSnapshot(this.id, fold.takeSnapshot()).catch(() => undefined);
  }

  /** Starts from the nearest snapshot, and leaves behind any that turn out to be missing. */
  private async foldTo(last: number): Promise<Fold> {
    let fold = await this.resume(last);
    let seq = fold?.state.seq ?? 0;
    for await (const page of this.storedPages(seq, last)) {
      for (const json of page) {
        fold = foldIn(fold, fromStored(json, ++seq), json);
        if (fold.snapshotIsDue) await this.keepSnapshot(fold);
      }
    }
    if (!fold) throw noSuchTable();
    return fold;
  }

  private async resume(last: number): Promise<Fold | null> {
    const snapshot = last > 0 && (await this.store.loadSnapshot(this.id, last));
    if (!snapshot) return null;
    const [tip = ''] = await this.store.read(this.id, snapshot.seq - 1, 1);
    const fold = Fold.resume(snapshot, tip);
    if (fold) return fold;
    if (!isOutdated(snapshot))
      this.warn(`the snapshot at entry ${snapshot.seq} does not match the log; rebuilding`);
    await this.store.dropSnapshots(this.id).catch(() => undefined);
    return null;
  }

  private async readStored(after: number, limit: number): Promise<string[]> {
    await setImmediate();
    return this.store.read(this.id, after, limit);
  }

  private async explainMissing(seq: number): Promise<Refusal> {
    const head = await this.store.head(this.id);
    if (head === 0) return noSuchTable();
    if (head >= seq) return new DamagedLog(m('server.damage.missing', { seq }));
    return new Refusal('unavailable', m('server.log.backwards'));
  }
}
