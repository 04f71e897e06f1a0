import { defineMessages } from '../words/catalogue.ts';
import en from './words/en.ts';

export const m = defineMessages(en, {
  'horror.out-of-reach': { params: { reason: 'term' } },
  'action.not-applicable': { params: { action: 'term' } },
  'action.barred': { params: { reason: 'term' } },
  'action.barred.disorder': { params: { reason: 'term' }, disorder: true },
  'mind.overridden': { params: { gauge: 'term', value: 'number' }, vague: 'mind.overridden.vague' },
});
