import type { Advance } from '../cli/progress.ts';
import type { Arrival, KeyRing, Store, StoredEntry } from '../store/store.ts';
import { type Fold, foldIn } from '../tables/fold.ts';
import { fromStored, indexed } from '../tables/stored-entry.ts';
import { PAGE_SIZE } from '../tables/table-log.ts';
import { type MarkOf, readBackup } from './backup-format.ts';
import { faultOf, type TableReport } from './table-report.ts';

export interface Restored extends TableReport {
  /** `present`: the store has all that the backup has. `kept`: it has another table of that id, left as it is. */
  outcome: 'restored' | 'present' | 'kept' | 'lost';
}

const PAGE_CHARACTERS = 2_000_000;

/** Adds the tables of a backup that `survey` has passed, each whole or not at all. It never changes a table. */
export async function restore(store: Store, file: string, advance: Advance): Promise<Restored[]> {
  const reports: Restored[] = [];
  let table: ReturningTable | undefined;
  try {
    for await (const line of readBackup(file)) {
      if (typeof line === 'string') {
        await table?.take(line);
        advance(1);
      } else if (line.backup === 'table') {
        const isThere = (await store.head(line.id).catch((error: unknown) => faultOf(error))) !== 0;
        table = new ReturningTable(store, line.id, line.keys, isThere ? null : await store.receive(line.id));
      } else if (line.backup === 'table-end' && table) {
        if (line.entries > 0 || line.fault) reports.push(await table.finish(line));
        await table.abandon();
      }
    }
  } catch (error) {
    await table?.abandon();
    throw error;
  }
  return reports;
}

class ReturningTable {
  private seq = 0;
  private tip = '';
  private name: string | null = null;
  private fold: Fold | null = null;
  private fault: string | null = null;
  private page: StoredEntry[] = [];
  private pageCharacters = 0;

  constructor(
    private readonly store: Store,
    private readonly id: string,
    private readonly keys: KeyRing,
    /** Null when the store has the table already. */
    private readonly arrival: Arrival | null,
  ) {}

  async take(json: string): Promise<void> {
    const entry = fromStored(json, ++this.seq);
    this.tip = json;
    if (entry.command.type === 'table.create') this.name = entry.command.name;
    if (!this.arrival) return;

    this.page.push(indexed({ entry, json }));
    this.pageCharacters += json.length;
    try {
      if (!this.fault) this.fold = foldIn(this.fold, entry, json);
    } catch (error) {
      // Folding is only for the snapshots. The entries are kept, for a Brink that can make sense of them.
      this.fault = faultOf(error);
    }
    if (this.page.length >= PAGE_SIZE || this.pageCharacters >= PAGE_CHARACTERS)
      await this.send(this.arrival);
  }

  async finish({ entries, fault }: MarkOf<'table-end'>): Promise<Restored> {
    const report = { id: this.id, name: this.fold?.state.name ?? this.name, entries };
    if (entries === 0) return { ...report, outcome: 'lost', fault };
    if (this.arrival) {
      await this.send(this.arrival);
      await this.arrival.commit(this.keys);
      const partial = fault && `The backup was made from a damaged table. ${fault}`;
      return { ...report, outcome: 'restored', fault: this.fault ?? partial };
    }
    const [stored] = await this.store
      .read(this.id, entries - 1, 1)
      .catch((error: unknown) => [faultOf(error)]);
    if (stored === this.tip) return { ...report, outcome: 'present', fault: null };
    const advice =
      'To take the backup’s, delete it in the lobby and restore again, or restore into a new data folder.';
    return { ...report, outcome: 'kept', fault: `The store has a shorter or different log of it. ${advice}` };
  }

  /** The store clears away later what it cannot now. */
  async abandon(): Promise<void> {
    await this.arrival?.abandon().catch(() => {});
  }

  private async send(arrival: Arrival): Promise<void> {
    await arrival.add(this.page);
    this.page = [];
    this.pageCharacters = 0;
    if (this.fold?.snapshotIsDue) await arrival.saveSnapshot(this.fold.takeSnapshot());
  }
}
