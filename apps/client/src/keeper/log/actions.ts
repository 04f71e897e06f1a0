import type { Draft, HistoryCommand, Line, LogEntry } from '@brink/events';
import { plainLine } from '@brink/rules/words';
import { type Action, byAction } from '../../components/by-action.ts';
import { language } from '../../shell/language.ts';
import { t } from '../text.ts';

const MOST_SPOKEN = 6;
const MOST_NAMED = 2;

/** "Rolled for Ada and Bram". */
function sweepTitle({ told, lent }: Action): string {
  const names = new Map([...lent.keys(), ...told.lines].map(({ character, name }) => [character, name]));
  if (!names.size) return told.title;
  return names.size > MOST_NAMED
    ? t('keeper.log.rolled-for-many', { count: names.size })
    : t('keeper.log.rolled-for', { names: language.list([...names.values()]) });
}

/** Where the dice are that an action rolled for earlier ones, or null if it rolled none. */
export function whereTold({ lent }: Action): string | null {
  const titles = new Set(
    [...lent].flatMap(([line, { told }]) =>
      line.undone || line.kind === 'note' ? [] : t('keeper.common.quoted', { text: told.title }),
    ),
  );
  if (!titles.size) return null;
  return titles.size > MOST_NAMED
    ? t('keeper.log.dice-under-many')
    : t('keeper.log.dice-under', { titles: language.list([...titles]) });
}

/** Newest first. */
function group(entries: LogEntry[]): Action[] {
  const actions = byAction(entries);
  for (const action of actions)
    if (action.told.type === 'prompt.auto') action.told.title = sweepTitle(action);
  return actions.sort((one, other) => other.told.seq - one.told.seq);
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
  const said = lines
    .slice(0, MOST_SPOKEN)
    .map((line) => t('keeper.log.spoken-line', { name: line.name, line: plainLine(line) }));
  if (lines.length > MOST_SPOKEN) said.push(t('keeper.log.spoken-more'));
  return said.reduce((first, second) => t('keeper.log.spoken-in-turn', { first, second }), title);
}

/** For each character, the line that best sums up what the latest action with any lines did to them. */
export function latestNews(entries: LogEntry[]): Map<string, Line> {
  const latest = actionsIn(entries).find(({ told }) => told.lines.length || told.type === 'horror.call');
  return new Map(summingUp(latest?.told.lines ?? []));
}

/** The weightiest line of each character comes last. */
function summingUp(lines: Line[]): [character: string, line: Line][] {
  const weight = (line: Line): number =>
    line.kind === 'note' ? (line.mark ? 3 : 2) : Number(line.kind === 'roll');
  const standing = lines.filter(({ undone }) => !undone).sort((one, other) => weight(one) - weight(other));
  return standing.map((line) => [line.character, line]);
}
