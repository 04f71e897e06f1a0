import type { Entry, LogEntry, TableState } from '@brink/events';
import { type LogReader, pagesBackFrom, pagesBetween } from '../history/log-reader.ts';
import { type AmendedEntry, RetellingReader } from '../history/retelling-reader.ts';
import { undoIndexOf } from '../history/undo-index.ts';
import { reaches } from '../table/secrets/audience.ts';
import type { Reader } from '../table/secrets/lens.ts';
import { tell, type Vantage } from './entry.ts';

/** An entry of the log, and how it reads. `shown` is null if the reader gets nothing. */
export interface StoryEntry extends AmendedEntry {
  shown: LogEntry | null;
}

/** A table's story, as one reader may know it. One serves one request. */
export class Story {
  readonly vantage: Vantage;
  private readonly retellings: RetellingReader;

  /** With `last`, it ends there, and is told as it was believed then. */
  constructor(
    present: TableState,
    private readonly log: LogReader,
    readonly reader: Reader,
    readonly last = present.seq,
  ) {
    const amendments =
      last < present.seq ? present.amendments.filter(({ seq }) => seq <= last) : present.amendments;
    this.vantage = { present, index: undoIndexOf(amendments) };
    const known = amendments.filter(({ audiences }) =>
      audiences.some((audience) => reaches(audience, reader)),
    );
    this.retellings = new RetellingReader(known, log);
  }

  async *pages(first = 1, last = this.last): AsyncGenerator<StoryEntry[]> {
    for await (const page of pagesBetween(this.log, first, Math.min(last, this.last)))
      yield await this.tell(page);
  }

  /** Each page is newest first too. */
  async *pagesBack(last = this.last): AsyncGenerator<StoryEntry[]> {
    for await (const page of pagesBackFrom(this.log, Math.min(last, this.last))) yield await this.tell(page);
  }

  private async tell(page: Entry[]): Promise<StoryEntry[]> {
    const amended = await this.retellings.amend(page);
    return amended.map(({ entry, retellings }) => ({
      entry,
      retellings,
      shown: tell({ entry, retellings }, this.reader, this.vantage),
    }));
  }
}
