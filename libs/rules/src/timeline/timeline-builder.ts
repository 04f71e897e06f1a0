import type {
  Amendment,
  CardSample,
  Character,
  GaugeSample,
  TableState,
  Timeline,
  TimelineQuery,
} from '@brink/events';
import { dequal } from 'dequal';
import { sampleOf } from '../history/card-samples.ts';
import type { LogReader } from '../history/log-reader.ts';
import type { AmendedEntry } from '../history/retelling-reader.ts';
import { tellingOf } from '../history/telling.ts';
import { isOut } from '../history/undo-index.ts';
import { Story } from '../story/story.ts';
import { candidates } from '../story/update.ts';
import { amendmentIn, evolve } from '../table/evolve.ts';
import { characterIn } from '../table/party.ts';
import { reaches } from '../table/secrets/audience.ts';
import { type Lens, lensOf, type Reader } from '../table/secrets/lens.ts';
import { viewFor } from '../views/view.ts';
import { Chart, gaugeSample } from './chart.ts';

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

/** Where an entry leaves each mind that it moves, in the story that stands. */
function samplesIn(
  { entry, retellings }: AmendedEntry,
  before: TableState,
  after: TableState,
  { reader, vantage }: Story,
): [string, GaugeSample][] {
  const { present, index } = vantage;
  const { seq } = entry;
  const amendment = amendmentIn(entry);
  // An amendment leaves the minds as they truly are, until a later one reaches back past it.
  const isRedone = ({ seq: later, from, audiences, format }: Amendment): boolean =>
    later > seq && from <= seq && format !== 1 && audiences.some((audience) => reaches(audience, reader));
  if (amendment ? present.amendments.some(isRedone) : isOut(index, entry)) return [];
  const lensFor = (character: Character): Lens => lensOf(reader, character, present.settings);
  const sampled = (state: TableState, character: Character): CardSample =>
    sampleOf(state, character, lensFor(character).level);
  const samples = new Map<string, CardSample | undefined>();
  if (amendment) for (const now of after.characters) samples.set(now.id, sampled(after, now));
  else
    for (const [was, now] of candidates(before, after))
      if (!was || !dequal(sampled(before, was), sampled(after, now)))
        samples.set(now.id, sampled(after, now));
  const find = (id: string): Character | undefined => characterIn(after, id) ?? characterIn(present, id);
  for (const [id, retelling] of amendment ? [] : tellingOf(entry, retellings, index, reader).retold) {
    const character = find(id);
    samples.set(id, character && retelling.samples[lensFor(character).level]);
  }
  return [...samples].flatMap(([id, sample]): [string, GaugeSample][] => {
    const character = find(id);
    return sample && character ? [[id, gaugeSample(seq, sample, lensFor(character), character.name)]] : [];
  });
}

/** One viewer's timeline, kept up with the log by reading only what is new, or what an undo has reopened. */
export class TimelineBuilder {
  private chart = new Chart();
  private outlook = '';
  private amendments = 0;
  /** The table after the last entry charted. */
  private state: TableState | null = null;

  constructor(private readonly viewer: Reader) {}

  get size(): number {
    return this.chart.size;
  }

  /** One call must end before the next begins. A failed one leaves the builder fit to carry on. */
  async timeline(present: TableState, log: LogReader, query: TimelineQuery = {}): Promise<Timeline> {
    await this.dropWhatChanged(present, log);
    const story = new Story(present, log, this.viewer);
    for await (const page of story.pages((this.state?.seq ?? 0) + 1)) {
      for (const told of page) {
        const after = evolve(this.state, told.entry);
        if (told.shown) this.chart.add(told.shown, samplesIn(told, this.state ?? after, after, story));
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
