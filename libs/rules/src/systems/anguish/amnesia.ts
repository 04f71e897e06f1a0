import { field, form, optional } from '../../api/form.ts';
import type { Action } from '../../api/system.ts';
import { count } from '../../words/legacy.ts';
import { traitCheck } from '../savage/trait-check.ts';
import { ownRollModifier } from './disorder-effects.ts';
import { anguishRoll, inflictAnguish } from './mental-anguish.ts';
import { type Anguish, senseless, stacksOf } from './mind.ts';
import { rollOf } from './traits.ts';

const FLASHBACK = { anguish: '2d4', cause: 'A flashback' };

const flashbackAnguish = anguishRoll('flashback');

const reminderRoll = traitCheck<Anguish, number>({
  name: 'reminder',
  disorder: true,
  roll: (investigator, memories) =>
    rollOf(investigator, 'spirit', {
      label: 'Spirit against the memory',
      detail: 'Failing it brings Mental Anguish.',
      modifiers: [ownRollModifier('amnesia', memories)],
    }),
  settle(turn, _, { successes }) {
    if (successes) return turn.say({ text: `For ${turn.name}, the door stays shut.`, tone: 'good' });
    turn.say({ text: `It all comes back to ${turn.name} at once.`, tone: 'bad' });
    inflictAnguish(turn, flashbackAnguish, FLASHBACK);
  },
});

export const remind: Action<Anguish, { memories?: number }> = {
  id: 'remind',
  label: 'A reminder of what was forgotten',
  hint: 'Amnesia: a Spirit roll, or 2d4 Mental Anguish.',
  by: 'keeper',
  disorder: true,
  params: form({
    memories: optional(
      field.integer('Blocked memories that it stirs', 1, 999, {
        hint: '−1 for each after the first. Leave out those of unrelated events.',
      }),
    ),
  }),
  applies: ({ mind }) => stacksOf(mind, 'amnesia') > 0,
  barred: senseless,
  barredWith({ name, mind }, { memories = 1 }) {
    const blocked = stacksOf(mind, 'amnesia');
    return memories > blocked
      ? `${name} has only ${count(blocked, 'blocked memory', 'blocked memories')}.`
      : null;
  },
  initial: ({ mind }) => ({ memories: stacksOf(mind, 'amnesia') }),
  play: (turn, { memories = stacksOf(turn.mind, 'amnesia') }) => turn.next(reminderRoll, memories),
};

export const AMNESIA_STEPS = [...reminderRoll.steps, flashbackAnguish];
