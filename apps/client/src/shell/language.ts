import type { Message } from '@brink/events';
import {
  type Arguments,
  type Catalogue,
  defineMessages,
  findLanguage,
  type Given,
  word,
} from '@brink/rules/words';

/** The page's language, which it also asks the server for. */
export const language = findLanguage(new URLSearchParams(globalThis.location?.search).get('lang'));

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
