import type { Message } from '@brink/events';
import type { z } from 'zod';
import { ENGLISH } from '../words/language.ts';
import { Refusal } from '../words/refusal.ts';
import { word } from '../words/word.ts';
import { allFaults, faultsOf, shortName } from './issues.ts';
import { m } from './messages.ts';

const FAULTS_SHOWN = 5;

/** What people type into, outside the systems' forms. */
const COMMON_FIELDS = [
  { key: 'name', label: m('fault.label.name') },
  { key: 'text', label: m('fault.label.text') },
];

/** Bots read the field's path, so it is the same in every language. People are shown `label` in its place. */
export const faultIn = (field: string, fault: Message, label?: Message): Message => ({
  ...m('fault.in', { field, fault }),
  ...(label && { label }),
});

/** Parses `input`, or throws an `invalid` refusal that names each field at fault, under `root`. */
export function parseOrRefuse<T>(
  schema: z.ZodType<T>,
  input: unknown,
  root?: string,
  fields: readonly { key: string; label: Message }[] = COMMON_FIELDS,
): T {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  // Options take zod off its fast path, so the faults are only looked for once the input is known to be bad.
  const faults = faultsOf(schema, input)
    .slice(0, FAULTS_SHOWN)
    .map(({ path, reason }) => {
      const field = [...(root ? [root] : []), ...path.map(shortName)].join('.');
      const label = fields.find(({ key }) => path.includes(key))?.label;
      return field ? faultIn(field, reason, label) : m('fault.whole', { fault: reason });
    });
  throw new Refusal('invalid', allFaults(faults));
}

/** A fault that Brink words itself, for a schema's `addIssue`. */
export const issueOf = (
  reason: Message,
): { code: 'custom'; message: string; params: { reason: Message } } => ({
  code: 'custom',
  message: word(reason, ENGLISH),
  params: { reason },
});
