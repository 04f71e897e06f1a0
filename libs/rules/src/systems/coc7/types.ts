import { z } from 'zod';
import {
  DAY_RULES,
  field,
  form,
  optional,
  remembered,
  sheetForm,
  type ValuesOf,
  withDefault,
} from '../../api/form.ts';
import type { Mind } from '../percentile/edition.ts';
import {
  HORROR_FIELDS,
  intField,
  MEMORY_FIELDS,
  OVERRIDE_FIELDS,
  powField,
  SHEET_FIELDS,
  THERAPIST,
} from '../percentile/mind.ts';
import { m } from './messages.ts';

export const sheet = sheetForm({
  pow: powField(1, 200),
  int: intField(1, 150),
  ...SHEET_FIELDS,
});

export const horror = form({
  ...HORROR_FIELDS,
  bonusDice: optional(
    field.integer(m('coc7.horror.bonus-dice'), -2, 2, { hint: m('coc7.horror.bonus-dice.hint') }),
  ),
});

export const houseRules = form({
  ...DAY_RULES,
  bonusDice: withDefault(field.switch(m('coc7.house.bonus-dice')), false),
  roundFifthDown: withDefault(
    field.switch(m('coc7.house.round-down'), { hint: m('coc7.house.round-down.hint') }),
    false,
  ),
  mythosHardened: withDefault(
    field.switch(m('coc7.hardened'), {
      hint: m('coc7.house.hardened.hint'),
    }),
    false,
  ),
});

export const regimen = form({
  resting: withDefault(
    field.switch(m('coc7.regimen.resting'), { hint: m('coc7.regimen.resting.hint') }),
    false,
  ),
  care: withDefault(
    field.choice(
      m('coc7.regimen.care'),
      [
        { id: 'none', label: m('coc7.regimen.care.none') },
        { id: 'private', label: m('care.private') },
        { id: 'institution', label: m('coc7.regimen.care.institution') },
      ],
      { hint: m('coc7.regimen.care.hint') },
    ),
    'none',
  ),
  therapist: THERAPIST,
});

export const override = form({
  ...OVERRIDE_FIELDS,
  lostToday: optional(field.integer(m('coc7.override.lost-today'), 0, 999)),
  dayStartSan: optional(
    field.integer(m('coc7.override.day-start'), 0, 99, { hint: m('coc7.override.day-start.hint') }),
  ),
  hardened: optional(field.switch(m('coc7.hardened'))),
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
  /** The truth is null where the Keeper gave none. */
  delusions: { perceived: string; truth: string | null }[];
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
