import type { Line, LogEntry } from '@brink/events';
import { byAction } from '../components/by-action.ts';
import { t } from './text.ts';

const MOST_LATEST = 3;

/** An action and the answers that followed from it, as one entry whose `seq` is the last of them. */
export function happeningsOf(entries: LogEntry[]): LogEntry[] {
  return byAction(entries.filter(({ type, lines }) => type !== 'prompt.change' || lines.length))
    .filter(({ told, lent }) => !told.type.startsWith('prompt.') || told.lines.length || !lent.size)
    .map(({ told, last }) => ({ ...told, seq: last }))
    .sort((one, other) => other.seq - one.seq || other.action - one.action);
}

/** One entry as it stands for one character. An amendment's own lines only sum up what the card shows. */
function standingFor(entry: LogEntry, character: string): LogEntry[] {
  const { amends, ...rest } = entry;
  const counts = !entry.undone && !amends;
  const lines = entry.lines.filter(
    (line) => line.character === character && !line.undone && (counts || line.action !== entry.action),
  );
  const isTarget =
    counts &&
    entry.seq === entry.action &&
    entry.characters.includes(character) &&
    !entry.spared?.includes(character);
  return lines.length || isTarget ? [{ ...rest, undone: false, lines }] : [];
}

/**
 * The last thing to befall a character in the story that stands, with their own lines only: several actions, oldest
 * first, if one roll let the next play. Other people's answers do not move it up.
 */
export function latestFor(entries: LogEntry[], character: string): LogEntry[] {
  const happenings = happeningsOf(entries.flatMap((entry) => standingFor(entry, character)));
  return happenings
    .filter(({ seq, lines }) => seq === happenings[0]?.seq && lines.length)
    .slice(0, MOST_LATEST)
    .reverse();
}

/** A line for a screen reader. */
export function spoken(line: Line): string {
  if (line.kind === 'note') return line.text;
  const { label, outcome } = line;
  return line.kind === 'roll' && line.total !== undefined
    ? t('player.spoken.roll', { label, total: line.total, outcome })
    : t('player.spoken.outcome', { label, outcome });
}
