import type { Field, Start, Values } from '@brink/events';
import { clockOf } from '@brink/rules/words';
import { say } from '../shell/language.ts';
import { t } from './text.ts';

/** One difference: something gone (`before` alone), new (`after` alone) or altered. */
export interface Change {
  label?: string;
  before?: string;
  after?: string;
}

/** The changes to one character, or to the table. */
export interface ChangeRow {
  name: string;
  changes: Change[];
}

const withSortedKeys = (_key: string, value: unknown): unknown =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
    : value;

export const same = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one, withSortedKeys) === JSON.stringify(other, withSortedKeys);

/** The edits that differ from `current`. A field that was blanked becomes `blank`, or is left out. */
export function changedFields(current: Values, edits: Values, blank?: null): Values {
  return Object.fromEntries(
    Object.entries(edits)
      .filter(([key, value]) => !same(value, current[key]))
      .map(([key, value]) => [key, value === undefined ? blank : value] as const)
      .filter(([, value]) => value !== undefined),
  );
}

export const timeText = (clock: number, start: Start): string => say(clockOf({ clock, start }));

/** Nothing if the two read the same. */
export const altered = (label: string | undefined, before?: string, after?: string): Change[] =>
  before === after ? [] : [{ label, before, after }];

/** The items that differ between two lists, each beside its namesake in the other, if it has one. */
export function differingPairs<Item>(
  before: readonly Item[],
  after: readonly Item[],
  nameOf: (item: Item) => string,
): [was: Item | undefined, is: Item | undefined][] {
  const left = [...after];
  const take = (matches: (item: Item) => boolean): Item | undefined => {
    const index = left.findIndex(matches);
    return index < 0 ? undefined : left.splice(index, 1)[0];
  };
  // Equal ones go first, so that of two namesakes the one that differs is found.
  const pairs = before
    .filter((was) => take((is) => same(was, is)) === undefined)
    .map((was): [Item, Item | undefined] => [was, take((is) => nameOf(was) === nameOf(is))]);
  return [...pairs, ...left.map((is): [undefined, Item] => [undefined, is])];
}

export const goneAndNew = (before: string[], after: string[]): Change[] =>
  differingPairs(before, after, (text) => text).map(([was, is]) => ({ before: was, after: is }));

/** Undefined for a value that is too long or too deep for a line. */
function valueText(value: unknown, field?: Field): string | undefined {
  if (field?.kind === 'lines') return undefined;
  if (value === undefined || value === null || value === '') return field?.none ?? t('keeper.changes.none');
  if (typeof value === 'boolean') return t(value ? 'keeper.changes.yes' : 'keeper.changes.no');
  if (typeof value !== 'string' && typeof value !== 'number') return undefined;
  if (field?.kind === 'die') return `d${value}`;
  return field?.options?.find(({ id }) => id === value)?.label ?? String(value);
}

/** Each value that differs, under its field's label, or under its key where no form shows it. */
export function fieldChanges(fields: Field[], before: Values, after: Values): Change[] {
  return Object.keys({ ...before, ...after })
    .filter((key) => !same(before[key], after[key]))
    .map((key) => {
      const field = fields.find((each) => each.key === key);
      const label = field?.label ?? key;
      const [was, is] = [valueText(before[key], field), valueText(after[key], field)];
      return was && is && was !== is
        ? { label, before: was, after: is }
        : { label: t('keeper.changes.field', { label }) };
    });
}
