import type { Field, Option, OptionRule } from '@brink/events';
import type { FieldSpec } from '../api/form.ts';
import { m } from '../table/messages.ts';
import { labelFor, type Lens, wordFor } from '../table/secrets/lens.ts';

export function optionsFor(options: readonly OptionRule[], lens: Lens, who = ''): Option[] {
  return options.map(({ id, label, detail }) => {
    const more = wordFor(lens, detail, who);
    return { id, label: labelFor(lens, label, who, m('hidden.choice')), ...(more && { detail: more }) };
  });
}

export function fieldFor(
  { label, hint, none, options, initialWords, ...rest }: FieldSpec,
  lens: Lens,
  who = '',
): Field {
  const field: Field = { ...rest, label: labelFor(lens, label, who) };
  const words = wordFor(lens, hint, who);
  if (words) field.hint = words;
  if (none) field.none = labelFor(lens, none, who);
  if (options) field.options = optionsFor(options, lens, who);
  if (initialWords) field.initial = labelFor(lens, initialWords, who);
  return field;
}
