import type { Line, LogEntry } from '@brink/events';
import { byCharacter } from '../components/line-order.ts';

/** An action and the answers that followed from it, as one entry whose `seq` is the last of them. */
export function happeningsOf(entries: LogEntry[]): LogEntry[] {
  const actions = new Map<number, LogEntry[]>();
  for (const entry of entries) {
    if (entry.type === 'prompt.change' && !entry.lines.length) continue;
    const parts = actions.get(entry.action) ?? [];
    parts.push(entry);
    actions.set(entry.action, parts);
  }
  return [...actions.values()].map(joined).sort((one, other) => other.seq - one.seq);
}

function joined(parts: LogEntry[]): LogEntry {
  const lines = parts.flatMap(({ lines, undone }) =>
    undone ? lines.map((line) => ({ ...line, undone })) : lines,
  );
  const characters = [
    ...new Set([...parts.flatMap((part) => part.characters), ...lines.map((line) => line.character)]),
  ];
  return { ...parts[0]!, seq: parts.at(-1)!.seq, characters, lines: byCharacter({ characters, lines }) };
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
  const total = line.kind === 'roll' && line.total !== undefined ? `${line.total}, ` : '';
  return `${line.label}: ${total}${line.outcome}.`;
}
