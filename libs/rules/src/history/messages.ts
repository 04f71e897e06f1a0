import { defineMessages } from '../words/catalogue.ts';
import en from './words/en.ts';

export const m = defineMessages(en, {
  'history.for': { params: { subject: 'term', name: 'character' } },
  'history.withdrawn': { params: { subject: 'secret' }, vague: 'history.withdrawn.vague' },
  'secret.revealed': { params: { subject: 'term' } },
  'mind.amended': {
    params: { state: 'term', gauge: 'term', before: 'number', after: 'number' },
    vague: 'mind.amended.state',
  },
  'mind.amended.state': { params: { state: 'term' } },
});
