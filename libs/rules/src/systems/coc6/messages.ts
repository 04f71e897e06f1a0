import { defineMessages } from '../../words/catalogue.ts';
import en from './words/en.ts';

export const FACTS = {
  'symptom.gained': { params: { symptom: 'disorder' }, tone: 'bad' },
  'symptom.surfaced': { params: { symptom: 'disorder' }, tone: 'bad' },
} as const;

export const m = defineMessages(en, FACTS);
