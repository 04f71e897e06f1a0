import { form } from '../../api/form.ts';
import type { Action } from '../../api/system.ts';
import { lacksBenny, spendBenny } from '../savage/bennies.ts';
import { traitCheck } from '../savage/trait-check.ts';
import { m } from './messages.ts';
import { type Anguish, type AnguishTurn, senseless } from './mind.ts';
import { rollOf } from './traits.ts';

export function unshake(turn: AnguishTurn): void {
  if (!turn.mind.shaken) return;
  turn.mind.shaken = false;
  turn.say(m('shaken.ended'));
}

const steadyingRoll = traitCheck<Anguish>({
  name: 'steady',
  roll: (investigator) =>
    investigator.mind.shaken
      ? // A benny ends Shaken outright, so spending one on a reroll would be a trap.
        rollOf(investigator, 'spirit', { label: m('roll.steady'), noReroll: true })
      : null,
  settle(turn, _, { successes }) {
    if (successes) unshake(turn);
    else turn.say(m('shaken.persisted'));
  },
});

export const steady: Action<Anguish> = {
  id: 'steady',
  label: m('act.steady'),
  title: m('act.steady.title'),
  hint: m('act.steady.hint'),
  by: 'player',
  params: form({}),
  applies: ({ mind }) => mind.shaken,
  urgent: ({ mind }) => !mind.unconscious,
  barred: senseless,
  play: (turn) => turn.next(steadyingRoll, null),
};

export const steadyWithBenny: Action<Anguish> = {
  id: 'steady-with-benny',
  label: m('act.steady-with-benny'),
  by: 'player',
  params: form({}),
  applies: ({ mind, sheet }) => mind.shaken && sheet.wildCard,
  urgent: ({ mind }) => mind.bennies > 0 && !mind.unconscious,
  barred: (investigator) => senseless(investigator) ?? lacksBenny(investigator),
  play(turn) {
    if (spendBenny(turn)) unshake(turn);
  },
};

export const SHAKEN_STEPS = steadyingRoll.steps;
