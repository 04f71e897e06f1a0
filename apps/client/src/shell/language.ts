import type { Message } from '@brink/events';
import {
  type Arguments,
  type Catalogue,
  defineMessages,
  ENGLISH,
  findLanguage,
  type Given,
  type Language,
  word,
} from '@brink/rules/words';
import { recall, remember } from './device.ts';

/** A language named in the address is remembered, since the next address will not name it. */
function chooseLanguage(): Language {
  const code = new URLSearchParams(globalThis.location?.search).get('lang');
  const named = findLanguage(code);
  if (named.code !== code) return findLanguage(recall('language'));
  remember('language', code);
  return named;
}

export const language = chooseLanguage();

/** The code to send the server, which speaks English unless asked. */
export const askedLanguage = language === ENGLISH ? undefined : language.code;

export const say = (message: Message): string => word(message, language);

export interface Text<Words extends Catalogue> {
  <Key extends keyof Words & string>(key: Key, ...params: Given<Arguments<Words[Key]>>): string;
  /** For a sentence with markup in it: a parameter may be a template, and each `<tag>` takes a function. */
  rich(key: keyof Words & string, params: Record<string, unknown>): unknown;
}

/** Adds a screen's catalogue, and returns the function that words its messages. */
export function defineText<const Words extends Catalogue>(words: Words): Text<Words> {
  defineMessages(words);
  return Object.assign((type: string, params?: object) => say({ type, ...params }), {
    rich: (key: string, params: Record<string, unknown>) => language.formatOf(key)?.format<unknown>(params),
  }) as Text<Words>;
}
