import { type Message, Name } from '@brink/events';
import { z } from 'zod';
import {
  checked,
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
import { userText } from '../../words/catalogue.ts';
import { m } from './messages.ts';
import { BREAKDOWN_KINDS, MADNESSES, OTHER } from './tables.ts';

export const MOST_POINTS = 999;
export const MOST_MADNESSES = 20;

export const sheet = sheetForm({
  wisdom: field.integer(m('stark.sheet.wisdom'), -20, 20, {
    hint: m('stark.sheet.wisdom.hint'),
    aliases: ['WIS', 'WIS mod', 'Wisdom mod', 'WIS modifier', 'Wisdom bonus'],
  }),
  save: field.integer(m('save.target'), 1, 30, {
    hint: m('stark.sheet.save.hint'),
    aliases: ['Saving throw', 'Save target', 'SV'],
  }),
  points: withDefault(field.integer(m('stark.points'), 0, MOST_POINTS, { aliases: ['Insanity', 'IP'] }), 0),
  constitution: optional(
    field.integer(m('stark.sheet.constitution'), -20, 20, {
      hint: m('stark.sheet.constitution.hint'),
      aliases: ['CON mod', 'Constitution mod', 'CON modifier'],
    }),
  ),
});

export const horror = form({
  name: horrorName,
  points: withDefault(field.integer(m('stark.points'), 1, 100), 1),
  risk: withDefault(field.switch(m('stark.horror.risk'), { hint: m('stark.horror.risk.hint') }), false),
  again: withDefault(field.switch(m('stark.horror.again'), { hint: m('stark.horror.again.hint') }), false),
});

export const houseRules = form({
  checkTarget: withDefault(
    field.integer(m('stark.house.target'), 2, 30, { hint: m('stark.house.target.hint') }),
    11,
  ),
});

export const regimen = form({
  resting: withDefault(field.switch(m('stark.at-peace'), { hint: m('stark.at-peace.hint') }), false),
});

const Madness = z.strictObject({
  id: z.enum([...MADNESSES.map(({ id }) => id), OTHER]),
  name: Name.optional(),
});
export type Madness = z.infer<typeof Madness>;

export const nameOf = ({ id, name }: Madness): Message =>
  name ? userText(name) : (MADNESSES.find((entry) => entry.id === id)?.name ?? m('madness.nameless'));

/** The id by which a written madness that has no name is lifted. */
const NAMELESS = 'A nameless madness';

export const keyOf = ({ id, name = NAMELESS }: Madness): string => (id === OTHER ? name : id);

const madnessList = checked(field.undrawn(z.array(Madness).max(MOST_MADNESSES)), (list) =>
  new Set(list.map(keyOf)).size === list.length ? null : m('stark.override.twice'),
);

export const override = form({
  points: optional(field.integer(m('stark.points'), 0, MOST_POINTS)),
  breakdown: optional(
    orNone(
      field.choice(
        m('breakdown'),
        BREAKDOWN_KINDS.map(({ id, name }) => ({ id, label: name })),
      ),
      m('stark.override.no-breakdown'),
    ),
  ),
  madnesses: optional(madnessList),
});

export const memory = form({ sources: remembered(z.array(z.string())) });

export interface StarkMind {
  points: number;
  breakdown: string | null;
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
