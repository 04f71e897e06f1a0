import type { Line } from '@brink/events';

/** A line in plain words, without its dice. */
export const wordingOf = (line: Line): string =>
  line.kind === 'note' ? line.text : `${line.label}: ${line.outcome}`;

/** Text as a search compares it: without case or accents. */
export const folded = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/\p{Diacritic}/gu, '')
    .toLowerCase();

export const searchWords = (query: string): string[] => folded(query).split(/\s+/).filter(Boolean);
