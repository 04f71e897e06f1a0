import { checked, field, form, horrorName, optional, sheetForm, withDefault } from '../../api/form.ts';
import { rollModifier, savageFields, savageHouseRules, STARTING_BENNIES } from '../savage/parts.ts';
import { tableFault } from './insanity-table.ts';

const LONGEST_REST_IN_WEEKS = 104;

export const sheet = sheetForm({
  sanity: field.die('Sanity', {
    hint: 'A sixth attribute. It starts at d4, and a new character has six attribute points.',
    aliases: ['San', 'Sanity die'],
  }),
  bennies: withDefault(savageFields.bennies, STARTING_BENNIES),
  wounds: optional(savageFields.wounds),
});

export const horror = form({
  name: horrorName,
  modifier: rollModifier,
  rattledOnly: withDefault(
    field.switch('Only rattles', { hint: 'Failing leaves them Rattled, and costs no hindrance or rank.' }),
    false,
  ),
});

export const houseRules = form({
  ...savageHouseRules,
  rattledIsFullRoll: withDefault(
    field.switch('Rattling incidents are full Sanity rolls', {
      hint: 'They can then cost a hindrance or a rank.',
    }),
    false,
  ),
  minorWeeks: withDefault(
    field.integer('Weeks of rest to lift a Minor hindrance', 1, LONGEST_REST_IN_WEEKS),
    2,
  ),
  majorWeeks: withDefault(
    field.integer('Weeks of rest to lift a Major hindrance', 1, LONGEST_REST_IN_WEEKS),
    4,
  ),
  insanityTable: withDefault(
    checked(
      field.lines('Your own Insanity table', {
        hint: "One hindrance on each line: Name | Minor or Major | effect. Leave it empty for Brink's own table.",
      }),
      tableFault,
    ),
    '',
  ),
});

export const regimen = form({
  resting: withDefault(
    field.switch('Resting', {
      hint: 'Calm and quiet: a Sanity roll each week, and hindrances lift in time.',
    }),
    false,
  ),
});
