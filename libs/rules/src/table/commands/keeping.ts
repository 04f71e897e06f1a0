import type { Settings } from '@brink/events';
import { entriesInUse, struckId } from '../../api/disorder-table.ts';
import { readForm } from '../../api/read-values.ts';
import { ENGLISH } from '../../words/language.ts';
import { Refusal } from '../../words/refusal.ts';
import { word } from '../../words/word.ts';
import type { TableDraft } from '../draft.ts';
import { unveil } from '../secrets/veil.ts';
import { checkSeat, type Handler, idsOf, targetsOf } from './handler.ts';

function checkStruck({ system, setting }: TableDraft, given: string[] = []): void {
  const tables = system.disorderTables?.(setting.houseRules) ?? [];
  const known = tables.flatMap((table) => table.entries.map((entry) => struckId(table, entry)));
  const unknown = given.find((id) => !known.includes(id));
  if (unknown !== undefined)
    throw new Refusal('invalid', `settings.struck: "${unknown}" is on none of this system's tables`);
  const emptied = tables.find((table) => !entriesInUse(table, setting.settings.struck).length);
  if (emptied)
    throw new Refusal(
      'invalid',
      `settings.struck: "${word(emptied.name, ENGLISH)}" must keep at least one entry`,
    );
}

export const configure: Handler<'table.configure'> = (draft, { name, houseRules, settings }) => {
  const { setting } = draft;
  const struckBefore = setting.settings.struck;
  if (name) setting.name = name;
  if (houseRules)
    setting.houseRules = readForm(
      draft.system.houseRules,
      { ...setting.houseRules, ...houseRules },
      'houseRules',
    );
  if (settings) setting.settings = { ...setting.settings, ...settings } as Settings;
  checkStruck(
    draft,
    settings?.struck?.filter((id) => !struckBefore.includes(id)),
  );
  draft.announce('table', houseRules ? 'The house rules change' : "The table's settings change");
  // An open prompt may no longer be asked under the new rules.
  for (const { id, queue } of draft.state.characters) if (queue.length) draft.stirred.add(id);
};

export const setNotes: Handler<'notes.set'> = (draft, { character, text }) => {
  (character ? draft.edit(character) : draft.setting).notes = text;
  draft.announce(
    'keeper',
    character ? `Notes on ${draft.get(character).name}` : "The Keeper's notes",
    character ? [character] : [],
  );
};

export const whisper: Handler<'whisper.send'> = (draft, { seat, text }) => {
  checkSeat(draft, seat);
  draft.announce(
    `seat:${seat}`,
    `A whisper to ${draft.state.seats.find(({ id }) => id === seat)?.name}`,
    [],
    { text },
  );
};

export const revealMinds: Handler<'secret.reveal'> = (draft, { targets: ids }) => {
  const targets = targetsOf(draft, ids);
  for (const { id } of targets) unveil(draft.edit(id), 'table');
  draft.announce('table', 'The truth comes out', idsOf(targets));
};
