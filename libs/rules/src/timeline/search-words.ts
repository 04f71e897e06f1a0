/** Letters that Unicode does not take apart, as a keyboard without them types them. */
const PLAIN_LETTERS: Record<string, string> = {
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  ħ: 'h',
  ı: 'i',
  æ: 'ae',
  œ: 'oe',
  ß: 'ss',
  þ: 'th',
  '’': "'",
};
const UNUSUAL = new RegExp(`[${Object.keys(PLAIN_LETTERS).join('')}]`, 'g');

/** Text as a search compares it: without case or accents. */
export const folded = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/\p{Diacritic}/gu, '')
    .toLowerCase()
    .replace(UNUSUAL, (letter) => PLAIN_LETTERS[letter]!);

export const searchWords = (query: string): string[] => folded(query).split(/\s+/).filter(Boolean);
