import type { Line, LogEntry } from '@brink/events';
import { byAction } from '../components/by-action.ts';
import { t } from './text.ts';

/** An action and the answers that followed from it, as one entry whose `seq` is the last of them. */
export function happeningsOf(entries: LogEntry[]): LogEntry[] {
  return byAction(entries.filter(({ type, lines }) => type !== 'prompt.change' || lines.length))
    .filter(({ told, lent }) => told.type !== 'prompt.auto' || told.lines.length || !lent.size)
    .map(({ told, last }) => ({ ...told, seq: last }))
    .sort((one, other) => other.seq - one.seq || other.action - one.action);
}

/** The last thing to befall a character, with their own lines only. Other people's answers do not move it up. */
export function latestFor(entries: LogEntry[], character: string): LogEntry | undefined {
  const own = entries
    .map((entry) => ({ ...entry, lines: entry.lines.filter((line) => line.character === character) }))
    .filter((entry) => entry.lines.length || entry.characters.includes(character));
  const [latest] = happeningsOf(own);
  return latest && { ...latest, lines: latest.lines.filter(({ undone }) => !undone) };
}

/** A line for a screen reader. */
export function spoken(line: Line): string {
  if (line.kind === 'note') return line.text;
  const { label, outcome } = line;
  return line.kind === 'roll' && line.total !== undefined
    ? t('player.spoken.roll', { label, total: line.total, outcome })
    : t('player.spoken.outcome', { label, outcome });
}
