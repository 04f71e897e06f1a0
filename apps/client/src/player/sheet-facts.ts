import type { Field, Values } from '@brink/events';
import { t } from './text.ts';

export interface Fact {
  field: Field;
  text: string;
}

function textOf({ kind, options, none = '' }: Field, value: unknown): string {
  if (value === null) return none;
  if (typeof value === 'boolean') return value ? t('player.sheet.yes') : t('player.sheet.no');
  if (typeof value === 'number') return kind === 'die' ? `d${value}` : `${value}`.replace('-', '−');
  return typeof value === 'string' ? (options?.find(({ id }) => id === value)?.label ?? value) : '';
}

/** What a sheet holds, in words and in the order of its fields. Blanks are left out. */
export const factsOf = (fields: Field[], sheet: Values): Fact[] =>
  fields.map((field) => ({ field, text: textOf(field, sheet[field.key]) })).filter(({ text }) => text);
