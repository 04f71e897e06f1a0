import type { Timeline, TimelineQuery, Viewer } from '@brink/events';
import { Survey } from '@brink/rules';
import { Injectable } from '@nestjs/common';
import type { LiveTable } from '../tables/live-table.ts';
import { SerialQueue } from '../tables/serial-queue.ts';

/** The marks and soundings kept for one table, over all its viewers. The survey used last is always kept. */
const MOST_KEPT = 500_000;

interface Kept {
  survey: Survey;
  queue: SerialQueue;
}

/** Each viewer's timeline, kept for as long as its table is in memory. */
@Injectable()
export class Surveys {
  /** By viewer, the least recently used first. */
  private readonly tables = new WeakMap<LiveTable, Map<string, Kept>>();

  async timeline(table: LiveTable, viewer: Viewer, query: TimelineQuery): Promise<Timeline> {
    const viewers = this.tables.get(table) ?? new Map<string, Kept>();
    this.tables.set(table, viewers);
    const name = JSON.stringify(viewer);
    const kept = viewers.get(name) ?? { survey: new Survey(viewer), queue: new SerialQueue() };
    viewers.delete(name);
    viewers.set(name, kept);
    const timeline = await kept.queue.run(() => kept.survey.timeline(table.state, table.log, query));

    let size = [...viewers.values()].reduce((sum, { survey }) => sum + survey.size, 0);
    for (const [other, { survey }] of viewers) {
      if (size <= MOST_KEPT || viewers.size === 1) break;
      viewers.delete(other);
      size -= survey.size;
    }
    return timeline;
  }
}
