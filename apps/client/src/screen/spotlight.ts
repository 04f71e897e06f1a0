import type { CharacterView, Line, LogEntry } from '@brink/events';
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
  /** Whoever has fared worst in it: their last roll with what followed, and their gravest line. */
  lead: Fate | null;
  /** Everyone else in it, from worst to best. */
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

type Note = Extract<LitLine, { kind: 'note' }>;

export const isInsanity = (line: LitLine): line is Note => line.kind === 'note' && line.mark === 'insanity';

/** An insanity outweighs any tone, and good news weighs no more than plain. */
const gravityOf = (line: Line): number =>
  Math.max(0, GRAVITY[line.tone] - GRAVITY.good) + (isInsanity(line) ? GRAVITY.dire : 0);

/** Of equals the last, since a mind that gives way twice in one action sinks further. */
const gravestOf = (lines: LitLine[]): LitLine =>
  lines.reduce((gravest, line) => (gravityOf(line) >= gravityOf(gravest) ? line : gravest));

export function insanityIn({ lines }: Fate): Note | undefined {
  const gravest = gravestOf(lines);
  return isInsanity(gravest) ? gravest : undefined;
}

/** Insanities that pass, by the `kind` or `lasts` of their facts. Any other counts as 0. */
const PASSING: Record<string, number> = { temporary: -2, encounter: -2, 'until-cured': -1 };

/** Compared in order. */
function weightsOf(fate: Fate, party: CharacterView[]): number[] {
  const fact = insanityIn(fate)?.fact;
  const term = fact?.kind ?? fact?.lasts;
  const card = fact && party.find(({ id }) => id === fate.character)?.card;
  const gravities = fate.lines.map(gravityOf);
  return [
    Math.max(...gravities),
    Number(card?.out ?? false),
    typeof term === 'string' ? (PASSING[term] ?? 0) : 0,
    card?.fray ?? 0,
    gravities.reduce((sum, each) => sum + each),
  ];
}

/** What each character made of `lines`, from worst to best, and of equals the most recent first. */
export function gravestFirst(lines: LitLine[], party: CharacterView[]): Fate[] {
  return fatesIn(lines)
    .reverse()
    .map((fate) => ({ fate, weights: weightsOf(fate, party) }))
    .sort((one, other) => other.weights.map((each, index) => each - one.weights[index]!).find(Boolean) ?? 0)
    .map(({ fate }) => fate);
}

/** The character's lines in the last of `entries` that has any, after their gravest if that came earlier. */
function lastTurnOf(fate: Fate, entries: LitLine[][]): Fate {
  const own = entries.map((lines) => lines.filter(({ character }) => character === fate.character));
  const last = own.findLast((lines) => lines.length > 0) ?? [];
  const gravest = gravestOf(fate.lines);
  const outweighs = gravityOf(gravest) > 0 && !last.includes(gravest);
  return { ...fate, lines: outweighs ? [gravest, ...last] : last };
}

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
export function spotlightOn(
  log: LogEntry[],
  party: CharacterView[] = [],
  entry = log.findLast(isNews),
): Spotlight | null {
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
    .map((each) => standingIn(each).filter((line) => line.action === action));
  const entries = [...earlier, lines];
  const [worst, ...others] = gravestFirst(entries.flat(), party);
  return {
    entry,
    title: titleOf(action),
    horror: openingOf(action)?.type === 'horror.call',
    lead: worst ? lastTurnOf(worst, entries) : null,
    others,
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
