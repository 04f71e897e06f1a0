import type { DisorderTable } from '../../api/disorder-table.ts';

const ENTRIES = [
  { id: 'amnesia', upTo: 1, name: 'Amnesia', onset: 'A door closes on the memory, but it does not lock.' },
  {
    id: 'delusions',
    upTo: 4,
    name: 'Delusions and Hallucinations',
    onset: 'There are whispers now, and shapes at the edge of sight, and no telling which are real.',
  },
  { id: 'depression', upTo: 5, name: 'Depression', onset: 'The colour drains from all that once mattered.' },
  {
    id: 'anxiety',
    upTo: 7,
    name: 'Generalized Anxiety Disorder',
    onset: 'Every creak is a warning, and the watch never ends.',
  },
  { id: 'mania', upTo: 8, name: 'Mania', onset: 'Thoughts come too fast for any one of them to be held.' },
  { id: 'night-terrors', upTo: 10, name: 'Night Terrors', onset: 'It will be waiting in every dream.' },
  {
    id: 'obsession',
    upTo: 11,
    name: 'Obsession',
    onset: 'One thing alone feels safe, and it must stay near.',
  },
  {
    id: 'obsessive-compulsive',
    upTo: 12,
    name: 'Obsessive-Compulsive Disorder',
    onset: 'Small rituals, done exactly, keep the dark in its place.',
  },
  { id: 'paranoia', upTo: 14, name: 'Paranoia', onset: 'Any face in the room might be part of it.' },
  { id: 'phobia', upTo: 15, name: 'Phobia', onset: 'The dread settles on one thing, and stays there.' },
  {
    id: 'psychotic-episodes',
    upTo: 16,
    name: 'Psychotic Episodes',
    onset: 'Under strain, the world comes loose from its moorings.',
  },
  {
    id: 'sociopathic-tendencies',
    upTo: 17,
    name: 'Sociopathic Tendencies',
    onset: 'It is safer to feel nothing, and other people notice the cold.',
  },
  { id: 'weak-mind', upTo: 20, name: 'Weak Mind', onset: 'The old defences are worn thin.' },
] as const;

export type Disorder = (typeof ENTRIES)[number];
export type DisorderId = Disorder['id'];

export const DISORDER_TABLE: DisorderTable<Disorder> = {
  id: 'disorders',
  name: 'Mental Disorder Table',
  entries: ENTRIES,
};

export const DISORDERS = Object.fromEntries(ENTRIES.map((entry) => [entry.id, entry])) as Record<
  DisorderId,
  Disorder
>;

export const DISORDER_OPTIONS = ENTRIES.map(({ id, name }) => ({ id, label: name }));
