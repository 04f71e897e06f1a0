import type { Patch } from '@brink/events';
import { dequal } from 'dequal';

type Fields = Record<string, unknown>;

/** `remove` and `edit` count in the old list, and `insert` in the new one. */
interface ListPatch {
  remove?: number[];
  edit?: Fields;
  insert?: Fields;
  add?: unknown[];
  /** Only so many are kept, from the end. */
  last?: number;
}

export const hasFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The patch that gives `value`, whatever was there. */
export const replacement = (value: unknown): unknown => (hasFields(value) ? { $set: value } : value);

function diffLists(before: unknown[], after: unknown[]): ListPatch | unknown[] {
  if (!after.length) return after;
  const patch: ListPatch = {};
  let [old, fresh] = [0, 0];
  /** What lies before the next pair of equal items. The last ones on each side are taken for the same, changed. */
  const bridge = (oldEnd: number, freshEnd: number): void => {
    while (oldEnd - old > freshEnd - fresh) (patch.remove ??= []).push(old++);
    for (; fresh < freshEnd; fresh++) {
      const edit =
        old < oldEnd && hasFields(before[old]) && hasFields(after[fresh]) && diff(before[old], after[fresh]);
      if (
        edit &&
        !Object.hasOwn(edit, '$set') &&
        Object.keys(edit).length < Object.keys(after[fresh] as Fields).length
      )
        (patch.edit ??= {})[old++] = edit;
      else {
        if (old < oldEnd) (patch.remove ??= []).push(old++);
        if (oldEnd === before.length && old === oldEnd) (patch.add ??= []).push(after[fresh]);
        else (patch.insert ??= {})[fresh] = after[fresh];
      }
    }
  };
  for (let index = 0; index < after.length; index++) {
    let match = old;
    while (match < before.length && !dequal(before[match], after[index])) match++;
    if (match === before.length) continue;
    bridge(match, index);
    [old, fresh] = [match + 1, index + 1];
  }
  bridge(before.length, after.length);
  return before.length && patch.remove?.length === before.length ? after : patch;
}

/** Undefined if they are equal. */
function diff(before: unknown, after: unknown): unknown {
  if (dequal(before, after)) return undefined;
  if (Array.isArray(after)) return Array.isArray(before) ? diffLists(before, after) : after;
  if (!hasFields(after)) return after;
  if ('$set' in after || Array.isArray(before)) return replacement(after);
  if (!hasFields(before)) return after;
  for (const key in before)
    if (before[key] !== undefined && after[key] === undefined) return replacement(after);
  return diffFields(before, after);
}

/** For two things with the same fields. Undefined if none differs. */
export function diffFields<T extends object>(before: T, after: T): Patch | undefined {
  let patch: Patch | undefined;
  for (const key in after) {
    const change = diff(before[key], after[key]);
    if (change !== undefined) (patch ??= {})[key] = change;
  }
  return patch;
}

function patchList(before: unknown[], { remove, edit, insert, add, last }: ListPatch): unknown[] {
  let list = edit ? before.map((item, index) => (index in edit ? patched(item, edit[index]) : item)) : before;
  if (remove) {
    const gone = new Set(remove);
    list = list.filter((_, index) => !gone.has(index));
  }
  for (const index in insert) list = list.toSpliced(Number(index), 0, insert[index]);
  if (add) list = list.concat(add);
  return last && list.length > last ? list.slice(-last) : list;
}

/** `before` is left as it is, and shares with the result all that the patch does not touch. */
export function patched<T>(before: T, patch: unknown): T {
  if (!hasFields(patch)) return patch as T;
  if ('$set' in patch) return patch.$set as T;
  if (Array.isArray(before)) return patchList(before, patch) as T;
  if (!hasFields(before)) return patch as T;
  const after: Fields = { ...before };
  for (const key in patch) after[key] = patched(before[key], patch[key]);
  return after as T;
}
