import type { Message } from '@brink/events';
import type { z } from 'zod';
import { ENGLISH } from '../words/language.ts';
import { Refusal } from '../words/refusal.ts';
import { word } from '../words/word.ts';
import { m } from './messages.ts';

const missingAsRequired: z.core.$ZodErrorMap = (issue) =>
  issue.code === 'invalid_type' && issue.input === undefined ? 'is required' : undefined;

/** Bots read the field's path, so it is the same in every language. */
export const faultIn = (field: string, fault: Message): Message => m('fault.in', { field, fault });

/** Parses `input`, or throws an `invalid` refusal that names each field at fault, under `root`. */
export function parseOrRefuse<T>(schema: z.ZodType<T>, input: unknown, root?: string): T {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  // An error map takes zod off its fast path, so it is only given once the input is known to be bad.
  const { issues } = schema.safeParse(input, { error: missingAsRequired }).error ?? result.error;
  const faults = issues.slice(0, 5).map(({ path, message }) => {
    const field = [...(root ? [root] : []), ...path.map(String)].join('.');
    return field ? `${field}: ${message}` : message;
  });
  throw new Refusal('invalid', faults.join('; ').slice(0, 1000));
}

/** A fault that Brink words itself, for a schema's `addIssue`. */
export const issueOf = (
  reason: Message,
): { code: 'custom'; message: string; params: { reason: Message } } => ({
  code: 'custom',
  message: word(reason, ENGLISH),
  params: { reason },
});
