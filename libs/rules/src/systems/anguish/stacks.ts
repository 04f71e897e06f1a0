import type { Message } from '@brink/events';
import { DISORDERS, type DisorderId } from './disorders.ts';
import { m } from './messages.ts';
import {
  type AnguishTurn,
  type Duration,
  DURATIONS,
  isLost,
  type Mind,
  type Stack,
  stacksOf,
} from './mind.ts';
import { objectName } from './stored-names.ts';

export const STACKS_OF_ONE_FEAR = 2;

export interface Fear {
  subject: number;
  object: string | null;
  stacks: number;
}

export const gravest = (stacks: readonly Stack[]): Duration | null =>
  DURATIONS.findLast((duration) => stacks.some(({ lasts }) => lasts === duration)) ?? null;

export function fearsOf(mind: Mind): Fear[] {
  const fears = new Map<number, Fear>();
  for (const { id, subject, object } of mind.stacks)
    if (id === 'phobia')
      fears.set(subject, { subject, object, stacks: (fears.get(subject)?.stacks ?? 0) + 1 });
  return [...fears.values()];
}

/** The stacks of Amnesia, by subject. */
export function alikeMemories(mind: Mind): Map<number, Stack[]> {
  const memories = new Map<number, Stack[]>();
  for (const stack of mind.stacks)
    if (stack.id === 'amnesia') memories.set(stack.subject, [...(memories.get(stack.subject) ?? []), stack]);
  return memories;
}

export const mostAlikeMemories = (mind: Mind): number =>
  Math.max(0, ...[...alikeMemories(mind).values()].map(({ length }) => length));

export const fearName = ({ object }: Pick<Fear, 'object'>): Message =>
  object === null ? m('object.unnamed') : objectName(object);

/** Brings the mind's summaries in line with its stacks. Call it after any change to them, or to Sanity. */
export function summarize(mind: Mind): void {
  const counts = new Map<DisorderId, number>();
  for (const { id } of mind.stacks) if (id) counts.set(id, (counts.get(id) ?? 0) + 1);
  mind.disorders = [...counts].map(([id, stacks]) => ({ id, stacks }));
  mind.insanity = isLost(mind) ? 'lost' : gravest(mind.stacks);
  mind.fearsPresent = fearsOf(mind)
    .map(({ subject }) => subject)
    .filter((subject) => mind.fearsPresent.includes(subject));
  mind.phobiaPresent = mind.fearsPresent.length > 0;
}

export function setFearsPresent(mind: Mind, present: boolean): void {
  if (present === mind.phobiaPresent) return;
  mind.fearsPresent = present ? fearsOf(mind).map(({ subject }) => subject) : [];
  summarize(mind);
}

/** A further phobia starts as a new fear. Any other disorder is about what it was about before. */
export function addStack(mind: Mind, id: DisorderId | null, lasts: Duration, cause: string | null): Stack {
  const earlier = mind.stacks.filter((stack) => stack.id === id);
  const stack: Stack =
    id === 'phobia'
      ? { id, lasts, cause, subject: Math.max(0, ...earlier.map(({ subject }) => subject)) + 1, object: null }
      : { id, lasts, cause, subject: 0, object: earlier[0]?.object ?? null };
  mind.stacks.push(stack);
  summarize(mind);
  return stack;
}

export function removeStacks(mind: Mind, ends: (stack: Stack) => boolean): Stack[] {
  const ended = mind.stacks.filter(ends);
  if (ended.length === 0) return ended;
  mind.stacks = mind.stacks.filter((stack) => !ended.includes(stack));
  summarize(mind);
  // A later Obsession or compulsion starts afresh.
  mind.obsessionGone &&= stacksOf(mind, 'obsession') > 0;
  mind.ritualsPrevented &&= stacksOf(mind, 'obsessive-compulsive') > 0;
  return ended;
}

/** Ends some stacks, and tells the table. */
export function liftStacks(turn: AnguishTurn, ends: (stack: Stack) => boolean): void {
  const { mind } = turn;
  const ended = removeStacks(mind, ends);
  if (ended.length === 0) return;
  turn.say(m(mind.insanity ? 'insane.eased' : 'insane.ended'));
  for (const id of new Set(ended.map((stack) => stack.id))) {
    if (!id) continue;
    const remains = mind.stacks.some((stack) => stack.id === id);
    turn.say(m(remains ? 'disorder.eased' : 'disorder.lifted', { disorder: DISORDERS[id].name }));
  }
}
