import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import type { NewTable, TableKeys } from '@brink/events';
import { Refusal } from '@brink/rules/words';
import { createTable, faultIn } from '@brink/rules';
import { Inject, Injectable } from '@nestjs/common';
import type { Logger } from 'pino';
import { Keysmith } from '../access/keysmith.ts';
import { LOG, STORE } from '../app/config.ts';
import { m } from '../messages.ts';
import type { Arrival, Store, StoredEntry } from '../store/store.ts';
import { type Fold, foldIn } from './fold.ts';
import { indexed, toStored, type Written } from './stored-entry.ts';

type Pages = AsyncIterable<Written[]>;

function foldNext(fold: Fold | null, { entry, json }: Written): Fold {
  const expected = (fold?.state.seq ?? 0) + 1;
  if (entry.seq !== expected)
    throw new Refusal('invalid', faultIn('seq', m('server.log.out-of-order', { expected, seq: entry.seq })));
  try {
    return foldIn(fold, entry, json);
  } catch {
    throw new Refusal('invalid', m('server.log.does-not-follow', { seq: entry.seq }));
  }
}

async function fill(arrival: Arrival, pages: Pages): Promise<void> {
  let fold: Fold | null = null;
  // The next pages are read and checked while the store writes this one.
  for await (const page of Readable.from(pages, { highWaterMark: 2 }) as Pages) {
    const stored: StoredEntry[] = [];
    for (const next of page) {
      stored.push(indexed(next));
      fold = foldNext(fold, next);
      if (fold.snapshotIsDue) {
        await arrival.add(stored.splice(0));
        await arrival.saveSnapshot(fold.takeSnapshot());
      }
    }
    if (stored.length > 0) await arrival.add(stored);
  }
  if (!fold) throw new Refusal('invalid', m('server.log.empty'));
}

/** Makes tables, each with a fresh id and keys. */
@Injectable()
export class NewTables {
  constructor(
    @Inject(STORE) private readonly store: Store,
    @Inject(LOG) private readonly logger: Logger,
    private readonly keysmith: Keysmith,
  ) {}

  async create(table: NewTable): Promise<TableKeys> {
    const entry = createTable({ id: randomUUID(), type: 'table.create', ...table }, Date.now());
    const { keys, ring } = this.keysmith.cutTableKeys();
    const { outcome } = await this.store.append({ table: keys.id, ...toStored(entry), keys: ring });
    if (outcome !== 'written') return this.create(table);
    this.logger.info({ table: keys.id, system: table.system }, 'table created');
    return keys;
  }

  /**
   * Makes a table from a whole log, given in pages from `seq` 1 on. If `pages` throws, nothing is left of it. Its seats
   * have no keys until the Keeper reissues them.
   */
  async bringIn(pages: Pages): Promise<TableKeys> {
    const { keys, ring } = this.keysmith.cutTableKeys();
    const arrival = await this.store.receive(keys.id);
    try {
      await fill(arrival, pages);
      await arrival.commit(ring);
    } catch (error) {
      // The store clears away later what it cannot now.
      await arrival.abandon().catch(() => undefined);
      throw error;
    }
    this.logger.info({ table: keys.id }, 'table brought in');
    return keys;
  }
}
