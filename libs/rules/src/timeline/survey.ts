import type { TableState, Timeline, TimelineQuery } from '@brink/events';
import { type LogReader, pagesBetween } from '../history/log-reader.ts';
import { entryFor } from '../story/entry.ts';
import { cardsFor } from '../story/update.ts';
import { evolve } from '../table/evolve.ts';
import type { Reader } from '../table/secrets/lens.ts';
import { viewFor } from '../views/view.ts';
import { Chart } from './chart.ts';

/** What in the present, besides its undos, governs how the past looks to a viewer. */
function outlookOf(viewer: Reader, { settings, characters }: TableState): string {
  if (viewer.role === 'keeper') return '';
  const own = characters.filter(({ seat }) => viewer.role === 'player' && seat === viewer.seat);
  return JSON.stringify([
    settings.numbers,
    settings.disordersOnScreen,
    settings.numbers === 'own' && own.map(({ id }) => id),
  ]);
}

/** One viewer's timeline, kept up with the log by reading only what is new, or what an undo has reopened. */
export class Survey {
  private chart = new Chart();
  private outlook = '';
  private amendments = 0;
  /** The table after the last entry charted. */
  private state: TableState | null = null;

  constructor(private readonly viewer: Reader) {}

  get size(): number {
    return this.chart.size;
  }

  /** One call must end before the next begins. A failed one leaves the survey fit to carry on. */
  async timeline(present: TableState, log: LogReader, query: TimelineQuery = {}): Promise<Timeline> {
    await this.dropWhatChanged(present, log);
    for await (const page of pagesBetween(log, (this.state?.seq ?? 0) + 1, present.seq)) {
      for (const entry of page) {
        const after = evolve(this.state, entry);
        const seen = entryFor(entry, this.viewer, present);
        if (seen) this.chart.add(seen, cardsFor(this.state ?? after, after, this.viewer, present));
        this.state = after;
      }
    }
    return this.chart.read(viewFor(present, this.viewer), query);
  }

  private async dropWhatChanged(present: TableState, log: LogReader): Promise<void> {
    const outlook = outlookOf(this.viewer, present);
    const charted = this.state?.seq ?? 0;
    const sound = present.amendments
      .slice(this.amendments)
      .reduce((seq, { from }) => Math.min(seq, from - 1), charted);
    if (outlook !== this.outlook || charted > present.seq || sound < 1) {
      this.chart = new Chart();
      this.state = null;
    } else if (sound < charted) {
      this.state = await log.stateAt(sound);
      this.chart.forgetAfter(sound);
    }
    this.outlook = outlook;
    this.amendments = present.amendments.length;
  }
}
