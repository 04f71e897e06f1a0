import type { DisorderTable, TableEntry } from '../../api/disorder-table.ts';

export interface Affliction extends TableEntry {
  name: string;
  effect: string;
}

export const BREAKDOWNS = {
  id: 'breakdown',
  name: 'Kind of breakdown',
  entries: [
    { id: 'fainting', name: 'Fainting', upTo: 1, effect: 'Out cold on the ground.' },
    { id: 'fleeing', name: 'Fleeing', upTo: 2, effect: 'Running, with no thought of where.' },
    { id: 'hiding', name: 'Hiding', upTo: 3, effect: 'Pressed into the nearest corner, and not coming out.' },
    { id: 'babbling', name: 'Babbling', upTo: 4, effect: 'Rooted to the spot, raving or at worship.' },
  ],
} satisfies DisorderTable<Affliction>;

/** A breakdown whose kind has not been rolled. */
export const OVERWHELMED = { id: 'overwhelmed', name: 'Overwhelmed', effect: 'Unable to go on.' };

export const BREAKDOWN_KINDS = [...BREAKDOWNS.entries, OVERWHELMED];

const ROWS: [id: string, name: string, effect: string][] = [
  ['phobia', 'Phobia', 'Standing firm before the thing feared takes a Wisdom check.'],
  ['kleptomania', 'Kleptomania', "Leaving a merchant's goods alone takes a Wisdom check."],
  ['hallucinations', 'Minor hallucinations', 'What they see, or hear through a door, may not be there.'],
  ['nightmares', 'Nightmares', 'Sleeping without help takes a Constitution check.'],
  ['paranoia', 'Voluble paranoia', 'Every conversation turns to plots: a penalty in social dealings.'],
  [
    'addiction',
    'Substance abuse',
    'Refusing the vice, whatever it is, takes a Wisdom check. Going without brings a penalty.',
  ],
  ['amnesia', 'Amnesia', 'Some experience is lost. It comes back little by little, with the memories.'],
  ['alien-hand', 'Alien hand', 'One arm has a will of its own. Under stress, roll its reaction again.'],
  ['twitches', 'Nervous twitches', 'A penalty to delicate work, such as locks, climbing and archery.'],
  [
    'rage',
    'Murderous rage',
    'In a fight, a Wisdom check holds off a rage that gives no bonus and allows no retreat.',
  ],
];

export const MADNESSES: Affliction[] = ROWS.map(([id, name, effect], index) => ({
  id,
  name,
  effect,
  upTo: index + 1,
}));

export const KEEPERS_CHOICE = 'keepers-choice';

/** The id of a madness that the Keeper has written. */
export const OTHER = 'other';

export const MADNESS_TABLE: DisorderTable = {
  id: 'madness',
  name: 'Permanent madness',
  entries: [...MADNESSES, { id: KEEPERS_CHOICE, name: "The Keeper's choice", upTo: 20 }],
};
