import type { Message } from '@brink/events';
import { defineMessages } from './catalogue.ts';
import en from './en.ts';

const COUNTED = { params: { count: 'open' } } as const;
const LISTED = { params: { items: 'terms' } } as const;

export const phrase = defineMessages(en, {
  sentences: { params: { parts: 'terms' } },
  'clock.dated': { params: { day: 'open', date: 'date', time: 'open' } },
  figure: { params: { value: 'number' } },
  'list.and': LISTED,
  'list.or': LISTED,
  'list.plain': LISTED,
  'span.year': COUNTED,
  'span.month': COUNTED,
  'span.week': COUNTED,
  'span.day': COUNTED,
  'span.hour': COUNTED,
  'span.minute': COUNTED,
  'span.round': COUNTED,
  'span.second': COUNTED,
  'span.both': { params: { major: 'term', minor: 'term' } },
});

/** Whole sentences, one after the other. Each is shown or hidden by itself. */
export function sentences(...given: (Message | false | null | undefined)[]): Message {
  const parts = given.filter((part): part is Message => !!part);
  return parts.length === 1 ? parts[0]! : phrase('sentences', { parts });
}

/** "Amanda, Harvey and Rita". */
export const allOf = (items: readonly Message[]): Message => phrase('list.and', { items });
/** "Amanda, Harvey or Rita". */
export const anyOf = (items: readonly Message[]): Message => phrase('list.or', { items });
/** "Amanda, Harvey, Rita". */
export const eachOf = (items: readonly Message[]): Message => phrase('list.plain', { items });

/** A number of the mind with no words to it, such as `7`, `2 / 5` or `d8`. */
export const figure = (value: number | string): Message => phrase('figure', { value });

/** "+2" or "−1", with a true minus sign. */
export const signed = (value: number): string => `${value < 0 ? '−' : '+'}${Math.abs(value)}`;
