import type { Card, CharacterView, Field, Option, Values, Visibility } from '@brink/events';
import { language } from '../shell/language.ts';
import { t } from './text.ts';

const NAMES_LISTED = 4;
const PAST_FORTY = /^(.{40}).+$/u;

/** "Amanda, Harvey and Rita", or "Amanda, Harvey, Rita and 9 others". */
export function namesOf(named: { name: string }[]): string {
  const names = named.map(({ name }) => name.replace(PAST_FORTY, '$1…'));
  if (names.length <= NAMES_LISTED) return language.list(names);
  const others = t('keeper.common.others', { count: names.length - NAMES_LISTED + 1 });
  return language.list([...names.slice(0, NAMES_LISTED - 1), others]);
}

/** Rounding never turns a chance into a certainty, or into none. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return t('keeper.odds.almost-never');
  if (rounded === 100 && chance < 1 - 1e-6) return t('keeper.odds.almost-certain');
  return t('keeper.odds.percent', { percent: rounded });
}

/** "31% Temporary insanity" and "9% Indefinite insanity": each outcome that can happen. */
export function oddsTold(outcomes: Option[], chances: Record<string, number>): string[] {
  return outcomes
    .filter(({ id }) => chances[id])
    .map(({ id, label }) => t('keeper.odds.outcome', { chance: percent(chances[id]!), outcome: label }));
}

/** In place of odds that are all zero: the state that they are in already, or else that the horror is too slight. */
export function noOddsTold([mildest]: Option[], { conditions }: Card): string {
  const state = conditions.find(({ tone }) => tone === 'dire');
  if (state) return t('keeper.odds.already', { state: state.label });
  return mildest ? t('keeper.odds.no-risk-of', { outcome: mildest.label }) : t('keeper.odds.no-risk');
}

const mindText = ({ gauge, word }: Card): string =>
  gauge
    ? t('keeper.secrets.mind', { gauge: gauge.label, value: gauge.text, word })
    : t('keeper.common.quoted', { text: word });

/** What those who have not been shown the true mind still see. */
export function stillSeen({ seat, seenByTable, seenByOwner }: CharacterView): string[] {
  const table = seenByTable && mindText(seenByTable);
  const player = seat && seenByOwner && mindText(seenByOwner);
  if (table && (!seat || table === player)) return [t('keeper.secrets.everyone-sees', { mind: table })];
  return [
    ...(table ? [t('keeper.secrets.table-sees', { mind: table })] : []),
    ...(player ? [t('keeper.secrets.player-sees', { mind: player })] : []),
  ];
}

/** The values that differ from where their fields start, in a few words. */
export function departures(fields: Field[], values: Values): string[] {
  return fields.flatMap(({ key, kind, label, initial, options }) => {
    const value = values[key] ?? initial;
    if (value === initial || value === null) return [];
    if (kind === 'switch') return value ? label : t('keeper.downtime.switched-off', { label });
    return (
      options?.find(({ id }) => id === value)?.label ??
      t('keeper.downtime.set-to', { label, value: value as string | number })
    );
  });
}

export const VISIBILITIES: (Option & { id: Visibility })[] = [
  { id: 'table', label: t('keeper.visibility.table'), detail: t('keeper.visibility.table-detail') },
  { id: 'private', label: t('keeper.visibility.private'), detail: t('keeper.visibility.private-detail') },
  { id: 'keeper', label: t('keeper.visibility.keeper'), detail: t('keeper.visibility.keeper-detail') },
];

/** What Redo does, by what it would lift. */
export const REDO_DOES = { undo: 'redo', correction: 'withdraw-correction', rewind: 'lift-rewind' } as const;
