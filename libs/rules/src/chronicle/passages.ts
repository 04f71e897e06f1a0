import type { Line, LogEntry } from '@brink/events';

/** A line, and the place in the log where it was told. */
export type PlacedLine = Line & Pick<LogEntry, 'seq' | 'time'>;

type Heading = Pick<LogEntry, 'type' | 'title' | 'formerTitle' | 'clock' | 'visibility' | 'undone'>;

/** An action, with every line that belongs to it, whichever entry held the line. */
export interface Passage extends Heading {
  text?: string;
  lines: PlacedLine[];
}

/** They are no part of the story, or they only carry the lines of other actions. */
const isSilent = ({ type }: LogEntry): boolean =>
  type.startsWith('prompt.') || type === 'table.create' || type === 'key.reissue' || type === 'notes.set';

/** Gathers the entries of a story, oldest first, into passages. */
export class Passages {
  /** Of every action so far, since a line can come long after its passage has been written. */
  private readonly headings = new Map<number, Heading>();
  private readonly open = new Map<number, Passage>();

  /** With `struck`, it keeps what was undone, and the amendments. */
  constructor(private readonly struck: boolean) {}

  add(entry: LogEntry): void {
    const { seq, time, action, type, title, formerTitle, clock, visibility, undone, amends, text } = entry;
    if (!this.headings.has(action))
      this.headings.set(action, {
        type,
        title,
        clock,
        visibility,
        ...(this.struck && { formerTitle, undone }),
      });
    if (!isSilent(entry) && (this.struck || !(undone || amends))) this.passageOf(action).text = text;
    for (const told of entry.lines) {
      const line = { ...told, seq, time, action: this.actionOf(told, entry) };
      // An entry's fate is not that of the lines that it holds for other actions, as a correction of format 1 does.
      const isOwn = told.action === action;
      line.undone ||= undone && isOwn && !line.amended;
      const isLeftOut = !this.struck && (line.undone || (amends && isOwn));
      // Format 1 did not strike all that a correction replaced, so there the mark is needed in either version.
      line.amended = amends ? !isOwn : this.struck && line.amended;
      if (!isLeftOut && !line.retold) this.passageOf(line.action).lines.push(line);
    }
  }

  /** Gives up all but the latest `kept`, which may yet gain lines. */
  take(kept = 0): Passage[] {
    const taken: Passage[] = [];
    for (const [action, passage] of this.open) {
      if (this.open.size <= kept) break;
      taken.push(passage);
      this.open.delete(action);
    }
    return taken;
  }

  /** Its own action, unless the reader has no title for that. */
  private actionOf({ action, visibility = 'table' }: Line, entry: LogEntry): number {
    if (this.headings.has(action)) return action;
    const title = entry.actions?.find((each) => each.action === action)?.title;
    if (title === undefined) return entry.action;
    this.headings.set(action, { type: entry.type, title, clock: entry.clock, visibility });
    return action;
  }

  private passageOf(action: number): Passage {
    let passage = this.open.get(action);
    if (!passage) this.open.set(action, (passage = { ...this.headings.get(action)!, lines: [] }));
    return passage;
  }
}

/** A game session begins a chapter. */
export const opensChapter = ({ type, undone }: Passage): boolean => type === 'session.start' && !undone;

/** Seating, house rules, a horror not yet rolled for: told in one quiet line, so that no heading stands empty. */
export const isAside = ({ lines, text }: Passage): boolean => lines.length === 0 && !text;

/** Each character's lines together. */
export function byCharacter({ lines }: Passage): { name: string; lines: Line[] }[] {
  const groups = new Map<string, { name: string; lines: Line[] }>();
  for (const line of lines) {
    if (!groups.has(line.character)) groups.set(line.character, { name: line.name, lines: [] });
    groups.get(line.character)?.lines.push(line);
  }
  return [...groups.values()];
}
