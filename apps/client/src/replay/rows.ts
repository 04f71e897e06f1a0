import type { Line, LogEntry, Timeline } from '@brink/events';
import { folded, searchWords } from '@brink/rules/client';
import { plainLine } from '@brink/rules/words';
import { GRAVITY } from '../components/tone-signs.ts';
import { say } from '../shell/language.ts';
import type { Filter } from './search.ts';

const EXCERPT_LENGTH = 200;
const WORDS_BEFORE_MATCH = 3;

/** An entry of the story that stands. */
export interface Row extends LogEntry {
  /** How it read at the playhead, if there has been an amendment since. */
  believed?: LogEntry;
}

/** The last entry at which the past read as it did at `seq`. Undefined if it still does. */
export function believedUntil({ amendments }: Pick<Timeline, 'amendments'>, seq: number): number | undefined {
  const next = amendments.find((amendment) => amendment > seq);
  return next && next - 1;
}

export function withBeliefs(standing: LogEntry[], believed: LogEntry[]): Row[] {
  const bySeq = new Map(believed.map((entry) => [entry.seq, entry]));
  return standing.map((entry) => ({ ...entry, believed: bySeq.get(entry.seq) }));
}

/** What amendments have made of an entry. An answer none of whose lines stand is as good as undone. */
export function fateOf({
  seq,
  action,
  undone,
  lines,
  formerTitle,
  spared,
}: LogEntry): 'undone' | 'amended' | null {
  if (undone || (action !== seq && lines.length > 0 && lines.every((line) => line.undone))) return 'undone';
  return formerTitle || spared || lines.some((line) => line.undone || line.amended) ? 'amended' : null;
}

/** The line that best stands for an entry: one that was searched for, else the gravest and last. */
export function tellingLine(entry: LogEntry, { q, character }: Filter): Line | undefined {
  const words = searchWords(q);
  const sought = (line: Line): number =>
    words.filter((word) => folded(`${line.name} ${say(plainLine(line))}`).includes(word)).length;
  const lines = fateOf(entry) === 'undone' ? entry.lines : entry.lines.filter(({ undone }) => !undone);
  let [best, most]: [Line | undefined, number] = [undefined, 0];
  for (const line of lines) {
    const weight = (line.character === character ? 1000 : 0) + sought(line) * 4 + GRAVITY[line.tone];
    if (weight >= most) [best, most] = [line, weight];
  }
  return best;
}

/** A note is a whole sentence about its character. A roll needs the name beside it, and another action's line its title. */
export function gistOf(line: Line, { title, actions }: LogEntry): string {
  const own = actions?.find(({ action }) => action === line.action)?.title;
  return [own !== title && own, line.kind !== 'note' && line.name, say(plainLine(line))]
    .filter(Boolean)
    .join(' · ');
}

/** A whisper or the Keeper's notes, from just before what was searched for. */
export function excerptOf(text: string, { q }: Filter): string {
  const [sought, words] = [searchWords(q), text.split(/\s+/)];
  const start =
    words.findIndex((word) => sought.some((each) => folded(word).includes(each))) - WORDS_BEFORE_MATCH;
  return (start > 0 ? `… ${words.slice(start).join(' ')}` : text).slice(0, EXCERPT_LENGTH);
}
