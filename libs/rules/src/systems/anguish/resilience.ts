import { traitCheck } from '../savage/trait-check.ts';
import { horrorModifier } from '../savage/trait-roll.ts';
import { anguishRoll, inflictAnguish } from './mental-anguish.ts';
import { m } from './messages.ts';
import type { Anguish, AnguishTurn } from './mind.ts';
import { riskEpisode } from './psychotic-episodes.ts';
import { rollOf } from './traits.ts';

const horrorAnguish = anguishRoll('anguish');

const resilienceCheck = traitCheck<Anguish, Anguish['horror']>({
  name: 'resilience',
  roll: (investigator, { modifier }) =>
    rollOf(investigator, 'resilience', {
      label: m('trait.resilience'),
      detail: m('anguish.at-stake'),
      modifiers: [horrorModifier(modifier)],
    }),
  settle(turn, { name, anguish }, { successes }) {
    if (successes) turn.say(m('horror.withstood'));
    else inflictAnguish(turn, horrorAnguish, { anguish, cause: name });
  },
});

export function face(turn: AnguishTurn, horror: Anguish['horror']): void {
  if (turn.mind.unconscious) return turn.say(m('horror.spared'));
  turn.next(resilienceCheck, horror);
  riskEpisode(turn);
}

export const RESILIENCE_STEPS = [...resilienceCheck.steps, horrorAnguish];
