import { traitCheck } from '../savage/trait-check.ts';
import { anguishRoll, inflictAnguish } from './mental-anguish.ts';
import type { Anguish, AnguishTurn } from './mind.ts';
import { riskEpisode } from './psychotic-episodes.ts';
import { rollOf } from './traits.ts';

const horrorAnguish = anguishRoll('anguish');

const resilienceCheck = traitCheck<Anguish, Anguish['horror']>({
  name: 'resilience',
  roll: (investigator, { modifier }) =>
    rollOf(investigator, 'resilience', {
      label: 'Resilience',
      detail: 'Failing it brings Mental Anguish.',
      modifiers: [{ value: modifier, cause: 'The horror' }],
    }),
  settle(turn, { name, anguish }, { successes }) {
    if (successes) turn.say({ text: `${turn.name} looks, and stands firm.`, tone: 'good' });
    else inflictAnguish(turn, horrorAnguish, { anguish, cause: name });
  },
});

export function face(turn: AnguishTurn, horror: Anguish['horror']): void {
  if (turn.mind.unconscious) return turn.say(`${turn.name} is unconscious, and is spared it.`);
  turn.next(resilienceCheck, horror);
  riskEpisode(turn);
}

export const RESILIENCE_STEPS = [...resilienceCheck.steps, horrorAnguish];
