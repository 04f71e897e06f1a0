/** Text as a search compares it: without case or accents. */
export const folded = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/\p{Diacritic}/gu, '')
    .toLowerCase();

export const searchWords = (query: string): string[] => folded(query).split(/\s+/).filter(Boolean);
