import type { Message } from '@brink/events';
import type { z } from 'zod';
import { userText } from '../words/catalogue.ts';
import { anyOf, eachOf } from '../words/phrases.ts';
import { m } from './messages.ts';

type Issue = z.core.$ZodIssue;

/** Names come from the input, so there may be any number of them, of any length. */
const NAMES_SHOWN = 5;
const LONGEST_NAME = 40;

const TYPE_FAULTS: Record<string, Message> = {
  string: m('fault.not-text'),
  number: m('fault.not-number'),
  int: m('fault.not-integer'),
  boolean: m('fault.not-boolean', { yes: 'true', no: 'false' }),
  array: m('fault.not-list'),
  tuple: m('fault.not-list'),
  object: m('fault.not-object'),
  record: m('fault.not-object'),
};

export const shortName = (key: PropertyKey): string => String(key).slice(0, LONGEST_NAME);

function oneOf(allowed: readonly unknown[]): Message {
  const values = eachOf(allowed.map((value) => userText(String(value))));
  return m(allowed.length === 1 ? 'fault.not-equal' : 'fault.not-one-of', { values });
}

function tooSmall({ origin, minimum, inclusive }: z.core.$ZodIssueTooSmall): Message {
  const least = Number(minimum);
  if (origin !== 'string' && origin !== 'array')
    return m(inclusive === false ? 'fault.not-above' : 'fault.too-small', { least });
  if (least === 1) return m('fault.empty');
  return m(origin === 'string' ? 'fault.too-short' : 'fault.too-few', { least });
}

function tooBig({ origin, maximum, inclusive }: z.core.$ZodIssueTooBig): Message {
  const most = Number(maximum);
  if (origin === 'string') return m('fault.too-long', { most });
  if (origin === 'array') return m('fault.too-many', { most });
  return m(inclusive === false ? 'fault.not-below' : 'fault.too-large', { most });
}

function reasonOf(issue: Issue): Message {
  switch (issue.code) {
    case 'invalid_type':
      return TYPE_FAULTS[issue.expected] ?? m('fault.other');
    case 'too_small':
      return tooSmall(issue);
    case 'too_big':
      return tooBig(issue);
    case 'not_multiple_of':
      return m('fault.not-multiple', { divisor: issue.divisor });
    case 'invalid_value':
      return oneOf(issue.values);
    case 'invalid_union':
      return 'options' in issue && issue.options ? oneOf(issue.options) : m('fault.other');
    case 'invalid_format':
      return m('fault.format');
    case 'unrecognized_keys': {
      const names = issue.keys.slice(0, NAMES_SHOWN).map((key) => userText(`"${shortName(key)}"`));
      return m('fault.unknown-fields', { names: anyOf(names) });
    }
    case 'custom':
      return (issue.params?.reason as Message | undefined) ?? m('fault.other');
    default:
      return m('fault.other');
  }
}

/** What is wrong with input that a schema has turned down, in the catalogue's words rather than zod's. */
export function faultsOf(schema: z.ZodType, input: unknown): (Issue & { reason: Message })[] {
  const issues = schema.safeParse(input, { reportInput: true }).error?.issues ?? [];
  return issues.map((issue) => ({
    ...issue,
    reason: issue.input === undefined ? m('fault.required') : reasonOf(issue),
  }));
}

/** One fault after another. There must be at least one. */
export const allFaults = (faults: Message[]): Message =>
  faults.reduce((first, second) => m('fault.both', { first, second }));
