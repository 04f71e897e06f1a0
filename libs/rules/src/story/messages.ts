import { defineMessages } from '../words/catalogue.ts';
import en from './words/en.ts';

export const m = defineMessages(en);
