import type { Message } from '@brink/events';
import { field, form, horrorName, optional, sheetForm, withDefault } from '../../api/form.ts';
import { sentences } from '../../words/phrases.ts';
import { rollModifier, savageFields, savageHouseRules, STARTING_BENNIES } from '../savage/types.ts';
import { m } from './messages.ts';

export const MOST_MADNESS = 3;
export const madnessField = field.integer(m('madness'), 0, MOST_MADNESS, { aliases: ['Madness levels'] });

const UNTRAINED = m('anguish.sheet.untrained');

export const sheet = sheetForm({
  spirit: field.die(m('trait.spirit'), {
    hint: m('anguish.sheet.spirit.hint'),
    aliases: ['Spi', 'Spirit die'],
  }),
  smarts: field.die(m('trait.smarts'), { aliases: ['Sma', 'Smarts die'] }),
  resilience: optional(
    field.die(m('trait.resilience'), {
      hint: sentences(m('anguish.sheet.resilience.hint'), UNTRAINED),
      aliases: ['Guts'],
    }),
  ),
  psychology: optional(
    field.die(m('trait.psychology'), {
      hint: UNTRAINED,
      aliases: ['Knowledge (Psychology)', 'Knowledge: Psychology', 'Kn. Psychology', 'Psych'],
    }),
  ),
  wildCard: withDefault(
    field.switch(m('anguish.sheet.wild-card'), { hint: m('anguish.sheet.wild-card.hint'), aliases: ['WC'] }),
    true,
  ),
  bennies: withDefault(savageFields.bennies, STARTING_BENNIES),
  pace: withDefault(field.integer(m('anguish.pace'), 1, 50, { aliases: ['Move', 'Movement', 'Speed'] }), 6),
  wounds: optional(savageFields.wounds),
  madness: optional(madnessField),
  shaken: optional(field.switch(m('shaken'))),
  charisma: optional(field.integer(m('cause.charisma'), -20, 20, { aliases: ['Cha'] })),
  agility: optional(field.die(m('trait.agility'), { aliases: ['Agi'] })),
  strength: optional(field.die(m('trait.strength'), { aliases: ['Str'] })),
  vigor: optional(field.die(m('trait.vigor'), { aliases: ['Vig', 'Vigour'] })),
  notice: optional(field.die(m('trait.notice'), { aliases: ['Perception'] })),
  intimidation: optional(field.die(m('trait.intimidation'), { aliases: ['Intimidate'] })),
  persuasion: optional(field.die(m('trait.persuasion'), { aliases: ['Persuade'] })),
  streetwise: optional(field.die(m('trait.streetwise'))),
  healing: optional(field.die(m('trait.healing'), { aliases: ['First Aid'] })),
});

export const horror = form({
  name: horrorName,
  anguish: field.dice(m('anguish'), { hint: m('anguish.dice.hint') }),
  modifier: rollModifier,
});

export const houseRules = form({
  ...savageHouseRules,
  anguishAces: withDefault(field.switch(m('anguish.aces'), { hint: m('anguish.aces.hint') }), true),
  recuperateWith: withDefault(
    field.choice(m('anguish.recuperate-with'), [
      { id: 'resilience', label: m('trait.resilience') },
      { id: 'spirit', label: m('trait.spirit') },
    ]),
    'resilience',
  ),
});

const toRecuperate = (modifier: number): Message => m('anguish.to-recuperate', { modifier });

export const regimen = form({
  care: withDefault(
    field.choice(m('anguish.care'), [
      { id: 'none', label: m('care.none'), detail: toRecuperate(-2) },
      { id: 'proper', label: m('care.proper'), detail: m('care.proper.detail') },
      { id: 'therapy', label: m('care.therapy'), detail: toRecuperate(2) },
    ]),
    'none',
  ),
  roughTravel: withDefault(field.switch(m('cause.rough-travel'), { hint: toRecuperate(-2) }), false),
  poorConditions: withDefault(
    field.switch(m('cause.poor-conditions'), { hint: m('anguish.poor-conditions.hint', { modifier: -2 }) }),
    false,
  ),
  indifferentStaff: withDefault(
    field.switch(m('cause.indifferent-staff'), { hint: toRecuperate(-1) }),
    false,
  ),
});
