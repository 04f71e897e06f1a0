import { z } from 'zod';
import { field, form, optional, remembered, sheetForm, type ValuesOf } from '../../api/form.ts';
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
  pow: powField(3, 21),
  int: intField(3, 21),
  ...SHEET_FIELDS,
});

export const horror = form(HORROR_FIELDS);
export const houseRules = form({});
export const regimen = form({ therapist: THERAPIST });

export const override = form({
  ...OVERRIDE_FIELDS,
  clearHour: optional(field.switch(m('coc6.override.clear-hour'))),
});

export const memory = form({
  ...MEMORY_FIELDS,
  hour: remembered(
    z.array(z.object({ at: z.number().min(0), lost: z.int().min(0), before: z.int().min(0) })),
  ),
});

export interface Symptom {
  /** One on the table, such as `symptom.amnesia`, or the Keeper's own words. */
  name: string;
  /** Null while the Keeper has not said. */
  course: 'constant' | 'sporadic' | null;
}

export interface Coc6Mind extends Mind {
  /** The losses of the last game hour, oldest first, each with the SAN held before it. */
  hour: { at: number; lost: number; before: number }[];
  /** As a symptom's name. */
  reaction: string | null;
  symptom: Symptom | null;
}

export interface Coc6 {
  sheet: ValuesOf<typeof sheet>;
  mind: Coc6Mind;
  horror: ValuesOf<typeof horror>;
  houseRules: ValuesOf<typeof houseRules>;
}
