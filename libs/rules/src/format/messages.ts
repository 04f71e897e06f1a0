import type { Message } from '@brink/events';
import { defineMessages } from '../words/catalogue.ts';
import en from './words/en.ts';

const AMENDS = { params: { subject: 'term' } } as const;

/** The sentences that format 1 stored, and the titles that both formats have. */
export const m = defineMessages(en, {
  sentence: { params: { words: 'text' } },
  'sentence.numbers': { params: { words: 'number' } },
  'sentence.either': { params: { words: 'number', plain: 'text' }, vague: 'sentence.plain' },
  'sentence.plain': { params: { plain: 'text' } },
  'title.disorder': { params: { title: 'disorder' } },
  'history.undone': AMENDS,
  'history.redone': AMENDS,
  'history.corrected': AMENDS,
  'history.uncorrected': AMENDS,
});

/** A title that a screen which names no disorders must not show. */
export const titleOf = (title: Message, namesDisorder: boolean | undefined): Message =>
  namesDisorder ? m('title.disorder', { title }) : title;
