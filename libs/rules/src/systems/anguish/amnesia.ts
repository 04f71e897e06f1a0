import { field, form, optional } from '../../api/form.ts';
import type { Action } from '../../api/system.ts';
import { traitCheck } from '../savage/trait-check.ts';
import { FLASHBACK_ANGUISH, ownRollModifier } from './disorder-effects.ts';
import { anguishRoll, inflictAnguish } from './mental-anguish.ts';
import { m } from './messages.ts';
import { type Anguish, senseless, stacksOf } from './mind.ts';
import { mostAlikeMemories } from './stacks.ts';
import { CAUSES } from './stored-names.ts';
import { rollOf } from './traits.ts';

const FLASHBACK = { anguish: FLASHBACK_ANGUISH, cause: CAUSES.flashback };

const flashbackAnguish = anguishRoll('flashback');

const reminderRoll = traitCheck<Anguish, number>({
  name: 'reminder',
  disorder: true,
  roll: (investigator, memories) =>
    rollOf(investigator, 'spirit', {
      label: m('roll.memory'),
      detail: m('anguish.at-stake'),
      modifiers: [ownRollModifier('amnesia', memories)],
    }),
  settle(turn, _, { successes }) {
    if (successes) return turn.say(m('flashback.resisted'));
    turn.say(m('flashback.suffered'));
    inflictAnguish(turn, flashbackAnguish, FLASHBACK);
  },
});

export const remind: Action<Anguish, { memories?: number }> = {
  id: 'remind',
  label: m('act.remind'),
  hint: m('act.remind.hint', { anguish: FLASHBACK_ANGUISH }),
  by: 'keeper',
  disorder: true,
  params: form({
    memories: optional(
      field.integer(m('act.remind.memories'), 1, 999, {
        hint: m('act.remind.memories.hint'),
      }),
    ),
  }),
  applies: ({ mind }) => stacksOf(mind, 'amnesia') > 0,
  barred: senseless,
  barredWith({ mind }, { memories = 1 }) {
    const blocked = stacksOf(mind, 'amnesia');
    return memories > blocked ? m('act.remind.too-many', { blocked }) : null;
  },
  initial: ({ mind }) => ({ memories: mostAlikeMemories(mind) }),
  play: (turn, { memories = mostAlikeMemories(turn.mind) }) => turn.next(reminderRoll, memories),
};

export const AMNESIA_STEPS = [...reminderRoll.steps, flashbackAnguish];
