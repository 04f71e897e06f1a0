import type { DisorderTable, TableEntry } from '../../api/disorder-table.ts';

export interface BoutKind extends TableEntry {
  /** It follows the character's name. */
  story: string;
}

const onD10 = (rows: [id: string, name: string, story: string][]): BoutKind[] =>
  rows.map(([id, name, story], index) => ({ id, name, story, upTo: index + 1 }));

export const BOUTS_IN_COMPANY: DisorderTable<BoutKind> = {
  id: 'bout',
  name: 'Bout of madness',
  entries: onD10([
    ['amnesia', 'Amnesia', 'remembers nothing since they were last somewhere safe.'],
    ['bodily-symptom', 'Bodily symptom', 'finds that their eyes, ears or limbs will not answer.'],
    ['violence', 'Violence', 'strikes out at whatever is nearest, friend or foe.'],
    ['paranoia', 'Paranoia', 'sees a conspirator in every face.'],
    ['mistaken-loved-one', 'Mistaken loved one', 'takes someone here for a person dear to them.'],
    ['faint', 'Faint', 'drops senseless to the ground.'],
    ['flight', 'Flight', 'must get away, by any means and at any cost.'],
    ['hysterics', 'Hysterics', 'is helpless with laughter, tears or screams.'],
    ['phobia', 'Phobia', 'is seized by a new fear, and sees its object everywhere.'],
    ['mania', 'Mania', 'is seized by a new obsession, and must act on it now.'],
  ]),
};

export const BOUTS_IN_SUMMARY: DisorderTable<BoutKind> = {
  id: 'summary',
  name: 'Bout of madness, in summary',
  entries: onD10([
    ['amnesia', 'Amnesia', 'will come to in a strange place, unsure even of their name.'],
    ['robbed', 'Robbed', 'will come to unhurt, with every pocket empty.'],
    ['battered', 'Battered', 'will come to bruised and bleeding, with no idea how.'],
    ['violence', 'Violence', 'leaves a trail of wreckage, and may remember none of it.'],
    ['zealotry', 'Zealotry', 'carries a cherished belief to a terrible extreme.'],
    ['seeks-loved-one', 'Seeks a loved one', 'lets nothing stand between them and someone dear.'],
    ['locked-up', 'Locked up', 'will come to in a cell or on a locked ward.'],
    ['fled-far', 'Fled far', 'will come to a long way from here, still travelling.'],
    ['phobia', 'Phobia', 'spends the lost hours hiding from a new fear.'],
    ['mania', 'Mania', 'spends the lost hours in the grip of a new obsession.'],
  ]),
};

export const boutTable = (summary: boolean): DisorderTable<BoutKind> =>
  summary ? BOUTS_IN_SUMMARY : BOUTS_IN_COMPANY;

export const boutKind = (summary: boolean, id: string | null): BoutKind | undefined =>
  boutTable(summary).entries.find((entry) => entry.id === id);
