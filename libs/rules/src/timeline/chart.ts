import type {
  CardSample,
  GaugeSample,
  LogEntry,
  Timeline,
  TimelineMark,
  TimelineQuery,
  View,
} from '@brink/events';
import { labelFor, type Lens } from '../table/secrets/lens.ts';
import { thinMarks, thinSamples } from './thinning.ts';

/** What one answer holds at most, however long the campaign. The minds share the last two. */
export const TIMELINE_LIMITS = {
  sessions: 500,
  scenes: 200,
  amendments: 2000,
  soundings: 6000,
  marks: 2400,
} as const;

const DEEPEST_FRAY = 4;

interface Lane {
  soundings: GaugeSample[];
  marks: TimelineMark[];
}

/** Where numbers are hidden, it follows the card's fray and word. */
export function gaugeSample(seq: number, sample: CardSample, lens: Lens, name: string): GaugeSample {
  if (!lens.numbers)
    return { seq, level: 1 - sample.fray / DEEPEST_FRAY, text: labelFor(lens, sample.word, name) };
  const level = Math.min(1, Math.max(0, sample.value / (sample.max || 1)));
  return { seq, level: Math.round(level * 1000) / 1000, text: sample.text };
}

const mark = (seq: number, kind: TimelineMark['kind'], title: string, undone?: boolean): TimelineMark =>
  undone ? { seq, kind, title, undone } : { seq, kind, title };

function cut(items: { seq: number }[], after: number): void {
  items.length = items.findLastIndex(({ seq }) => seq <= after) + 1;
}

/** A campaign's marks and descents. It is only ever fed what one viewer may see, so it cannot know more than they do. */
export class Chart {
  private last = 1;
  private readonly sessions: TimelineMark[] = [];
  private readonly scenes: TimelineMark[] = [];
  private readonly amendments: { seq: number }[] = [];
  private readonly lanes = new Map<string, Lane>();

  /** How many items it holds, for whoever must bound the memory of several. */
  get size(): number {
    return this.lists().reduce((size, list) => size + list.length, 0);
  }

  add(
    { seq, type, title, undone, characters, spared, lines, amends }: LogEntry,
    samples: [id: string, sample: GaugeSample][],
  ): void {
    this.last = Math.max(this.last, seq);
    if (type === 'session.start') this.sessions.push(mark(seq, 'session', title, undone));
    if (type === 'scene.end') this.scenes.push(mark(seq, 'scene', title, undone));
    if (amends) this.amendments.push({ seq });
    if (type === 'horror.call')
      for (const id of characters)
        this.lane(id).marks.push(mark(seq, 'horror', title, undone || spared?.includes(id)));
    for (const line of lines)
      if (line.kind === 'note' && line.mark && !line.undone && !line.retold)
        this.lane(line.character).marks.push(mark(seq, line.mark, line.text));
    for (const [id, next] of samples) {
      const { soundings } = this.lane(id);
      const last = soundings.at(-1);
      if (last?.level !== next.level || last.text !== next.text) soundings.push(next);
    }
  }

  forgetAfter(seq: number): void {
    for (const list of this.lists()) cut(list, seq);
  }

  /** The timeline of the characters in `view`, the viewer's present. */
  read({ characters }: View, query: TimelineQuery): Timeline {
    const to = Math.max(1, Math.min(query.to ?? Infinity, this.last));
    const from = Math.max(1, Math.min(query.from ?? 1, to));
    const within = ({ seq }: { seq: number }): boolean => seq >= from && seq <= to;
    let thinned = false;
    const bound = <Item>(
      items: Item[],
      thin: (items: Item[], most: number) => Item[],
      most: number,
    ): Item[] => {
      thinned ||= items.length > most;
      return thin(items, most);
    };
    const share = (limit: number): number => Math.floor(limit / Math.max(characters.length, 8));

    const descents = characters.map(({ id, name }) => {
      const { soundings, marks } = this.lane(id);
      const opening = soundings.findLast(({ seq }) => seq <= from);
      const later = soundings.filter(({ seq }) => seq > from && seq <= to);
      const ranged = opening ? [{ ...opening, seq: from }, ...later] : later;
      return {
        id,
        name,
        soundings: bound(ranged, thinSamples, share(TIMELINE_LIMITS.soundings)),
        marks: bound(marks.filter(within), thinMarks, share(TIMELINE_LIMITS.marks)),
      };
    });
    const marks = [
      ...bound(this.sessions, thinMarks, TIMELINE_LIMITS.sessions),
      ...bound(this.scenes.filter(within), thinMarks, TIMELINE_LIMITS.scenes),
    ].sort((one, other) => one.seq - other.seq);
    const next = this.amendments.find(({ seq }) => seq > to);
    const amendments = bound(
      this.amendments.filter((each) => within(each) || each === next).map(({ seq }) => seq),
      (seqs, most) => seqs.slice(-most),
      TIMELINE_LIMITS.amendments,
    );
    return { from, to, marks, descents, amendments, thinned };
  }

  private lists(): { seq: number }[][] {
    const lanes = [...this.lanes.values()].flatMap(({ soundings, marks }) => [soundings, marks]);
    return [this.sessions, this.scenes, this.amendments, ...lanes];
  }

  private lane(id: string): Lane {
    const lane = this.lanes.get(id) ?? { soundings: [], marks: [] };
    this.lanes.set(id, lane);
    return lane;
  }
}
