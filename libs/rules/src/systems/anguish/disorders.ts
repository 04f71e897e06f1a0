import type { DisorderTable } from '../../api/disorder-table.ts';
import { m } from './messages.ts';

const ROWS = [
  { id: 'amnesia', upTo: 1 },
  { id: 'delusions', upTo: 4 },
  { id: 'depression', upTo: 5 },
  { id: 'anxiety', upTo: 7 },
  { id: 'mania', upTo: 8 },
  { id: 'night-terrors', upTo: 10 },
  { id: 'obsession', upTo: 11 },
  { id: 'obsessive-compulsive', upTo: 12 },
  { id: 'paranoia', upTo: 14 },
  { id: 'phobia', upTo: 15 },
  { id: 'psychotic-episodes', upTo: 16 },
  { id: 'sociopathic-tendencies', upTo: 17 },
  { id: 'weak-mind', upTo: 20 },
] as const;

const ENTRIES = ROWS.map(({ id, upTo }) => ({
  id,
  upTo,
  name: m(`disorder.${id}`),
  onset: m(`onset.${id}`),
}));

export type Disorder = (typeof ENTRIES)[number];
export type DisorderId = Disorder['id'];

export const DISORDER_TABLE: DisorderTable<Disorder> = {
  id: 'disorders',
  name: m('roll.disorder'),
  entries: ENTRIES,
};

export const DISORDERS = Object.fromEntries(ENTRIES.map((entry) => [entry.id, entry])) as Record<
  DisorderId,
  Disorder
>;

export const DISORDER_OPTIONS = ENTRIES.map(({ id, name }) => ({ id, label: name }));
