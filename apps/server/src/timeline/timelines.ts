import type { Timeline, TimelineQuery } from '@brink/events';
import { type Reader, TimelineBuilder } from '@brink/rules';
import { Injectable } from '@nestjs/common';
import type { LiveTable } from '../tables/live-table.ts';
import { SerialQueue } from '../tables/serial-queue.ts';

/** The marks and soundings kept for one table, over all its readers. The builder used last is always kept. */
const MOST_KEPT = 500_000;

interface Kept {
  builder: TimelineBuilder;
  queue: SerialQueue;
}

/** Each reader's timeline, kept for as long as its table is in memory. */
@Injectable()
export class Timelines {
  /** By viewer and language, the least recently used first. */
  private readonly tables = new WeakMap<LiveTable, Map<string, Kept>>();

  async timeline(table: LiveTable, reader: Reader, query: TimelineQuery): Promise<Timeline> {
    const readers = this.tables.get(table) ?? new Map<string, Kept>();
    this.tables.set(table, readers);
    const name = JSON.stringify({ ...reader, language: reader.language?.code });
    const kept = readers.get(name) ?? { builder: new TimelineBuilder(reader), queue: new SerialQueue() };
    readers.delete(name);
    readers.set(name, kept);
    const timeline = await kept.queue.run(() => kept.builder.timeline(table.state, table.log, query));

    let size = [...readers.values()].reduce((sum, { builder }) => sum + builder.size, 0);
    for (const [other, { builder }] of readers) {
      if (size <= MOST_KEPT || readers.size === 1) break;
      readers.delete(other);
      size -= builder.size;
    }
    return timeline;
  }
}
