import type { Entry, TableState } from '@brink/events';
import { Refusal } from '@brink/rules/words';
import { type Pass, passFor } from '../access/pass.ts';
import { m } from '../messages.ts';
import type { Append, KeyRing, Store } from '../store/store.ts';
import { evolveOrRefuse, type Fold } from './fold.ts';
import { fromStored } from './stored-entry.ts';
import { PAGE_SIZE, type TableLog } from './table-log.ts';

/** Hears of every change to a replica, in the log's order, and only once it is durable. */
export interface Follower {
  entered(before: TableState, entry: Entry, after: TableState): void;
  /** The log went backwards, so the state no longer follows from what was told before. */
  reset(): void;
  /** Told before the entry that changed them, so that a key which has stopped sees nothing more. */
  keysChanged(): void;
}

const CHANGES_KEYS = new Set(['seat.take', 'seat.revoke', 'key.reissue']);

/** This server's copy of a table's state and keys. Its methods must not overlap; `LiveTable` sees to that. */
export class Replica {
  private passes = new Map<string, Pass>();
  ring: KeyRing = {};

  private constructor(
    private readonly store: Store,
    private readonly log: TableLog,
    private readonly follower: Follower,
    public fold: Fold,
  ) {}

  static async load(store: Store, log: TableLog, follower: Follower): Promise<Replica> {
    const replica = new Replica(store, log, follower, await log.foldAll());
    // Read after the log, the keys are never older than the state.
    replica.holdKeys(await store.keys(log.id));
    return replica;
  }

  passFor(hash: string): Pass | undefined {
    return this.passes.get(hash);
  }

  requireGood(pass: Pass): void {
    if (!this.passes.has(pass.hash)) throw stoppedKey();
  }

  /** Takes in an entry that this server has just appended. */
  written({ json, keys }: Append, entry: Entry, after: TableState): void {
    if (keys) {
      const kept = Object.entries({ ...this.ring, ...keys }).filter(([, record]) => record);
      this.changeKeys(Object.fromEntries(kept) as KeyRing);
    }
    this.advance(entry, json, after);
  }

  /** Takes in whatever else the log holds by now. Resolves to whether anything changed. */
  async catchUp(): Promise<boolean> {
    const start = this.fold.state;
    for (let more = true; more;) {
      const { seq } = this.fold.state;
      // Reading the last known entry again shows a log that went backwards, even one that has since grown as long.
      const [tip, ...page] = await this.store.read(this.log.id, seq - 1, PAGE_SIZE + 1);
      if (tip !== this.fold.tip) {
        await this.reload();
        return true;
      }
      const news = page.map((json, index) => ({ json, entry: fromStored(json, seq + index + 1) }));
      if (news.some(({ entry }) => CHANGES_KEYS.has(entry.command.type))) {
        this.changeKeys(await this.store.keys(this.log.id));
      }
      for (const { entry, json } of news) this.advance(entry, json, evolveOrRefuse(this.fold.state, entry));
      more = page.length === PAGE_SIZE;
    }
    return this.fold.state !== start;
  }

  private async reload(): Promise<void> {
    const fold = await this.log.foldAll();
    this.changeKeys(await this.store.keys(this.log.id));
    this.fold = fold;
    this.follower.reset();
  }

  private advance(entry: Entry, json: string, after: TableState): void {
    const before = this.fold.state;
    this.fold.advance(after, json);
    this.follower.entered(before, entry, after);
    if (this.fold.snapshotIsDue) void this.log.keepSnapshot(this.fold);
  }

  private changeKeys(ring: KeyRing): void {
    this.holdKeys(ring);
    this.follower.keysChanged();
  }

  private holdKeys(ring: KeyRing): void {
    this.ring = ring;
    this.passes = new Map(Object.entries(ring).map(([holder, { hash }]) => [hash, passFor(holder, hash)]));
  }
}

export const stoppedKey = (): Refusal => new Refusal('unauthorized', m('server.key.stopped'));
