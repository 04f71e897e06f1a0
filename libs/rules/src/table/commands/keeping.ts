import type { Settings } from '@brink/events';
import { entriesInUse, struckId } from '../../api/disorder-table.ts';
import { readForm } from '../../api/read-values.ts';
import { Refusal } from '../../words/refusal.ts';
import type { TableDraft } from '../draft.ts';
import { m } from '../messages.ts';
import { unveil } from '../secrets/veil.ts';
import { type Handler, idsOf, seatAt, targetsOf } from './handler.ts';

function checkStruck({ system, fields }: TableDraft, given: string[] = []): void {
  const tables = system.disorderTables?.(fields.houseRules) ?? [];
  const known = tables.flatMap((table) => table.entries.map((entry) => struckId(table, entry)));
  const unknown = given.find((id) => !known.includes(id));
  if (unknown !== undefined) throw new Refusal('invalid', m('refusal.struck-unknown', { id: unknown }));
  const emptied = tables.find((table) => !entriesInUse(table, fields.settings.struck).length);
  if (emptied) throw new Refusal('invalid', m('refusal.struck-all', { table: emptied.name }));
}

export const configure: Handler<'table.configure'> = (draft, { name, houseRules, settings, start }) => {
  const { fields } = draft;
  const struckBefore = fields.settings.struck;
  if (name) fields.name = name;
  if (start) fields.start = start;
  if (houseRules)
    fields.houseRules = readForm(
      draft.system.houseRules,
      { ...fields.houseRules, ...houseRules },
      'houseRules',
    );
  if (settings) fields.settings = { ...fields.settings, ...settings } as Settings;
  checkStruck(
    draft,
    settings?.struck?.filter((id) => !struckBefore.includes(id)),
  );
  draft.announce(
    'table',
    m(houseRules ? 'table.house-rules' : start && !settings && !name ? 'table.calendar' : 'table.settings'),
  );
  // An open prompt may no longer be asked under the new rules.
  for (const { id, queue } of draft.state.characters) if (queue.length) draft.pending.add(id);
};

export const setNotes: Handler<'notes.set'> = (draft, { character, text }) => {
  (character ? draft.edit(character) : draft.fields).notes = text;
  draft.announce(
    'keeper',
    character ? m('character.notes', { name: draft.get(character).name }) : m('table.notes'),
    character ? [character] : [],
  );
};

export const whisper: Handler<'whisper.send'> = (draft, { seat }) =>
  draft.announce(`seat:${seat}`, m('whisper.sent', { player: seatAt(draft, seat).name }));

export const revealMinds: Handler<'secret.reveal'> = (draft, { targets: ids }) => {
  const targets = targetsOf(draft, ids);
  for (const { id } of targets) unveil(draft.edit(id), 'table');
  draft.announce('table', m('minds.revealed'), idsOf(targets));
};
