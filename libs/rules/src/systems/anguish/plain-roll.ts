import { field, form, optional, type ValuesOf, withDefault } from '../../api/form.ts';
import type { Action } from '../../api/system.ts';
import { userText } from '../../words/catalogue.ts';
import { traitCheck } from '../savage/trait-check.ts';
import { rollModifier } from '../savage/types.ts';
import { m } from './messages.ts';
import { type Anguish, senseless } from './mind.ts';
import { riskEpisode } from './psychotic-episodes.ts';
import { TRAIT_IDS, TRAIT_NAMES, type TraitId, traitNamed } from './trait-names.ts';
import { ownModifiers, rollOf } from './traits.ts';

const params = form({
  trait: withDefault(
    field.choice<TraitId>(
      m('act.roll.trait'),
      TRAIT_IDS.map((id) => ({ id, label: TRAIT_NAMES[id] })),
    ),
    'notice',
  ),
  skill: optional(field.text(m('act.roll.skill'), { hint: m('act.roll.skill.hint') })),
  die: optional(field.die(m('act.roll.die'), { hint: m('act.roll.die.hint') })),
  modifier: rollModifier,
});

type Request = ValuesOf<typeof params>;

const traitOf = ({ trait, skill }: Request): TraitId | null => (skill ? traitNamed(skill) : trait);

const plainRoll = traitCheck<Anguish, Request>({
  name: 'trait',
  roll(investigator, request) {
    const { skill = '', die, modifier } = request;
    const trait = traitOf(request);
    const situational = { value: modifier, cause: m('cause.situation') };
    if (trait)
      return rollOf(investigator, trait, {
        label: TRAIT_NAMES[trait],
        modifiers: [situational],
        ...(die && { sides: die }),
      });
    return {
      label: userText(skill),
      trait: userText(skill),
      sides: die,
      wildCard: investigator.sheet.wildCard,
      modifiers: [...ownModifiers(investigator, null), situational],
    };
  },
  // The roll's own line says how it went, and what that means is the Keeper's to tell.
  settle(turn, request) {
    if (traitOf(request) === 'resilience') riskEpisode(turn);
  },
});

export const rollTrait: Action<Anguish, Request> = {
  id: 'roll',
  label: m('act.roll'),
  hint: m('act.roll.hint'),
  by: 'player',
  params,
  barred: senseless,
  play: (turn, request) => turn.next(plainRoll, request),
};

export const PLAIN_ROLL_STEPS = plainRoll.steps;
