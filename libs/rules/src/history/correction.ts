import type { Announced, Character, Noted, TableEvent, TableState, Visibility } from '@brink/events';
import { dequal } from 'dequal/lite';
import { klona } from 'klona/json';
import { changedFields, characterEvents, numberPrompt, settingOf } from '../table/differences.ts';
import type { Surroundings } from '../table/turn.ts';
import { audienceOf, narrower } from '../table/secrets/audience.ts';
import { cardFor } from '../table/secrets/card.ts';
import { clearLens } from '../table/secrets/lens.ts';
import { surroundingsFor } from '../table/secrets/surroundings.ts';
import { liftNeedlessVeils, upToDate, veil } from '../table/secrets/veil.ts';

function visibilityFor(character: Character, headlines: Announced[]): Visibility {
  const isTold = (visibility: Visibility): boolean =>
    headlines.some(({ audience }) => audience !== 'keeper' && audience === audienceOf(character, visibility));
  return (['table', 'private'] as const).find(isTold) ?? 'keeper';
}

/** Those who are not told of an undo go on seeing the mind that they last saw. */
function keepHidden(
  surroundings: Surroundings,
  was: Character,
  now: Character,
  visibility: Visibility,
): void {
  const veiled = { ...was };
  veil(veiled, visibility);
  now.seenByTable = veiled.seenByTable;
  if (visibility === 'keeper') now.seenByOwner = veiled.seenByOwner;
  liftNeedlessVeils(surroundings, now);
}

/** A roll that a hidden undo makes owed is hidden too. One that a redo brings back is as it was. */
function hideNewPrompts(was: Character, now: Character, visibility: Visibility, restores: boolean): void {
  for (const chain of now.queue) {
    const open = was.queue.find(({ action }) => action === chain.action);
    if (open) chain.visibility = open.visibility;
    else if (!restores) chain.visibility = narrower(chain.visibility, visibility);
  }
}

function summary(
  present: TableState,
  corrected: TableState,
  was: Character,
  now: Character,
  visibility: Visibility,
): Noted[] {
  const before = cardFor(surroundingsFor(present, { role: 'keeper' }), was, clearLens('table'));
  const after = cardFor(surroundingsFor(corrected, { role: 'keeper' }), now, clearLens('table'));
  if (before.word === after.word && dequal(before.gauge, after.gauge)) return [];
  const inWords = `${now.name} is now ${after.word.toLowerCase()}.`;
  const change =
    before.gauge?.text === after.gauge?.text
      ? ''
      : ` ${after.gauge?.label}: ${before.gauge?.text} → ${after.gauge?.text}.`;
  const audience = audienceOf(now, [upToDate(was), upToDate(now)].reduce(narrower, visibility));
  return [
    {
      type: 'noted',
      audience,
      action: present.seq + 1,
      character: now.id,
      name: now.name,
      at: corrected.clock,
      text: inWords + change,
      inWords,
      tone: 'plain',
    },
  ];
}

interface Telling {
  headlines: Announced[];
  /** For each character, the rolls that this takes back. */
  takenBack: Map<string, string[]>;
  /** It lifts an earlier amendment. */
  restores: boolean;
}

/** The events that take the table from `present` to `corrected`, so that projection stays a plain forward fold. */
export function correctionEvents(
  present: TableState,
  corrected: TableState,
  { headlines, takenBack, restores }: Telling,
): TableEvent[] {
  const events: TableEvent[] = [];
  const fields = changedFields(present, settingOf(corrected));
  if (fields) events.push({ type: 'table.changed', audience: 'keeper', fields });

  const kept = present.characters.filter(({ id }) => corrected.characters.some((each) => each.id === id));
  const order = corrected.characters.filter(({ id }) => kept.some((each) => each.id === id));
  // One whose place in the order changes is taken out and put back.
  const inPlace = new Set(kept.filter(({ id }, index) => order[index]?.id === id));
  for (const was of present.characters)
    if (!inPlace.has(was)) events.push({ type: 'character.removed', audience: 'keeper', character: was.id });

  const surroundings = surroundingsFor(corrected, { role: 'keeper' });
  corrected.characters.forEach((character, index) => {
    const was = kept.find(({ id }) => id === character.id);
    const now: Character = {
      ...character,
      queue: klona(character.queue),
      prompt: was?.prompt ?? null,
      takenBack: was?.takenBack ?? [],
    };
    const visibility = visibilityFor(now, headlines);
    if (was && visibility !== 'table' && !dequal(was, now)) {
      hideNewPrompts(was, now, visibility, restores);
      keepHidden(surroundings, was, now, visibility);
    }
    if (takenBack.has(now.id) || !dequal(was, now)) now.takenBack = takenBack.get(now.id) ?? [];
    numberPrompt(was, now, `${present.seq + 1}-${index + 1}`);
    if (was && inPlace.has(was)) events.push(...characterEvents(was, now));
    else events.push({ type: 'character.added', audience: 'keeper', added: now, index });
    if (was && was.mind !== now.mind) events.push(...summary(present, corrected, was, now, visibility));
  });
  return events;
}
