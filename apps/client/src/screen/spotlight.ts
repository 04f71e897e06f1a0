import type { Line, LogEntry } from '@brink/events';
import { GRAVITY } from '../components/tone-signs.ts';

/** What one character made of an action. */
export interface Fate {
  character: string;
  name: string;
  lines: Line[];
}

/** The action that the table is looking at. */
export interface Spotlight {
  /** Its latest entry. */
  entry: LogEntry;
  title: string;
  horror: boolean;
  /** What just landed. */
  latest: Fate | null;
  /** Everyone else in it, the most recent first, and of those who landed together the worst. */
  others: Fate[];
}

const TURNING_POINTS = new Set(['horror.call', 'scene.end', 'day.end', 'session.start', 'clock.advance']);

const isNews = ({ type, lines, amends, undone }: LogEntry): boolean =>
  !undone && (lines.length > 0 || amends !== undefined || TURNING_POINTS.has(type));

/** An insanity outweighs any tone. */
const gravityOf = (line: Line): number =>
  line.kind === 'note' && line.mark === 'insanity' ? GRAVITY.dire + 1 : GRAVITY[line.tone];

const gravest = ({ lines }: Fate): number => lines.reduce((most, line) => Math.max(most, gravityOf(line)), 0);

/** In the order of each character's last line. */
function fatesIn(entries: LogEntry[]): Fate[] {
  const fates = new Map<string, Fate>();
  for (const line of entries.flatMap(({ lines }) => lines)) {
    if (line.undone) continue;
    const { character, name } = line;
    const fate = fates.get(character) ?? { character, name, lines: [] };
    fate.lines.push(line);
    fates.delete(character);
    fates.set(character, fate);
  }
  return [...fates.values()];
}

/** `entry`, or else the last news in `log`, with what came before it in the same action. */
export function spotlightOn(log: LogEntry[], entry = log.findLast(isNews)): Spotlight | null {
  if (!entry) return null;
  const action = log.filter((each) => each.action === entry.action && each.seq <= entry.seq);
  const opening = action.find(({ seq }) => seq === entry.action) ?? entry;
  // When one entry settles several minds, the worst of it gets the large dice.
  const landed = fatesIn([entry]).sort((one, other) => gravest(other) - gravest(one));
  const latest = landed[0] ?? null;
  const places = new Map(landed.map(({ character }, place) => [character, place]));
  const placeOf = ({ character }: Fate): number => places.get(character) ?? landed.length;
  const others = fatesIn(action).filter(({ character }) => character !== latest?.character);
  return {
    entry,
    title: opening.title,
    horror: opening.type === 'horror.call',
    latest,
    others: others.reverse().sort((one, other) => placeOf(one) - placeOf(other)),
  };
}

/** At most `most` lines, in order: the first roll, then the gravest and latest of the rest, notes before rolls. */
export function highlights(lines: Line[], most: number): Line[] {
  const firstRoll = lines.find(({ kind }) => kind === 'roll');
  const weight = (line: Line): number =>
    line === firstRoll ? 100 : GRAVITY[line.tone] + (line.kind === 'note' ? (line.mark ? 20 : 10) : 0);
  const kept = new Set(lines.toSorted((one, other) => weight(one) - weight(other)).slice(-most));
  return lines.filter((line) => kept.has(line));
}
