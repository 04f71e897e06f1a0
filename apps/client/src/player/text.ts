import { defineText } from '../shell/language.ts';
import en from './words/en.ts';

export const t = defineText(en);
