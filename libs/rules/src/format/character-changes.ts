import type { Chain, Entry, Headline, Patch, Task, Visibility } from '@brink/events';
import { dequal } from 'dequal';
import { courseAfter, type Stored, without } from './defaults.ts';
import { hasFields } from './patch.ts';
import { packTask, unpackTask } from './tasks.ts';

// The changes that play makes again and again have a word of their own. Whatever else there is goes under `changes`.

/** What a chain that an entry opens has in common with the entry. */
const chainDefaults = ({ action, clock, headlines }: Entry): Partial<Chain> => ({
  action,
  title: headlines[0]?.title,
  visibility: visibilityOfEntry(headlines),
  at: clock,
  asked: {},
});

function visibilityOfEntry([first]: Headline[]): Visibility {
  const audience = first?.audience ?? 'table';
  return audience === 'table' || audience === 'keeper' ? audience : 'private';
}

/** Applies `change` to each chain that a patch adds. */
function withAddedChains(patch: Patch, change: (chain: object) => object): Patch {
  const result = { ...patch };
  for (const key of ['queue', 'asides']) {
    const list = patch[key];
    if (hasFields(list) && list.add) result[key] = { ...list, add: (list.add as object[]).map(change) };
  }
  return result;
}

const added = (list: unknown): Partial<Chain>[] =>
  hasFields(list) ? ((list.add ?? []) as Partial<Chain>[]) : [];

/** How the entry's own rolls, choices and asides leave the counts of its chain. */
function askedIn({ told, action }: Entry, id: string, asides: unknown): Patch {
  const asked: Patch = {};
  for (const event of told)
    if (event.type !== 'noted' && event.character === id && event.action === action)
      asked[event.step] = event.occurrence + 1;
  for (const { tasks: [task] = [], asked: before = {} } of added(asides))
    if (task) asked[task.step] = (before[task.step] ?? 0) + 1;
  return asked;
}

/** `opened` is what the character before opened, as a horror for everyone opens the same for each. */
export function packChanges(patch: Patch, id: string, entry: Entry, opened: unknown): Stored {
  const defaults = chainDefaults(entry);
  const { mind, ...rest } = withAddedChains(patch, (chain) => without(defaults, chain));
  const { queue, prompt, course, asides } = rest;
  const stored: Stored = mind ? { mind } : {};
  const short = (word: string, value: unknown, ...keys: string[]): void => {
    stored[word] = value;
    for (const key of keys) delete rest[key];
  };

  const packed = (tasks: unknown): unknown =>
    Array.isArray(tasks) ? tasks.map((task: Task) => packTask(task, entry)) : tasks;

  const gauge = hasFields(course) && (course.add as number[] | undefined)?.[0];
  if (typeof gauge === 'number' && dequal(course, courseAfter(gauge))) short('gauge', gauge, 'course');
  const aside = added(asides)[0]?.tasks;
  if (aside?.length === 1 && dequal(asides, { add: [{ tasks: aside }] }))
    short('aside', packTask(aside[0]!, entry), 'asides');
  const opens = added(queue)[0]?.tasks;
  const next = hasFields(queue) && (queue.edit as Record<number, Patch> | undefined)?.[0]?.tasks;
  if (opens && dequal(queue, { add: [{ tasks: opens }] }))
    short('opens', dequal(packed(opens), opened) ? 'same' : packed(opens), 'queue');
  else if (next && dequal(queue, { edit: { 0: { asked: askedIn(entry, id, asides), tasks: next } } }))
    short('next', packed(next), 'queue');
  else if (prompt === null && dequal(queue, [])) short('done', true, 'queue', 'prompt');
  const place = hasFields(prompt) && Number(String(prompt.id).split('-')[1]);
  if (place && dequal(prompt, { id: `${entry.seq}-${place}` })) short('prompt', place, 'prompt');

  if (Object.keys(rest).length) stored.changes = rest;
  return stored;
}

/** Undefined if the group changes nothing. */
export function unpackChanges(group: Stored, id: string, entry: Entry, opened: unknown): Patch | undefined {
  const { mind, gauge, aside, opens, next, done, prompt, changes } = group;
  const patch: Patch = { ...(changes as Patch) };
  const unpacked = (tasks: unknown): unknown =>
    Array.isArray(tasks) ? tasks.map((task) => unpackTask(task, entry)) : tasks;
  if (mind) patch.mind = mind;
  if (gauge !== undefined) patch.course = courseAfter(gauge as number);
  if (aside) patch.asides = { add: [{ tasks: unpacked([aside]) }] };
  if (opens) patch.queue = { add: [{ tasks: unpacked(opens === 'same' ? opened : opens) }] };
  if (next) patch.queue = { edit: { 0: { asked: askedIn(entry, id, patch.asides), tasks: unpacked(next) } } };
  if (done) [patch.queue, patch.prompt] = [[], null];
  if (prompt) patch.prompt = { id: `${entry.seq}-${prompt as number}` };
  if (!Object.keys(patch).length) return undefined;
  return patch.queue || patch.asides
    ? withAddedChains(patch, (chain) => ({ ...chainDefaults(entry), ...chain }))
    : patch;
}
