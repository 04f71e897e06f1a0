import { z } from 'zod';
import { field, form, optional, remembered, sheetForm, type ValuesOf, withDefault } from '../../api/form.ts';
import type { Mind } from '../percentile/edition.ts';
import {
  HORROR_FIELDS,
  INT,
  MEMORY_FIELDS,
  OVERRIDE_FIELDS,
  POW,
  SHEET_FIELDS,
  THERAPIST,
} from '../percentile/mind.ts';

export const sheet = sheetForm({
  pow: field.integer('POW', 1, 200, POW),
  int: field.integer('INT', 1, 150, INT),
  ...SHEET_FIELDS,
});

export const horror = form({
  ...HORROR_FIELDS,
  bonusDice: optional(
    field.integer('Bonus dice', -2, 2, { hint: 'Below 0, penalty dice. Only under the house rule.' }),
  ),
});

export const houseRules = form({
  bonusDice: withDefault(field.switch('Bonus and penalty dice on Sanity rolls'), false),
  roundFifthDown: withDefault(
    field.switch("Round the day's fifth down", { hint: 'From SAN 64, 12 lost is enough, rather than 13.' }),
    false,
  ),
  mythosHardened: withDefault(
    field.switch('Mythos-hardened', {
      hint: 'Halves all losses from the moment that Cthulhu Mythos passes SAN.',
    }),
    false,
  ),
});

export const regimen = form({
  resting: withDefault(
    field.switch('Resting in safety', { hint: 'Eight hours of it end a temporary insanity.' }),
    false,
  ),
  care: withDefault(
    field.choice(
      'Care',
      [
        { id: 'none', label: 'No care' },
        { id: 'private', label: 'Private care' },
        { id: 'institution', label: 'An institution' },
      ],
      { hint: 'One roll each month while indefinitely insane.' },
    ),
    'none',
  ),
  therapist: THERAPIST,
});

export const override = form({
  ...OVERRIDE_FIELDS,
  lostToday: optional(field.integer('SAN lost today', 0, 999)),
  dayStartSan: optional(field.integer("SAN at the day's start", 0, 99)),
  hardened: optional(field.switch('Mythos-hardened')),
});

export const memory = form({
  ...MEMORY_FIELDS,
  bout: remembered(
    z.object({ summary: z.boolean(), kind: z.string().nullable(), until: z.number().nullable() }).nullable(),
  ),
});

export interface Bout {
  /** Told afterwards as a summary of hours, rather than played in rounds. */
  summary: boolean;
  /** Null, like `until`, while it has not been rolled. */
  kind: string | null;
  until: number | null;
}

export interface Coc7Mind extends Mind {
  dayStartSan: number;
  lostToday: number;
  hardened: boolean;
  bout: Bout | null;
  delusions: { perceived: string; truth: string }[];
  /** Seconds of safe rest during this temporary insanity. */
  rested: number;
  /** Seconds into the current month of care. */
  careServed: number;
  /** A setback has cost this month of care. */
  careForfeit: boolean;
  /** The game time from which self-help can be tried again. */
  selfHelpFrom: number;
  regimen: ValuesOf<typeof regimen>;
}

export interface Coc7 {
  sheet: ValuesOf<typeof sheet>;
  mind: Coc7Mind;
  horror: ValuesOf<typeof horror>;
  houseRules: ValuesOf<typeof houseRules>;
}
