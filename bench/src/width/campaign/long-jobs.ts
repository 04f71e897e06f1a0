import assert from 'node:assert/strict';
import { createReadStream } from 'node:fs';
import type { SearchPage, Timeline } from '@brink/events';
import { openStore } from '../../../../apps/server/src/store/open-store.ts';
import type { Brink } from '../../../../tests/support/brink.ts';
import type { Figures } from '../figures.ts';
import { type Campaign, RARE_WORD } from '../long-play.ts';
import { digestOf, download, importFile } from '../transfers.ts';
import { memoryOf, type Watch } from './onlookers.ts';
import { type Imported, ROWS } from './rows.ts';

const RAW_PAGE = 1000;
/** Far less than any layout of the chronicle spends on an entry. */
const LEAST_BYTES_AN_ENTRY = 20;

export interface Ledger {
  times: Figures;
  /** The longest that another table waited for an ack during each job. */
  waits: Figures;
  memory: Figures;
}

/** The jobs whose cost follows the length of the log. */
export class LongJobs {
  constructor(
    private readonly brink: Brink,
    private readonly neighbour: Watch,
    private readonly ledger: Ledger,
  ) {}

  async import(campaign: Campaign): Promise<Imported> {
    const keys = await this.weigh(ROWS.import, campaign, () => importFile(this.brink, campaign.file));
    return { ...campaign, keys };
  }

  /** Comes before anything is added to the table, so that it must give back the very file that was imported. */
  async export(table: Imported): Promise<void> {
    const exported = await this.weigh(ROWS.export, table, async () =>
      digestOf(await download(this.brink, table.keys, 'export')),
    );
    assert.deepEqual(exported, await digestOf(createReadStream(table.file)));
  }

  /** Straight from the store, in large pages, with nothing parsed or folded. */
  async readRaw({ keys, entries }: Imported): Promise<void> {
    const store = await openStore({ dataFolder: this.brink.data, besideServer: true, warn: console.error });
    let read = 0;
    await this.ledger.times
      .time(ROWS.raw, entries, async () => {
        for (let after = 0; after < entries; after += RAW_PAGE)
          read += (await store.read(keys.id, after, Math.min(RAW_PAGE, entries - after))).length;
      })
      .finally(() => store.close());
    assert.equal(read, entries);
  }

  async chronicle(table: Imported, format: string): Promise<void> {
    const { bytes } = await this.time(`chronicle, as ${format}`, table, async () =>
      digestOf(await download(this.brink, table.keys, `chronicle?format=${format}`)),
    );
    assert.ok(bytes > table.entries * LEAST_BYTES_AN_ENTRY);
  }

  async timeline(table: Imported): Promise<void> {
    for (const row of ['timeline, the first time', 'timeline, again']) {
      const { to, descents } = await this.time(row, table, () => this.get<Timeline>(table, 'timeline'));
      assert.ok(to >= table.entries && descents.some(({ soundings }) => soundings.length > 1));
    }
  }

  async search(table: Imported): Promise<void> {
    const common = await this.time('search, for a common word', table, () =>
      this.get<SearchPage>(table, 'search?q=sanity&limit=20'),
    );
    assert.equal(common.entries.length, 20);
    const rare = await this.time('search, to the first page of the log', table, async () => {
      let page = await this.get<SearchPage>(table, `search?q=${RARE_WORD}`);
      while (!page.entries.length && page.next !== null)
        page = await this.get<SearchPage>(table, `search?q=${RARE_WORD}&before=${page.next}`);
      return page;
    });
    assert.ok(rare.entries[0]?.text?.includes(RARE_WORD));
  }

  /** With the clock changed, every later entry is decided again, so this is the dearest undo for its length. */
  async undoOld(table: Imported): Promise<void> {
    await this.undo('undo a passing of time, a tenth of the log ago', table, table.latePassing);
    await this.undo(ROWS.oldUndo, table, table.firstHorror);
  }

  private async undo(row: string, table: Imported, seq: number): Promise<void> {
    const { id, keeperKey } = table.keys;
    await this.time(row, table, () => this.brink.as(keeperKey).run(id, { type: 'history.undo', seq }));
    const { entries } = await this.get<SearchPage>(table, `log?after=${seq - 1}&limit=1`);
    assert.equal(entries[0]?.undone, true);
  }

  private get<Body>({ keys }: Imported, route: string): Promise<Body> {
    return this.brink.as(keys.keeperKey).get(`/api/tables/${keys.id}/${route}`);
  }

  private async time<T>(row: string, { entries }: Campaign, work: () => Promise<T>): Promise<T> {
    const [waits, result] = await this.neighbour(() => this.ledger.times.time(row, entries, work));
    this.ledger.waits.add(row, entries, Math.max(...waits));
    return result;
  }

  private async weigh<T>(row: string, campaign: Campaign, work: () => Promise<T>): Promise<T> {
    const [sizes, result] = await memoryOf(this.brink)(() => this.time(row, campaign, work));
    this.ledger.memory.add(row, campaign.entries, Math.max(...sizes));
    return result;
  }
}
