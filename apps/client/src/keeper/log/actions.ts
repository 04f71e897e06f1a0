import type { Draft, HistoryCommand, Line, LogEntry } from '@brink/events';
import { wordingOf } from '@brink/rules';
import { byCharacter } from '../../components/line-order.ts';

const MOST_SPOKEN = 6;

/** A command with the answers that followed from it, told as one entry: each character's lines together. */
export interface Action {
  told: LogEntry;
  /** The entry that holds each line, which an undo of one roll must name. */
  heldBy: Map<Line, number>;
}

const isAnswer = ({ type }: LogEntry): boolean => type.startsWith('prompt.');

/** Its lines are copies of earlier ones. */
export const retells = ({ amends, type }: LogEntry): boolean => Boolean(amends) || type === 'secret.reveal';

function opening(entry: LogEntry): Action {
  const told = { ...entry, seq: entry.action, lines: [] };
  if (entry.type === 'prompt.auto') {
    const names = new Map(entry.lines.map(({ character, name }) => [character, name]));
    if (names.size)
      told.title = `Rolled for ${names.size > 2 ? `${names.size} characters` : [...names.values()].join(' and ')}`;
  }
  return { told, heldBy: new Map() };
}

/** Groups entries (oldest first) by action, newest first. A roll goes to the action that asked for it, whoever made it. */
function group(entries: LogEntry[]): Action[] {
  const actions = new Map<number, Action>();
  for (const entry of entries) {
    const own = actions.get(entry.action) ?? opening(entry);
    actions.set(entry.action, own);
    const homes = new Map<string, Action>();
    for (const line of entry.lines) {
      if (line.kind !== 'note' && line.roll && !retells(entry))
        homes.set(line.character, actions.get(line.roll.action) ?? own);
      const home = homes.get(line.character) ?? own;
      const marked = entry.undone ? { ...line, undone: true } : line;
      home.told.lines.push(marked);
      home.heldBy.set(marked, entry.seq);
    }
  }
  for (const { told } of actions.values()) {
    told.lines = byCharacter(told);
    // Where the command itself is on an earlier page, one answer that was rewound over does not undo the rest.
    if (isAnswer(told) && told.lines.some(({ undone }) => !undone)) told.undone = false;
  }
  return [...actions.values()].sort((one, other) => other.told.seq - one.told.seq);
}

const grouped = new WeakMap<LogEntry[], Action[]>();

/** The log, the party and a character's panel all ask after each update, and share one answer. */
export function actionsIn(entries: LogEntry[]): Action[] {
  if (!grouped.has(entries)) grouped.set(entries, group(entries));
  return grouped.get(entries)!;
}

/** The undo of the latest action still in force, if one is loaded. */
export function undoOfLast(entries: LogEntry[]): Draft<HistoryCommand> | null {
  const standing = entries.filter(
    ({ undone, permanent, amends }) => !undone && !permanent && (!amends || amends.kind === 'rewind'),
  );
  return standing.length
    ? { type: 'history.undo', seq: Math.max(...standing.map(({ action }) => action)) }
    : null;
}

export function spokenNews({ title, lines }: LogEntry): string {
  const said = lines.slice(0, MOST_SPOKEN).map((line) => `${line.name}: ${wordingOf(line)}`);
  return [title, ...said, ...(lines.length > MOST_SPOKEN ? ['There is more in the log'] : [])].join('. ');
}

/** For each character, the line that best sums up what the latest action with any lines did to them. */
export function latestNews(entries: LogEntry[]): Map<string, Line> {
  const lines =
    actionsIn(entries).find(({ told }) => told.lines.length || told.type === 'horror.call')?.told.lines ?? [];
  const weight = (line: Line): number =>
    line.kind === 'note' ? (line.mark ? 3 : 2) : Number(line.kind === 'roll');
  const standing = lines.filter(({ undone }) => !undone).sort((one, other) => weight(one) - weight(other));
  return new Map(standing.map((line) => [line.character, line]));
}
