import type {
  Change,
  Character,
  Entry,
  Headline,
  Noted,
  TableFields,
  TableState,
  Told,
  Visibility,
} from '@brink/events';
import { dequal } from 'dequal/lite';
import { klona } from 'klona/json';
import { diffFields } from '../format/patch.ts';
import { characterChanges, numberPrompt, tableFieldsOf } from '../table/differences.ts';
import { findSystem } from '../table/registry.ts';
import { audienceOf, narrower } from '../table/secrets/audience.ts';
import { situationFor, surroundingsFor } from '../table/secrets/surroundings.ts';
import { liftNeedlessVeils, upToDate, veil } from '../table/secrets/veil.ts';
import type { Surroundings } from '../table/turn.ts';
import { sampleOf } from './card-samples.ts';
import { m } from './messages.ts';
import { toldAt } from './reteller.ts';
import { KEEPER } from './telling.ts';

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
  const [before, after] = [sampleOf(present, was, 'keeper'), sampleOf(corrected, now, 'keeper')];
  if (dequal(before, after)) return [];
  const state = after.word;
  const { label: gauge } = findSystem(corrected.system).gauge(situationFor(corrected, KEEPER, now));
  const fact =
    before.text === after.text
      ? m('mind.amended.state', { state })
      : m('mind.amended', { state, gauge, before: before.text, after: after.text });
  const audience = audienceOf(now, [upToDate(was), upToDate(now)].reduce(narrower, visibility));
  return [
    {
      type: 'noted',
      audience,
      action: present.seq + 1,
      character: now.id,
      name: now.name,
      at: corrected.clock,
      fact,
      tone: 'plain',
    },
  ];
}

interface Circumstances {
  headlines: Headline[];
  /** For each character, the rolls that this takes back. */
  takenBack: Map<string, string[]>;
  /** It lifts an earlier amendment. */
  restores: boolean;
}

/** What takes the table from `present` to `corrected`, so that projection stays a plain forward fold. */
export function correction(
  present: TableState,
  corrected: TableState,
  { headlines, takenBack, restores }: Circumstances,
): Pick<Entry, 'told' | 'changes'> {
  const told: Told[] = [];
  const changes: Change[] = [];
  const patch = diffFields<TableFields>(present, tableFieldsOf(corrected));
  if (patch) changes.push({ type: 'table.changed', patch });
  const kept = present.characters.filter(({ id }) => corrected.characters.some((each) => each.id === id));
  const order = corrected.characters.filter(({ id }) => kept.some((each) => each.id === id));
  // One whose place in the order changes is taken out and put back.
  const inPlace = new Set(kept.filter(({ id }, index) => order[index]?.id === id));
  for (const was of present.characters)
    if (!inPlace.has(was)) changes.push({ type: 'character.removed', character: was.id });

  const surroundings = surroundingsFor(corrected, { role: 'keeper' });
  corrected.characters.forEach((character, index) => {
    const was = kept.find(({ id }) => id === character.id);
    const now: Character = {
      ...character,
      queue: klona(character.queue),
      prompt: was?.prompt ?? null,
      takenBack: was?.takenBack ?? [],
    };
    const visibility = toldAt(now, headlines);
    if (was && visibility !== 'table' && !dequal(was, now)) {
      hideNewPrompts(was, now, visibility, restores);
      keepHidden(surroundings, was, now, visibility);
    }
    if (takenBack.has(now.id) || !dequal(was, now)) now.takenBack = takenBack.get(now.id) ?? [];
    numberPrompt(was, now, `${present.seq + 1}-${index + 1}`);
    if (was && inPlace.has(was)) changes.push(...characterChanges(was, now, { headlines, told: [] }));
    else changes.push({ type: 'character.added', added: now, index });
    if (was && was.mind !== now.mind) told.push(...summary(present, corrected, was, now, visibility));
  });
  return { told, changes };
}
