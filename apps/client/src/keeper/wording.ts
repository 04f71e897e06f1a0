import type { Card, CharacterView, Field, Option, Values, Visibility } from '@brink/events';
import { listOf } from '@brink/rules/client';

const NAMES_LISTED = 4;
const LAST_WORD = / \S+$/;
const PAST_FORTY = /^(.{40}).+$/u;

/** "Amanda, Harvey and Rita", or "Amanda, Harvey, Rita and 9 others". */
export function namesOf(named: { name: string }[]): string {
  const names = named.map(({ name }) => name.replace(PAST_FORTY, '$1…'));
  if (names.length <= NAMES_LISTED) return listOf(names);
  return listOf([...names.slice(0, NAMES_LISTED - 1), `${names.length - NAMES_LISTED + 1} others`]);
}

/** Rounding never turns a chance into a certainty, or into none. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return '<1%';
  return rounded === 100 && chance < 1 - 1e-6 ? '>99%' : `${rounded}%`;
}

/** "31% temporary insanity" and "9% indefinite insanity": each outcome that can happen. */
export function oddsTold(outcomes: Option[], chances: Record<string, number>): string[] {
  return outcomes
    .filter(({ id }) => chances[id])
    .map(({ id, label }) => `${percent(chances[id]!)} ${label.toLowerCase()}`);
}

/** Drops a last word that every outcome ends in, where there is no room to repeat it. */
export function shortened(outcomes: Option[]): Option[] {
  const endings = new Set(outcomes.map(({ label }) => LAST_WORD.exec(label)?.[0]));
  return outcomes.length > 1 && endings.size === 1
    ? outcomes.map((outcome) => ({ ...outcome, label: outcome.label.replace(LAST_WORD, '') }))
    : outcomes;
}

/** In place of odds that are all zero: the state that they are in already, or else that the horror is too slight. */
export function noOddsTold([mildest]: Option[], { conditions }: Card): string {
  const state = conditions.find(({ tone }) => tone === 'dire');
  return state ? `Already: ${state.label}` : `No risk of ${mildest?.label.toLowerCase() ?? 'harm'}`;
}

const mindText = ({ gauge, word }: Card): string =>
  gauge ? `${gauge.label} ${gauge.text} (${word.toLowerCase()})` : `“${word}”`;

/** What those who have not been shown the true mind still see. */
export function stillSeen({ seat, seenByTable, seenByOwner }: CharacterView): string[] {
  const table = seenByTable && mindText(seenByTable);
  const player = seat && seenByOwner && mindText(seenByOwner);
  if (table && (!seat || table === player)) return [`Everyone still sees ${table}`];
  return [
    ...(table ? [`The table still sees ${table}`] : []),
    ...(player ? [`The player still sees ${player}`] : []),
  ];
}

/** The values that differ from where their fields start, in a few words. */
export function departures(fields: Field[], values: Values): string[] {
  return fields.flatMap(({ key, kind, label, initial, options }) => {
    const value = values[key] ?? initial;
    if (value === initial || value === null) return [];
    if (kind === 'switch') return value ? label : `Not ${label.toLowerCase()}`;
    return options?.find(({ id }) => id === value)?.label ?? `${label} ${value as string | number}`;
  });
}

export const VISIBILITIES: (Option & { id: Visibility })[] = [
  { id: 'table', label: 'Open', detail: 'Everyone sees it.' },
  { id: 'private', label: 'Private', detail: 'Each player sees only their own part.' },
  { id: 'keeper', label: 'Keeper only', detail: 'Only you see it, and you roll it.' },
];
