import type { Line, LogEntry } from '@brink/events';

/** In the order of the action's targets, so that nobody's lines move as the others roll. */
export function byCharacter({ characters, lines }: Pick<LogEntry, 'characters' | 'lines'>): Line[] {
  const order = new Set([...characters, ...lines.map(({ character }) => character)]);
  const place = new Map([...order].map((id, index) => [id, index]));
  return lines.toSorted((one, other) => place.get(one.character)! - place.get(other.character)!);
}
