import { form } from '../../api/form.ts';
import type { Action } from '../../api/system.ts';
import { m } from './messages.ts';
import type { Coc7 } from './types.ts';

export const developmentPhase: Action<Coc7> = {
  id: 'development-phase',
  label: m('development'),
  hint: m('development.hint'),
  by: 'keeper',
  noRoll: true,
  params: form({}),
  applies: ({ mind }) => mind.familiar.length > 0,
  play(turn) {
    turn.mind.familiar = turn.mind.familiar
      .map(({ creature, lost }) => ({ creature, lost: lost - 1 }))
      .filter(({ lost }) => lost > 0);
    turn.say(m('creatures.faded'));
  },
};
