import { defineMessages } from '@brink/rules/words';
import en from './words/en.ts';

export const m = defineMessages(en);
