import { checked, field, form, horrorName, optional, sheetForm, withDefault } from '../../api/form.ts';
import { rollModifier, savageFields, savageHouseRules, STARTING_BENNIES } from '../savage/types.ts';
import { tableFault } from './insanity-table.ts';
import { m } from './messages.ts';

const LONGEST_REST_IN_WEEKS = 104;

export const sheet = sheetForm({
  sanity: field.die(m('die.sanity'), {
    hint: m('nameless.sanity.hint'),
    aliases: ['San', 'Sanity die'],
  }),
  bennies: withDefault(savageFields.bennies, STARTING_BENNIES),
  wounds: optional(savageFields.wounds),
});

export const horror = form({
  name: horrorName,
  modifier: rollModifier,
  rattledOnly: withDefault(
    field.switch(m('nameless.only-rattles'), { hint: m('nameless.only-rattles.hint') }),
    false,
  ),
});

export const houseRules = form({
  ...savageHouseRules,
  rattledIsFullRoll: withDefault(
    field.switch(m('nameless.full-roll'), {
      hint: m('nameless.full-roll.hint'),
    }),
    false,
  ),
  minorWeeks: withDefault(field.integer(m('nameless.minor-weeks'), 1, LONGEST_REST_IN_WEEKS), 2),
  majorWeeks: withDefault(field.integer(m('nameless.major-weeks'), 1, LONGEST_REST_IN_WEEKS), 4),
  insanityTable: withDefault(
    checked(
      field.lines(m('nameless.own-table'), {
        hint: m('nameless.own-table.hint'),
      }),
      tableFault,
    ),
    '',
  ),
});

export const regimen = form({
  resting: withDefault(
    field.switch(m('nameless.resting'), {
      hint: m('nameless.resting.hint'),
    }),
    false,
  ),
});
