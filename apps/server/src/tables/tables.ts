import { Refusal } from '@brink/rules/words';
import { Inject, Injectable, type OnApplicationShutdown, type OnModuleDestroy } from '@nestjs/common';
import type { Logger } from 'pino';
import { Config, LOG, STORE } from '../app/config.ts';
import { m } from '../messages.ts';
import { StoreHealth } from '../operations/store-health.ts';
import type { Store } from '../store/store.ts';
import { LiveTable, NEWS, type TableServices } from './live-table.ts';
import { isTableId, noSuchTable } from './table-log.ts';

const SWEEP_MS = 1000;
/** Wake-ups between servers can be lost, so a quiet table looks at its log this often anyway. */
const RECHECK_MS = 30_000;

/** The tables that are in this server's memory. */
@Injectable()
export class Tables implements OnModuleDestroy, OnApplicationShutdown {
  stopping = false;
  private readonly live = new Map<string, LiveTable>();
  private readonly loading = new Map<string, Promise<LiveTable>>();
  private readonly services: TableServices;
  private readonly sweeper = setInterval(() => this.sweep(), SWEEP_MS).unref();

  constructor(
    private readonly config: Config,
    @Inject(STORE) private readonly store: Store,
    @Inject(LOG) private readonly logger: Logger,
    private readonly health: StoreHealth,
  ) {
    this.services = {
      store,
      logger,
      storeFailed: () => void health.check(),
      lost: (table) => {
        if (this.live.get(table.id) === table) this.live.delete(table.id);
        void table.close();
      },
    };
    health.onChange(() => this.live.forEach((table) => table.doubt()));
  }

  get count(): number {
    return this.live.size;
  }

  /** It may be behind another server. */
  inMemory(id: string): LiveTable | undefined {
    return this.live.get(id);
  }

  /** The table, with every entry that any server has written so far. */
  async current(id: string): Promise<LiveTable> {
    this.requireRunning();
    const table = this.live.get(id) ?? (await this.load(id));
    table.usedAt = performance.now();
    await table.refresh();
    return table;
  }

  async remove(id: string): Promise<void> {
    await this.store.remove(id);
    await this.store.tell(id, NEWS.removed).catch(() => undefined);
    await this.live
      .get(id)
      ?.refresh()
      .catch(() => undefined);
    this.logger.info({ table: id }, 'table deleted');
  }

  requireRunning(): void {
    if (this.stopping) throw stoppingRefusal();
  }

  /** The first step of a stop: no new commands, and those in flight finish. */
  async onModuleDestroy(): Promise<void> {
    this.stopping = true;
    clearInterval(this.sweeper);
    await Promise.allSettled(this.loading.values());
    await Promise.all([...this.live.values()].map((table) => table.drained()));
  }

  async onApplicationShutdown(): Promise<void> {
    if (this.health.available) await Promise.all([...this.live.values()].map((table) => table.putAway()));
  }

  private load(id: string): Promise<LiveTable> {
    if (!isTableId(id)) throw noSuchTable();
    let loading = this.loading.get(id);
    if (!loading) this.loading.set(id, (loading = this.open(id).finally(() => this.loading.delete(id))));
    return loading;
  }

  private async open(id: string): Promise<LiveTable> {
    const table = new LiveTable(id, this.services);
    try {
      await table.load();
    } catch (error) {
      void table.close();
      if (error instanceof Refusal && error.code === 'damaged')
        this.logger.error({ table: id }, error.message);
      throw error;
    }
    this.live.set(id, table);
    return table;
  }

  private sweep(): void {
    const now = performance.now();
    for (const table of this.live.values()) {
      if (!table.busy && now - table.usedAt > this.config.idleMs) {
        this.live.delete(table.id);
        void table.putAway();
      } else if (table.watcher) {
        table.recheck(now, RECHECK_MS);
      }
    }
  }
}

export const stoppingRefusal = (): Refusal => new Refusal('unavailable', m('server.stopping'));
