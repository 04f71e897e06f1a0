import type { Fact, Mark, Message, Tone } from '@brink/events';
import type { GetICUArgs } from '@schummar/icu-type-parser';

/** What each kind of parameter holds. Its kind decides who may see it, and how it is written. */
export interface Kinds {
  /** A number of the mind, or a figure such as `d8`. */
  number: number | string;
  /** A number of the mind, written with its sign. */
  modifier: number;
  /** A number of someone else's mind. */
  othersNumber: number | string;
  /** Seconds that a mind has left to wait, or has served. */
  duration: number;
  /** As `duration`, of someone else's mind. */
  othersDuration: number;
  /** Seconds of the table's clock, which anyone may see. */
  span: number;
  /** A date of the game, in milliseconds since 1970. */
  date: number;
  /** Names a disorder. */
  disorder: Message;
  /** A character's name. */
  character: string;
  /** What a user typed. */
  text: string;
  /** Another message, which keeps its own secrets. */
  term: Message;
  /** A message for the Keeper alone. */
  secret: Message;
  /** Several, of which those that may not be seen are left out. */
  terms: readonly Message[];
  /** A number or switch that gives nothing of a mind away, such as a session's number. */
  open: number | string | boolean;
}
export type Kind = keyof Kinds;

export interface Declaration<Key extends string = string> {
  params?: Readonly<Record<string, Kind>>;
  /** What is said instead to someone who may not see a parameter. It takes those that it declares itself. */
  vague?: Key | { pick(params: Record<string, unknown>): Key };
  /** Of a fact, `plain` if left out. Of a roll's outcome, the tone that need not be stored. */
  tone?: Tone;
  /** A fact that puts a mark on the campaign's timeline. */
  mark?: Mark;
  /** Its own words name a disorder. */
  disorder?: boolean;
}

/** Messages in ICU MessageFormat, by key. `{who}` is the character whom the message is about. */
export type Catalogue = Readonly<Record<string, string>>;

export type Arguments<Text extends string, Value = string | number | Message> = Omit<
  GetICUArgs<Text, { ICUArgument: Value; ICUNumberArgument: number }>,
  'who'
>;

type ParamsOf<Text extends string, Declared> = Declared extends { params: infer Params }
  ? { [Name in keyof Params]: Kinds[Params[Name] & Kind] }
  : Arguments<Text>;

export type Given<Params> = keyof Params extends never ? [] : [params: Params];

/** Makes one of a catalogue's messages. */
export type MessageMaker<Words extends Catalogue, Declared> = <Key extends keyof Words & string>(
  key: Key,
  ...params: Given<ParamsOf<Words[Key], Key extends keyof Declared ? Declared[Key] : never[]>>
) => Fact;

const english = new Map<string, string>();
const declarations = new Map<string, Declaration>();
const UNDECLARED: Declaration = {};

export const englishOf = (key: string): string | undefined => english.get(key);
export const declarationOf = (key: string): Declaration => declarations.get(key) ?? UNDECLARED;
export const everyKey = (): string[] => [...english.keys()];

export const isFact = (message: Message): message is Fact => 'type' in message;

const make = (type: string, params?: object): Fact => (params ? Object.assign({ type }, params) : { type });

/**
 * Adds a catalogue. All keys share one namespace. A parameter that is not declared reaches only the Keeper, and
 * whoever is being refused.
 */
export function defineMessages<
  const Words extends Catalogue,
  const Declared extends {
    [Key in keyof Declared]: Key extends keyof Words ? Declaration<keyof Words & string> : never;
  },
>(words: Words, declared?: Declared): MessageMaker<Words, Declared> {
  for (const [key, text] of Object.entries(words)) {
    if ((english.get(key) ?? text) !== text) throw new Error(`Two catalogues define "${key}".`);
    english.set(key, text);
  }
  for (const [key, declaration] of Object.entries(declared ?? {}))
    declarations.set(key, declaration as Declaration);
  return make as MessageMaker<Words, Declared>;
}

export const userText = (text: string): Message => ({ text });
