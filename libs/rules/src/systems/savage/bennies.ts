import type { Message } from '@brink/events';
import { form } from '../../api/form.ts';
import type { Situation, Turn } from '../../api/steps.ts';
import type { Action, CardRule } from '../../api/system.ts';
import { figure } from '../../words/phrases.ts';
import { m } from './messages.ts';
import { MOST_BENNIES, type SavageMind, type SavageTypes } from './types.ts';

/** False when there is none: the Keeper can take the last one away while its prompt is open. */
export function spendBenny(turn: Turn<SavageTypes>): boolean {
  if (turn.mind.bennies === 0) {
    turn.say(m('benny.lacking'));
    return false;
  }
  turn.mind.bennies--;
  return true;
}

export const lacksBenny = ({ mind }: Situation<SavageTypes>): Message | null =>
  mind.bennies > 0 ? null : m('savage.no-bennies');

export const bennyStat = ({ bennies }: SavageMind): CardRule['stats'][number] => ({
  label: m('savage.bennies'),
  value: figure(bennies),
});

export function bennyActions<P extends SavageTypes>(
  hasBennies: (situation: Situation<P>) => boolean,
): Action<P>[] {
  return [
    {
      id: 'spend-benny',
      label: m('act.spend-benny'),
      hint: m('act.spend-benny.hint'),
      by: 'player',
      noRoll: true,
      params: form({}),
      applies: hasBennies,
      barred: lacksBenny,
      play(turn) {
        spendBenny(turn);
        turn.say(m('benny.spent'));
      },
    },
    {
      id: 'award-benny',
      label: m('act.award-benny'),
      by: 'keeper',
      atOnce: true,
      params: form({}),
      applies: hasBennies,
      barred: ({ mind }) => (mind.bennies < MOST_BENNIES ? null : m('savage.most-bennies')),
      play(turn) {
        turn.mind.bennies++;
        turn.say(m('benny.earned'));
      },
    },
  ];
}
