import type { TableSummary } from '@brink/events';
import { Refusal } from '@brink/rules/words';
import { Inject, Injectable } from '@nestjs/common';
import type { Logger } from 'pino';
import { LOG, STORE } from '../app/config.ts';
import { isOutage } from '../operations/failures.ts';
import type { Store } from '../store/store.ts';
import { fromStored } from '../tables/stored-entry.ts';
import { isTableId, noSuchTable, TableLog } from '../tables/table-log.ts';
import { Tables } from '../tables/tables.ts';

const TABLES_AT_ONCE = 16;

/** Describes tables without bringing them to life. A summary is worked out again only when its log has moved. */
@Injectable()
export class Catalogue {
  private known = new Map<string, TableSummary>();

  constructor(
    @Inject(STORE) private readonly store: Store,
    @Inject(LOG) private readonly logger: Logger,
    private readonly tables: Tables,
  ) {}

  /** The most recently played first. */
  async list(): Promise<TableSummary[]> {
    const ids = await this.store.tables();
    const summaries: TableSummary[] = [];
    while (ids.length > 0) {
      const batch = await Promise.all(ids.splice(0, TABLES_AT_ONCE).map((id) => this.summarize(id)));
      summaries.push(...batch.filter((summary) => summary !== null));
    }
    this.known = new Map(summaries.map((summary) => [summary.id, summary]));
    return summaries.sort((a, b) => b.time - a.time);
  }

  async find(id: string): Promise<TableSummary> {
    const summary = isTableId(id) && (await this.summarize(id));
    if (!summary) throw noSuchTable();
    return summary;
  }

  private async summarize(id: string): Promise<TableSummary | null> {
    const log = new TableLog(this.store, id, (message) => this.logger.warn({ table: id }, message));
    try {
      const seq = await this.store.head(id);
      if (seq === 0) return null;
      const [tip = ''] = await this.store.read(id, seq - 1, 1);
      const { time } = fromStored(tip, seq);
      const known = this.known.get(id);
      if (known?.seq === seq && known.time === time) return known;

      const live = this.tables.inMemory(id)?.state;
      const { name, system, archived, characters } = live?.seq === seq ? live : await log.stateAt(seq);
      return { id, name, system, archived, damaged: false, characters: characters.length, seq, time };
    } catch (error) {
      if (isOutage(error)) throw error;
      if (error instanceof Refusal && error.code === 'not_found') return null;
      const first = await log.stateAt(1).catch(() => null);
      const { name, system } = first ?? { name: id, system: 'unknown' };
      return { id, name, system, archived: false, damaged: true, characters: 0, seq: 0, time: 0 };
    }
  }
}
