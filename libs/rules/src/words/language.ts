import { IntlMessageFormat } from 'intl-messageformat';
import { englishOf } from './catalogue.ts';

type Elements = ReturnType<IntlMessageFormat['getAst']>;
export type ListStyle = 'conjunction' | 'disjunction' | 'unit';

/** Calls `change` on a message's own words, and leaves its parameters alone. */
function respelled(elements: Elements, change: (words: string) => string): Elements {
  return elements.map((element) => {
    if ('children' in element) return { ...element, children: respelled(element.children, change) };
    if ('options' in element) {
      const options = Object.entries(element.options).map(([name, { value }]) => [
        name,
        { value: respelled(value, change) },
      ]);
      return { ...element, options: Object.fromEntries(options) };
    }
    return element.type === 0 ? { ...element, value: change(element.value) } : element;
  });
}

export class Language {
  private readonly formats = new Map<string, IntlMessageFormat>();
  private dates: Intl.DateTimeFormat | undefined;
  private readonly fixed = new Map<string, string | null>();
  private readonly lists: Partial<Record<ListStyle, Intl.ListFormat>> = {};

  constructor(
    readonly code: string,
    /** For `Intl`. */
    readonly locale: string,
    /** Alters every word, including those that come from `Intl`. */
    readonly respell: (words: string) => string = (words) => words,
  ) {}

  /** Undefined for a key that no catalogue has. */
  formatOf(key: string): IntlMessageFormat | undefined {
    let format = this.formats.get(key);
    const source = format ? undefined : englishOf(key);
    if (source !== undefined) {
      const elements = new IntlMessageFormat(source, this.locale).getAst();
      this.formats.set(key, (format = new IntlMessageFormat(respelled(elements, this.respell), this.locale)));
    }
    return format;
  }

  /** A date of the game, which is the same wherever it is read. */
  date(milliseconds: number): string {
    return (this.dates ??= new Intl.DateTimeFormat(this.locale, {
      dateStyle: 'long',
      timeZone: 'UTC',
    })).format(milliseconds);
  }

  /** The words of a message that takes no parameter, as most labels are. Null for any other. */
  fixedWords(key: string): string | null {
    let words = this.fixed.get(key);
    if (words !== undefined) return words;
    const format = this.formatOf(key);
    words = format?.getAst().every(({ type }) => type === 0) ? (format.format() as string) : null;
    if (format) this.fixed.set(key, words);
    return words;
  }

  /** "Amanda, Harvey and Rita". */
  list(items: readonly string[], type: ListStyle = 'conjunction'): string {
    const format = (this.lists[type] ??= new Intl.ListFormat(this.locale, { type }));
    return format
      .formatToParts(items)
      .map((part) => (part.type === 'literal' ? this.respell(part.value) : part.value))
      .join('');
  }
}

export const ENGLISH = new Language('en', 'en-GB');

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'áƀçðéƒĝĥíĵķľɱñóþɋŕšťúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĽṀÑÓÞɊŔŠŤÚṼŴẊÝŽ';

/** English with every letter accented, so that any word which does not come from a catalogue stands out. */
export const PSEUDO = new Language('en-XA', 'en-GB', (words) =>
  words.replace(/[a-z]/gi, (letter) => ACCENTED.charAt(PLAIN.indexOf(letter))),
);

export const LANGUAGES: readonly Language[] = [ENGLISH, PSEUDO];

/** English, unless the code is that of another language. */
export const findLanguage = (code: unknown): Language =>
  LANGUAGES.find((language) => language.code === code) ?? ENGLISH;
