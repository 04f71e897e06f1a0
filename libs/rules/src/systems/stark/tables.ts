import type { Message } from '@brink/events';
import type { DisorderTable, TableEntry } from '../../api/disorder-table.ts';
import { m } from './messages.ts';

export interface Affliction extends TableEntry {
  effect: Message;
}

export const BREAKDOWNS = {
  id: 'breakdown',
  name: m('breakdown.table'),
  entries: [
    { id: 'fainting', name: m('breakdown.fainting'), upTo: 1, effect: m('breakdown.fainting.effect') },
    { id: 'fleeing', name: m('breakdown.fleeing'), upTo: 2, effect: m('breakdown.fleeing.effect') },
    { id: 'hiding', name: m('breakdown.hiding'), upTo: 3, effect: m('breakdown.hiding.effect') },
    { id: 'babbling', name: m('breakdown.babbling'), upTo: 4, effect: m('breakdown.babbling.effect') },
  ],
} satisfies DisorderTable<Affliction>;

/** A breakdown whose kind has not been rolled. */
export const OVERWHELMED = {
  id: 'overwhelmed',
  name: m('breakdown.overwhelmed'),
  effect: m('breakdown.overwhelmed.effect'),
};

export const BREAKDOWN_KINDS = [...BREAKDOWNS.entries, OVERWHELMED];

const ROWS: [id: string, name: Message, effect: Message][] = [
  ['phobia', m('madness.phobia'), m('madness.phobia.effect')],
  ['kleptomania', m('madness.kleptomania'), m('madness.kleptomania.effect')],
  ['hallucinations', m('madness.hallucinations'), m('madness.hallucinations.effect')],
  ['nightmares', m('madness.nightmares'), m('madness.nightmares.effect')],
  ['paranoia', m('madness.paranoia'), m('madness.paranoia.effect')],
  ['addiction', m('madness.addiction'), m('madness.addiction.effect')],
  ['amnesia', m('madness.amnesia'), m('madness.amnesia.effect')],
  ['alien-hand', m('madness.alien-hand'), m('madness.alien-hand.effect')],
  ['twitches', m('madness.twitches'), m('madness.twitches.effect')],
  ['rage', m('madness.rage'), m('madness.rage.effect')],
];

export const MADNESSES: Affliction[] = ROWS.map(([id, name, effect], index) => ({
  id,
  name,
  effect,
  upTo: index + 1,
}));

/** What a Keeper may type in place of an id. It is the same in every language, since an undo reads it again. */
export const ALIASES: Record<string, string> = {
  hallucinations: 'minor hallucinations',
  paranoia: 'voluble paranoia',
  addiction: 'substance abuse',
  'alien-hand': 'alien hand',
  twitches: 'nervous twitches',
  rage: 'murderous rage',
};

export const KEEPERS_CHOICE = 'keepers-choice';

/** The id of a madness that the Keeper has written. */
export const OTHER = 'other';

export const MADNESS_TABLE: DisorderTable = {
  id: 'madness',
  name: m('madness.permanent'),
  entries: [...MADNESSES, { id: KEEPERS_CHOICE, name: m('madness.keepers-choice'), upTo: 20 }],
};
