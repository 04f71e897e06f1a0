import { Name } from '@brink/events';
import { z } from 'zod';
import {
  field,
  form,
  horrorName,
  optional,
  orNone,
  remembered,
  sheetForm,
  type ValuesOf,
  withDefault,
} from '../../api/form.ts';
import { BREAKDOWN_KINDS, MADNESSES, OTHER } from './tables.ts';

export const MOST_POINTS = 999;
export const MOST_MADNESSES = 20;

export const sheet = sheetForm({
  wisdom: field.integer('Wisdom modifier', -20, 20, {
    hint: 'The modifier, not the score.',
    aliases: ['WIS', 'WIS mod', 'Wisdom mod', 'WIS modifier', 'Wisdom bonus'],
  }),
  save: field.integer('Save', 1, 30, {
    hint: 'It succeeds on a d20 roll of this or more.',
    aliases: ['Saving throw', 'Save target', 'SV'],
  }),
  points: withDefault(field.integer('Insanity Points', 0, MOST_POINTS, { aliases: ['Insanity', 'IP'] }), 0),
  constitution: optional(
    field.integer('Constitution modifier', -20, 20, {
      hint: 'Only needed for Nightmares.',
      aliases: ['CON mod', 'Constitution mod', 'CON modifier'],
    }),
  ),
});

export const horror = form({
  name: horrorName,
  points: withDefault(field.integer('Insanity Points', 1, 100), 1),
  risk: withDefault(field.switch('A risk to accept', { hint: 'The player may back off instead.' }), false),
  again: withDefault(field.switch('Counts again', { hint: 'Even for those who have met it before.' }), false),
});

export const houseRules = form({
  checkTarget: withDefault(
    field.integer("Target of a madness's check", 2, 30, { hint: 'A d20 and the modifier must reach it.' }),
    11,
  ),
});

export const regimen = form({
  resting: withDefault(
    field.switch('At peace', { hint: 'Each full week of ordinary life removes an Insanity Point.' }),
    false,
  ),
});

const Madness = z.strictObject({
  id: z.enum([...MADNESSES.map(({ id }) => id), OTHER]),
  name: Name.optional(),
});
export type Madness = z.infer<typeof Madness>;

export const nameOf = ({ id, name }: Madness): string =>
  name ?? MADNESSES.find((entry) => entry.id === id)?.name ?? 'A nameless madness';

export const keyOf = (madness: Madness): string => (madness.id === OTHER ? nameOf(madness) : madness.id);

const Madnesses = z
  .array(Madness)
  .max(MOST_MADNESSES)
  .refine((list) => new Set(list.map(keyOf)).size === list.length, 'must not hold a madness twice');

export const override = form({
  points: optional(field.integer('Insanity Points', 0, MOST_POINTS)),
  breakdown: optional(
    orNone(
      field.choice(
        'Breakdown',
        BREAKDOWN_KINDS.map(({ id, name }) => ({ id, label: name })),
      ),
      'None',
    ),
  ),
  madnesses: optional(field.undrawn(Madnesses)),
});

export const memory = form({ sources: remembered(z.array(z.string())) });

export interface StarkMind {
  points: number;
  breakdown: string | null;
  /** Seconds since the breakdown began. */
  brokenFor: number;
  madnesses: Madness[];
  /** How the alien hand last felt about its owner. */
  handMood: string | null;
  /** The horrors that have given their points, in lower case. */
  sources: string[];
  /** Seconds into the current week at peace. */
  rested: number;
  regimen: ValuesOf<typeof regimen>;
}

export interface Stark {
  sheet: ValuesOf<typeof sheet>;
  mind: StarkMind;
  horror: ValuesOf<typeof horror>;
  houseRules: ValuesOf<typeof houseRules>;
}

export const holds = ({ madnesses }: StarkMind, key: string): boolean =>
  madnesses.some((madness) => keyOf(madness) === key);
