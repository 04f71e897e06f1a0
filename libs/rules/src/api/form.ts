import { type Field, LIMITS, type Message, Name, type OptionRule, Text } from '@brink/events';
import { z } from 'zod';
import { formatDice, formatLoss, parseDice, parseLoss } from '../dice/notation.ts';
import { userText } from '../words/catalogue.ts';
import { eachOf } from '../words/phrases.ts';
import { Refusal } from '../words/refusal.ts';
import { m } from './messages.ts';
import { issueOf } from './parse-or-refuse.ts';

/** A `Field` before it is worded. */
export interface FieldSpec extends Omit<Field, 'label' | 'hint' | 'none' | 'options'> {
  label: Message;
  hint?: Message;
  none?: Message;
  options?: OptionRule[];
  /** Shown in place of `initial`, where that stands for words of the catalogue. */
  initialWords?: Message;
}

/** An input, both as a screen draws it (`spec`; null when no screen does) and as it is checked. */
export interface FieldRule<T> {
  spec: Omit<FieldSpec, 'key'> | null;
  schema: z.ZodType<T>;
}

export interface Form<T> {
  fields: FieldSpec[];
  /** Of all that it takes, drawn or not. */
  keys: string[];
  schema: z.ZodType<T>;
}

export type ValuesOf<F> = F extends Form<infer T> ? T : never;

type Wording = Pick<FieldSpec, 'hint' | 'aliases'>;
type Shape = Record<string, FieldRule<unknown>>;
type Filled<S extends Shape> = { [Key in keyof S]: S[Key] extends FieldRule<infer T> ? T : never };

const TRAIT_DICE = [4, 6, 8, 10, 12];

function rule<T>(spec: Omit<FieldSpec, 'key' | 'required'>, schema: z.ZodType<T>): FieldRule<T> {
  return { spec: { ...spec, required: true }, schema };
}

const couldBeNotation = (value: unknown): boolean =>
  typeof value === 'string'
    ? value.length <= LIMITS.nameLength
    : Number.isSafeInteger(value) && (value as number) >= 0;

function notation(tidy: (text: string) => string): z.ZodType<string> {
  return z
    .custom<string | number>(couldBeNotation, {
      params: { reason: m('fault.not-notation', { most: LIMITS.nameLength }) },
    })
    .transform((text, context) => {
      try {
        return tidy(String(text));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        context.addIssue(issueOf(error.reason));
        return z.NEVER;
      }
    });
}

function dieOf(sides: number[]): z.ZodType<number> {
  const reason = m('fault.not-die', { sides: eachOf(sides.map((each) => userText(String(each)))) });
  return z.custom<number>((value) => sides.includes(value as number), { params: { reason } });
}

export const field = {
  integer: (label: Message, min: number, max: number, wording?: Wording): FieldRule<number> =>
    rule({ kind: 'integer', label, min, max, ...wording }, z.int().min(min).max(max)),

  die: (label: Message, wording?: Wording, sides: number[] = TRAIT_DICE): FieldRule<number> =>
    rule({ kind: 'die', label, sides, ...wording }, dieOf(sides)),

  switch: (label: Message, wording?: Wording): FieldRule<boolean> =>
    rule({ kind: 'switch', label, ...wording }, z.boolean()),

  text: (label: Message, wording?: Wording): FieldRule<string> =>
    rule({ kind: 'text', label, ...wording }, Name),

  lines: (label: Message, wording?: Wording): FieldRule<string> =>
    rule({ kind: 'lines', label, ...wording }, Text),

  choice: <const Id extends string>(
    label: Message,
    options: readonly (OptionRule & { id: Id })[],
    wording?: Wording,
  ): FieldRule<Id> =>
    rule({ kind: 'choice', label, options: [...options], ...wording }, z.enum(options.map(({ id }) => id))),

  /** A choice whose options depend on the mind: the action's `options` gives them. */
  pick: (label: Message, wording?: Wording): FieldRule<string> =>
    rule({ kind: 'choice', label, options: [], ...wording }, Name),

  dice: (label: Message, wording?: Wording): FieldRule<string> =>
    rule(
      { kind: 'dice', label, ...wording },
      notation((text) => formatDice(parseDice(text))),
    ),

  loss: (label: Message, wording?: Wording): FieldRule<string> =>
    rule(
      { kind: 'loss', label, ...wording },
      notation((text) => formatLoss(parseLoss(text))),
    ),

  /** Someone at the table, whom the action's steps can then reach through `other` and `send`. */
  character: (label: Message, wording?: Wording): FieldRule<string> =>
    rule({ kind: 'character', label, ...wording }, z.string().min(1)),

  /** Taken from programs, and drawn on no form. */
  undrawn: <T>(schema: z.ZodType<T>): FieldRule<T> => ({ spec: null, schema }),
};

export function optional<T>({ spec, schema }: FieldRule<T>): FieldRule<T | undefined> {
  return { spec: spec && { ...spec, required: false }, schema: schema.optional() };
}

/** A field of a system's `memory`. */
export const remembered = <T>(schema: z.ZodType<T>): FieldRule<T | undefined> =>
  optional(field.undrawn(schema));

export function withDefault<T>({ spec, schema }: FieldRule<T>, initial: NoInfer<T>): FieldRule<T> {
  return {
    spec: spec && { ...spec, required: false, initial },
    schema: schema.default(initial as z.util.NoUndefined<T>),
  };
}

/** Allows `null`, which a form calls `none`. */
export function orNone<T>({ spec, schema }: FieldRule<T>, none: Message): FieldRule<T | null> {
  return { spec: spec && { ...spec, none }, schema: schema.nullable() };
}

/** Narrows a field by a rule of the system's own: `fault` says what is wrong with a value, if anything. */
export function checked<T>(
  { spec, schema }: FieldRule<T>,
  fault: (value: T) => Message | null,
): FieldRule<T> {
  return {
    spec,
    schema: schema.superRefine((value, context) => {
      const message = fault(value);
      if (message) context.addIssue(issueOf(message));
    }),
  };
}

function formOf<S extends Shape>(shape: S, object: (schemas: z.ZodRawShape) => z.ZodType): Form<Filled<S>> {
  const rules = Object.entries(shape);
  return {
    fields: rules.flatMap(([key, { spec }]) => (spec ? [{ key, ...spec }] : [])),
    keys: Object.keys(shape),
    schema: object(Object.fromEntries(rules.map(([key, { schema }]) => [key, schema]))) as z.ZodType<
      Filled<S>
    >,
  };
}

export const form = <S extends Shape>(shape: S): Form<Filled<S>> => formOf(shape, z.strictObject);

/** A sheet may hold more than the rules use. The rest is kept, for the Keeper's eyes. */
export const sheetForm = <S extends Shape>(shape: S): Form<Filled<S>> => formOf(shape, z.looseObject);

/** What a horror is called when the Keeper gives it no name. It is shown in each reader's own words. */
export const UNNAMED_HORROR = 'A horror';

export const horrorName: FieldRule<string> = {
  spec: {
    kind: 'text',
    label: m('horror.name'),
    required: false,
    initial: UNNAMED_HORROR,
    initialWords: m('horror.unnamed'),
  },
  schema: Name.default(UNNAMED_HORROR),
};

export const horrorTitle = (name: string): Message =>
  name === UNNAMED_HORROR ? m('horror.unnamed') : userText(name);

/** The house rule of a system that keeps counts by the day. The engine honours it. */
export const DAY_RULES = {
  keeperEndsDay: withDefault(
    field.switch(m('rule.keeper-ends-day'), { hint: m('rule.keeper-ends-day.hint') }),
    false,
  ),
};
