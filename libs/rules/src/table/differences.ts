import type { Audience, Change, Character, Entry, TableFields, Visibility } from '@brink/events';
import { dequal } from 'dequal/lite';
import { courseAfter } from '../format/defaults.ts';
import { diffFields, patched } from '../format/patch.ts';
import { identityOf, rollKey } from './chains.ts';
import { audienceOf, isWithin } from './secrets/audience.ts';

/** The fields of `after` that differ from `before`; undefined if none does. */
export function changedFields<T extends object>(before: T, after: T): Partial<T> | undefined {
  let changed: Partial<T> | undefined;
  for (const key in after) {
    if (!dequal(before[key], after[key])) (changed ??= {} as Partial<T>)[key] = after[key];
  }
  return changed;
}

export function tableFieldsOf({
  name,
  houseRules,
  settings,
  start,
  clock,
  scene,
  session,
  notes,
  prepared,
}: TableFields): TableFields {
  return { name, houseRules, settings, start, clock, scene, session, notes, prepared };
}

/** Undo can leave the same roll owed on other terms, so what it was asked with counts too. */
const frontOf = ({ id, queue: [front] }: Character): unknown =>
  front && [rollKey(identityOf(id, front)), front.tasks[0]?.args ?? null];

/** What those whom `level` just reaches know of the character's queue. */
function queueSeenAt(character: Character, level: Visibility): string {
  const visible = character.queue.filter(({ visibility }) => isWithin(level, visibility));
  return visible[0] && visible[0] === character.queue[0] ? `${character.prompt?.id} ${visible.length}` : '';
}

/** Keeps the prompt while it is the same one, and gives any other a new id. */
export function numberPrompt(before: Character | undefined, after: Character, newId: string): void {
  const front = frontOf(after);
  if (!front) after.prompt = null;
  else if (!before || !dequal(front, frontOf(before))) after.prompt = { id: newId };
}

/** What takes a character from one state to the other. `heard` is what the entry tells besides. */
export function characterChanges(
  before: Character,
  after: Character,
  heard: Pick<Entry, 'headlines' | 'told'>,
): Change[] {
  const patch = diffFields(before, after);
  if (!patch) return [];
  const gauge = after.course.at(-1);
  if (patch.course && gauge !== undefined && dequal(patched(before.course, courseAfter(gauge)), after.course))
    patch.course = courseAfter(gauge);
  const changed: Change = { type: 'character.changed', character: after.id, patch };
  if (patch.queue === undefined && patch.prompt === undefined) return [changed];
  const level = (['table', 'private'] as const).find(
    (each) => queueSeenAt(before, each) !== queueSeenAt(after, each),
  );
  const audience = level && audienceOf(after, level);
  if (!audience || audience === 'keeper') return [changed];
  const covers = (other: Audience): boolean => other === 'table' || other === audience;
  const isTold =
    heard.headlines.some((headline) => covers(headline.audience) && headline.characters.includes(after.id)) ||
    heard.told.some((event) => covers(event.audience) && event.character === after.id);
  return isTold ? [changed] : [changed, { type: 'prompt.changed', character: after.id, audience }];
}
