import { defineMessages } from '../../words/catalogue.ts';
import en from './words/en.ts';

/** Logs store these names, so they never change. */
export const FACTS = {
  'benny.rerolled': { params: { better: 'open' } },
  'benny.lacking': {},
  'benny.spent': {},
  'benny.earned': { tone: 'good' },
  'wounds.set': {
    params: { wounds: 'number', fatigue: 'number' },
    vague: {
      pick: ({ wounds, fatigue }: Record<string, unknown>) =>
        `wounds.${wounds ? 'wounded' : 'unhurt'}-${fatigue ? 'weary' : 'rested'}` as const,
    },
  },
} as const;

/** A roll with one of these outcomes is stored without its tone, so they never change. */
const OUTCOMES = {
  'result.success': { tone: 'good' },
  'result.raise': { tone: 'good' },
  'result.raises': { tone: 'good' },
  'result.failure': { tone: 'bad' },
  'result.botched': { tone: 'dire' },
  'result.critical': { tone: 'dire' },
} as const;

export const m = defineMessages(en, {
  ...FACTS,
  ...OUTCOMES,
  reroll: { params: { trait: 'term' } },
  'savage.penalty': { params: { modifier: 'modifier' } },
});
