import type { Fact, Message } from '@brink/events';
import { declarationOf, isFact, type Kind } from './catalogue.ts';
import type { Language, ListStyle } from './language.ts';
import { signed } from './phrases.ts';
import { spanOf } from './time.ts';

const LIST_STYLES: Record<string, ListStyle> = { 'list.or': 'disjunction', 'list.plain': 'unit' };

type Value = string | number | boolean;

function written(
  value: unknown,
  kind: Kind | undefined,
  { type }: Fact,
  language: Language,
  who: string,
): Value {
  if (Array.isArray(value))
    return language.list(
      value.map((each: Message) => word(each, language, who)),
      LIST_STYLES[type],
    );
  if (kind === 'date') return language.respell(language.date(value as number));
  if (kind === 'duration' || kind === 'othersDuration' || kind === 'span')
    return word(spanOf(value as number), language);
  if (kind === 'modifier') return signed(value as number);
  if (typeof value === 'object') return word(value as Message, language, who);
  return value as Value;
}

function wordFact(fact: Fact, language: Language, about: string): string {
  const fixed = language.fixedWords(fact.type);
  if (fixed !== null) return fixed;
  const who = typeof fact.who === 'string' ? fact.who : about;
  const format = language.formatOf(fact.type);
  if (!format) return fact.type;
  if (fact.type === 'sentences') {
    const [opening = '', ...rest] = (fact.parts as Message[]).map((part) => word(part, language, who));
    return rest.reduce((first, second) => format.format({ first, second }) as string, opening);
  }
  const { params } = declarationOf(fact.type);
  const values: Record<string, Value> = { who };
  for (const name in fact)
    if (name !== 'type' && name !== 'who')
      values[name] = written(fact[name], params?.[name], fact, language, who);
  return format.format(values) as string;
}

/** Puts a message into a language, whole: `redact` comes first where it may hold a secret. */
export function word(message: Message, language: Language, who = ''): string {
  return isFact(message) ? wordFact(message, language, who) : message.text;
}

/** The message with its `{who}` filled in, for use away from that character's own card or lines. */
export function about(who: string, message: Message): Message {
  return isFact(message) ? { who, ...message } : message;
}
