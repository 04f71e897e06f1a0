import type { Amendment, Entry, Retelling } from '@brink/events';
import { LRUCache } from 'lru-cache';
import { type LogReader, pagesBetween } from './log-reader.ts';

type BySeq = Map<number, Retelling[]>;

/** An entry, with every retelling of it, oldest first. */
export interface AmendedEntry {
  entry: Entry;
  retellings: Retelling[];
}

/** An amendment's entry can be large, and each page of the log that it retells needs it. Sized in retold entries. */
const recent = new LRUCache<Amendment, BySeq>({ maxSize: 100_000, sizeCalculation: ({ size }) => size + 1 });

export function bySeq(retellings: Retelling[] = []): BySeq {
  const grouped: BySeq = new Map();
  for (const retelling of retellings)
    grouped.set(retelling.seq, [...(grouped.get(retelling.seq) ?? []), retelling]);
  return grouped;
}

/** Finds what amendments have retold. It reads only those whose span it is asked about. One serves one request. */
export class RetellingReader {
  private readonly retelling: Amendment[];
  private held = new Map<Amendment, BySeq>();

  constructor(
    amendments: readonly Amendment[],
    private readonly log: LogReader,
  ) {
    this.retelling = amendments.filter(({ retells }) => retells);
  }

  /** `page` is a run of the log, in either direction. */
  async amend(page: Entry[]): Promise<AmendedEntry[]> {
    const amended = new Map(page.map((entry) => [entry.seq, { entry, retellings: [] as Retelling[] }]));
    const ends = [page[0]?.seq ?? 0, page.at(-1)?.seq ?? 0];
    const held = new Map<Amendment, BySeq>();
    for (const amendment of this.retelling) {
      const [from, to] = amendment.retells!;
      const [first, last] = [Math.max(from, Math.min(...ends)), Math.min(to, Math.max(...ends))];
      if (first > last) continue;
      const retold = this.held.get(amendment) ?? recent.get(amendment) ?? (await this.read(amendment));
      held.set(amendment, retold);
      for (let seq = first; seq <= last; seq++) {
        const more = retold.get(seq);
        if (more) amended.get(seq)?.retellings.push(...more);
      }
    }
    this.held = held;
    return [...amended.values()];
  }

  async *between(first: number, last: number): AsyncGenerator<AmendedEntry[]> {
    for await (const page of pagesBetween(this.log, first, last)) yield await this.amend(page);
  }

  private async read(amendment: Amendment): Promise<BySeq> {
    const [entry] = await this.log.read(amendment.seq - 1, 1);
    const retold = bySeq(entry?.retellings);
    recent.set(amendment, retold);
    return retold;
  }
}
