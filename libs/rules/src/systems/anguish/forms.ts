import { field, form, horrorName, optional, sheetForm, withDefault } from '../../api/form.ts';
import { rollModifier, savageFields, savageHouseRules, STARTING_BENNIES } from '../savage/parts.ts';

export const MOST_MADNESS = 3;
export const madnessField = field.integer('Madness', 0, MOST_MADNESS, { aliases: ['Madness levels'] });

const UNTRAINED = 'Leave it empty if untrained.';

export const sheet = sheetForm({
  spirit: field.die('Spirit', { hint: 'Sanity is half this die, plus two.', aliases: ['Spi', 'Spirit die'] }),
  smarts: field.die('Smarts', { aliases: ['Sma', 'Smarts die'] }),
  resilience: optional(
    field.die('Resilience', { hint: `Also called Guts. ${UNTRAINED}`, aliases: ['Guts'] }),
  ),
  psychology: optional(
    field.die('Psychology', {
      hint: UNTRAINED,
      aliases: ['Knowledge (Psychology)', 'Knowledge: Psychology', 'Kn. Psychology', 'Psych'],
    }),
  ),
  wildCard: withDefault(
    field.switch('Wild Card', { hint: 'An Extra has no Wild Die and no bennies.', aliases: ['WC'] }),
    true,
  ),
  bennies: withDefault(savageFields.bennies, STARTING_BENNIES),
  pace: withDefault(field.integer('Pace', 1, 50, { aliases: ['Move', 'Movement', 'Speed'] }), 6),
  wounds: optional(savageFields.wounds),
  madness: optional(madnessField),
  shaken: optional(field.switch('Shaken')),
  charisma: optional(field.integer('Charisma', -20, 20, { aliases: ['Cha'] })),
  agility: optional(field.die('Agility', { aliases: ['Agi'] })),
  strength: optional(field.die('Strength', { aliases: ['Str'] })),
  vigor: optional(field.die('Vigor', { aliases: ['Vig', 'Vigour'] })),
  notice: optional(field.die('Notice', { aliases: ['Perception'] })),
  intimidation: optional(field.die('Intimidation', { aliases: ['Intimidate'] })),
  persuasion: optional(field.die('Persuasion', { aliases: ['Persuade'] })),
  streetwise: optional(field.die('Streetwise')),
  healing: optional(field.die('Healing', { aliases: ['First Aid'] })),
});

export const horror = form({
  name: horrorName,
  anguish: field.dice('Mental Anguish', { hint: 'Rolled against Sanity when the Resilience check fails.' }),
  modifier: rollModifier,
});

export const houseRules = form({
  ...savageHouseRules,
  anguishAces: withDefault(field.switch('Anguish dice ace', { hint: 'As damage dice do.' }), true),
  recuperateWith: withDefault(
    field.choice('Recuperation is rolled with', [
      { id: 'resilience', label: 'Resilience' },
      { id: 'spirit', label: 'Spirit' },
    ]),
    'resilience',
  ),
});

export const regimen = form({
  care: withDefault(
    field.choice('Care', [
      { id: 'none', label: 'No treatment', detail: '−2 to recuperate.' },
      { id: 'proper', label: 'Proper care', detail: 'Looked after by someone who knows Psychology.' },
      { id: 'therapy', label: 'In therapy', detail: '+2 to recuperate.' },
    ]),
    'none',
  ),
  roughTravel: withDefault(field.switch('Rough travel', { hint: '−2 to recuperate.' }), false),
  poorConditions: withDefault(
    field.switch('Poor conditions', { hint: 'Bitter cold, heat or rain: −2 to recuperate.' }),
    false,
  ),
  indifferentStaff: withDefault(field.switch('Indifferent staff', { hint: '−1 to recuperate.' }), false),
});
