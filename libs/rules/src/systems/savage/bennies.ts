import { form } from '../../api/form.ts';
import type { Situation, Turn } from '../../api/steps.ts';
import type { Action } from '../../api/system.ts';
import { MOST_BENNIES, type SavageParts } from './parts.ts';

/** False when there is none: the Keeper can take the last one away while its prompt is open. */
export function spendBenny(turn: Turn<SavageParts>): boolean {
  if (turn.mind.bennies === 0) {
    turn.say(`${turn.name} has no benny left to spend, so that roll does not count.`);
    return false;
  }
  turn.mind.bennies--;
  return true;
}

export const lacksBenny = ({ name, mind }: Situation<SavageParts>): string | null =>
  mind.bennies > 0 ? null : `${name} has no bennies left.`;

export function bennyActions<P extends SavageParts>(
  hasBennies: (situation: Situation<P>) => boolean,
): Action<P>[] {
  return [
    {
      id: 'spend-benny',
      label: 'Spend a benny',
      hint: 'For something that Brink does not roll, such as soaking a wound.',
      by: 'player',
      noRoll: true,
      params: form({}),
      applies: hasBennies,
      barred: lacksBenny,
      play(turn) {
        spendBenny(turn);
        turn.say(`${turn.name} spends a benny.`);
      },
    },
    {
      id: 'award-benny',
      label: 'Award a benny',
      by: 'keeper',
      atOnce: true,
      params: form({}),
      applies: hasBennies,
      barred: ({ name, mind }) => (mind.bennies < MOST_BENNIES ? null : `${name} can hold no more bennies.`),
      play(turn) {
        turn.mind.bennies++;
        turn.say({ text: `${turn.name} earns a benny.`, tone: 'good' });
      },
    },
  ];
}
