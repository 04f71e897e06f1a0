import { field, withDefault } from '../../api/form.ts';
import type { SystemTypes } from '../../api/steps.ts';
import { m } from './messages.ts';

export const MOST_BENNIES = 50;
const MOST_WOUNDS = 3;
export const MOST_FATIGUE = 2;
export const STARTING_BENNIES = 3;
const GREATEST_MODIFIER = 100;

/** What any Savage Worlds character brings to a trait roll, whichever sanity rules are in use. */
export interface SavageMind {
  bennies: number;
  wounds: number;
  fatigue: number;
}

export interface SavageHouseRules {
  bennyRerolls: boolean;
  rerollCriticalFailures: boolean;
}

export interface SavageTypes extends SystemTypes {
  mind: SystemTypes['mind'] & SavageMind;
  houseRules: SavageHouseRules;
}

export const savageFields = {
  bennies: field.integer(m('savage.bennies'), 0, MOST_BENNIES, { aliases: ['Benny', 'Bennys', 'Bens'] }),
  wounds: field.integer(m('cause.wounds'), 0, MOST_WOUNDS, { aliases: ['Wound', 'Wound levels'] }),
  fatigue: field.integer(m('cause.fatigue'), 0, MOST_FATIGUE),
};

export const rollModifier = withDefault(
  field.integer(m('savage.modifier'), -GREATEST_MODIFIER, GREATEST_MODIFIER),
  0,
);

export const savageHouseRules = {
  bennyRerolls: withDefault(field.switch(m('savage.rerolls'), { hint: m('savage.better-stands') }), true),
  rerollCriticalFailures: withDefault(field.switch(m('savage.reroll-critical')), false),
};
