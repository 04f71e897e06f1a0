import { defineMessages } from '../../words/catalogue.ts';
import en from './words/en.ts';

/** Logs store these names, so they never change. */
export const FACTS = {
  'rattled.ended': { tone: 'good' },
  'rank.lost': { params: { sides: 'number' }, vague: 'rank.lost.vague', tone: 'bad' },
  'ranks.exhausted': { tone: 'dire', mark: 'insanity' },
  'horror.explained': { tone: 'good' },
  'rattled.began': { tone: 'bad' },
  'rank.unchanged': {},
  'rank.regained': {
    params: { sides: 'number' },
    vague: 'rank.regained.vague',
    tone: 'good',
    mark: 'recovery',
  },
  'mind.fractured': { tone: 'bad', mark: 'insanity' },
  'mind.scarred': { tone: 'dire', mark: 'insanity' },
  'hindrance.gained': {
    params: { hindrance: 'disorder', severity: 'open', described: 'open', effect: 'term' },
    vague: 'hindrance.gained.vague',
    tone: 'bad',
    disorder: true,
  },
  'mind.mended': { tone: 'good', mark: 'recovery' },
  'hindrance.eased': { params: { hindrance: 'disorder' }, tone: 'good', disorder: true },
  'hindrance.lifted': { params: { hindrance: 'disorder' }, tone: 'good', disorder: true },
} as const;

export const m = defineMessages(en, {
  ...FACTS,
  'nameless.fault.sanity': { params: { field: 'open', sides: 'number' } },
  'nameless.lasts.permanent': { params: { severity: 'open' } },
  'nameless.lasts.rest': {
    params: { severity: 'open', rest: 'duration' },
    vague: 'nameless.lasts.rest.vague',
  },
  'nameless.lasts.rest.vague': { params: { severity: 'open' } },
  'nameless.cost.rank': { params: { sides: 'number' }, vague: 'nameless.cost.rank.vague' },
  'nameless.cost.last-rank': { params: { sides: 'number' }, vague: 'nameless.cost.rank.vague' },
  'nameless.cause': { params: { cause: 'term' } },
  'nameless.next-roll': { params: { rest: 'duration' } },
  'nameless.fault.hindrance': { params: { field: 'open', id: 'text' } },
  'hindrance.gained.vague': { params: { hindrance: 'disorder', severity: 'open' } },
  'nameless.hindrance.option': { params: { hindrance: 'disorder', severity: 'open' } },
  'nameless.fault.no-name': { params: { line: 'open' } },
  'nameless.fault.long-name': { params: { line: 'open', most: 'open' } },
  'nameless.fault.severity': { params: { line: 'open' } },
  'nameless.fault.long-effect': { params: { line: 'open', most: 'open' } },
  'nameless.fault.repeated': { params: { line: 'open', name: 'text' } },
  'nameless.fault.rows': { params: { fewest: 'open', most: 'open' } },
});
