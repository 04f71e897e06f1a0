import type { Line, LogEntry } from '@brink/events';
import { GRAVITY } from '../components/tone-signs.ts';

/** `under` is the title of a line's action, where that is not the one in the spotlight. */
export type LitLine = Line & { under?: string };

/** What one character made of an action. */
export interface Fate {
  character: string;
  name: string;
  lines: LitLine[];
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

/** An amendment's own lines only sum up what the cards show. */
const standingIn = ({ lines, action, undone, amends }: LogEntry): Line[] =>
  lines.filter((line) => !line.undone && (line.action !== action || !(undone || amends)));

const isNews = (entry: LogEntry): boolean =>
  standingIn(entry).length > 0 || (!entry.undone && TURNING_POINTS.has(entry.type));

/** The undo, redo or rewind that was made since the last news, if any. */
export function freshAmendment(log: LogEntry[]): LogEntry | undefined {
  const last = log.findLast((entry) => entry.amends || isNews(entry));
  return last?.amends && last;
}

/** An insanity outweighs any tone. */
const gravityOf = (line: Line): number =>
  line.kind === 'note' && line.mark === 'insanity' ? GRAVITY.dire + 1 : GRAVITY[line.tone];

const gravest = ({ lines }: Fate): number => lines.reduce((most, line) => Math.max(most, gravityOf(line)), 0);

/** In the order of each character's last line. */
function fatesIn(lines: LitLine[]): Fate[] {
  const fates = new Map<string, Fate>();
  for (const line of lines) {
    const { character, name } = line;
    const fate = fates.get(character) ?? { character, name, lines: [] };
    fate.lines.push(line);
    fates.delete(character);
    fates.set(character, fate);
  }
  return [...fates.values()];
}

/** `entry`, or else the last news in the story that stands, with what came before it in the same action. */
export function spotlightOn(log: LogEntry[], entry = log.findLast(isNews)): Spotlight | null {
  if (!entry) return null;
  const standing = standingIn(entry);
  // Going away, for one, only settles the rolls of other actions.
  const action = standing.some((line) => line.action === entry.action)
    ? entry.action
    : (standing[0]?.action ?? entry.action);
  const openingOf = (id: number): LogEntry | undefined => log.find(({ seq }) => seq === id);
  const titleOf = (id: number): string =>
    (openingOf(id) ?? entry.actions?.find((each) => each.action === id) ?? entry).title;
  const lines = standing.map((line) =>
    line.action === action ? line : { ...line, under: titleOf(line.action) },
  );
  const earlier = log
    .filter(({ seq }) => seq < entry.seq)
    .flatMap(standingIn)
    .filter((line) => line.action === action);
  // When one entry settles several minds, the worst of it gets the large dice.
  const landed = fatesIn(lines).sort((one, other) => gravest(other) - gravest(one));
  const latest = landed[0] ?? null;
  const places = new Map(landed.map(({ character }, place) => [character, place]));
  const placeOf = ({ character }: Fate): number => places.get(character) ?? landed.length;
  const others = fatesIn([...earlier, ...lines]).filter(({ character }) => character !== latest?.character);
  return {
    entry,
    title: titleOf(action),
    horror: openingOf(action)?.type === 'horror.call',
    latest,
    others: others.reverse().sort((one, other) => placeOf(one) - placeOf(other)),
  };
}

/** At most `most` lines, in order: the first roll, then the gravest and latest of the rest, notes before rolls. */
export function highlights(lines: LitLine[], most: number): LitLine[] {
  const firstRoll = lines.find(({ kind }) => kind === 'roll');
  const weight = (line: Line): number =>
    line === firstRoll ? 100 : GRAVITY[line.tone] + (line.kind === 'note' ? (line.mark ? 20 : 10) : 0);
  const kept = new Set(lines.toSorted((one, other) => weight(one) - weight(other)).slice(-most));
  return lines.filter((line) => kept.has(line));
}
