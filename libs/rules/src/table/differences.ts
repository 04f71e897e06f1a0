import type { Character, CharacterChanged, Setting, TableEvent, Values, Visibility } from '@brink/events';
import { dequal } from 'dequal/lite';
import { audienceOf, isWithin } from './secrets/audience.ts';
import { identityOf, rollKey } from './chains.ts';

/** The fields of `after` that differ from `before`; undefined if none does. */
export function changedFields<T extends object>(
  before: T,
  after: T,
  except?: keyof T,
): Partial<T> | undefined {
  let changed: Partial<T> | undefined;
  for (const key in after) {
    if (key !== except && !dequal(before[key], after[key])) (changed ??= {} as Partial<T>)[key] = after[key];
  }
  return changed;
}

export function settingOf({
  name,
  houseRules,
  settings,
  clock,
  scene,
  day,
  session,
  notes,
  prepared,
}: Setting): Setting {
  return { name, houseRules, settings, clock, scene, day, session, notes, prepared };
}

/** Undo can leave the same roll owed on other terms, so what it was asked with counts too. */
const frontOf = ({ id, queue: [front] }: Character): unknown =>
  front && [rollKey(identityOf(id, front)), front.tasks[0]?.args];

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

/** The events that take a character from one state to the other. */
export function characterEvents(before: Character, after: Character): TableEvent[] {
  const fields = changedFields(before, after, 'mind');
  // A mind keeps its keys for life, but may come back from undo in another shape.
  const reshaped = Object.keys(before.mind).some((key) => after.mind[key] === undefined);
  const mind: Values | undefined = reshaped ? undefined : changedFields(before.mind, after.mind);
  if (!fields && !mind && !reshaped) return [];
  const changed: CharacterChanged = { type: 'character.changed', audience: 'keeper', character: after.id };
  if (fields || reshaped) changed.fields = reshaped ? { ...fields, mind: after.mind } : fields;
  if (mind) changed.mind = mind;
  if (!fields?.queue && !fields?.prompt) return [changed];
  const level = (['table', 'private'] as const).find(
    (each) => queueSeenAt(before, each) !== queueSeenAt(after, each),
  );
  return level
    ? [changed, { type: 'prompt.changed', audience: audienceOf(after, level), character: after.id }]
    : [changed];
}
