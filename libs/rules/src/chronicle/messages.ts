import { defineMessages } from '../words/catalogue.ts';
import en from './words/en.ts';

/** They are given only what the story has already redacted, so they declare no kinds. */
export const m = defineMessages(en);
