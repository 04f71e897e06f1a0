import { field, form, optional, withDefault } from '../../api/form.ts';
import type { RollStep, Turn } from '../../api/steps.ts';
import type { Action } from '../../api/system.ts';
import { MUNDANE } from '../percentile/edition.ts';
import { sanityRoll } from '../percentile/horror.ts';
import { isPassing } from '../percentile/insanity.ts';
import type { Grade } from '../percentile/rolls.ts';
import { losses } from './edition.ts';
import { involuntaryAction } from './involuntary-action.ts';
import type { Coc7, Coc7Mind } from './parts.ts';

const MOST_DELUSIONS = 10;
const FAILED_CHECK_COST = 1;

export const describeDelusion = ({ perceived, truth }: Coc7Mind['delusions'][number]): string =>
  `“${perceived}” In truth: ${truth}`;

function dispel(turn: Turn<Coc7>): void {
  for (const delusion of turn.mind.delusions)
    turn.say({ text: `Dispelled: ${describeDelusion(delusion)}`, only: 'keeper' });
  turn.mind.delusions = [];
}

/** What the table is told is the same with or without a delusion. */
export const realityRoll: RollStep<Coc7, null, Grade> = {
  name: 'reality-check',
  ask: (situation) => sanityRoll(situation, { label: 'Reality check' }),
  rolled(turn, _, grade) {
    if (grade === 'pass') {
      turn.say({ text: `${turn.name} looks again, and sees what is really there.`, tone: 'good' });
      return dispel(turn);
    }
    turn.say({ text: `${turn.name} looks again, and can be sure of nothing.`, tone: 'bad' });
    turn.next(involuntaryAction, null);
    losses.lose(turn, FAILED_CHECK_COST, MUNDANE);
  },
};

const realityCheck: Action<Coc7> = {
  id: 'reality-check',
  label: 'Reality check',
  hint: 'A Sanity roll to see through any delusion. Failing costs a point of SAN.',
  by: 'player',
  params: form({}),
  urgent: ({ mind }) => isPassing(mind) && !mind.bout,
  barred: ({ mind }) => mind.bout && 'Not during a bout of madness.',
  play: (turn) => turn.next(realityRoll, null),
};

const plant: Action<Coc7, { perceived: string; truth: string | undefined; real: boolean }> = {
  id: 'delusion',
  label: 'Plant a delusion',
  hint: 'The player is told only what they perceive.',
  title: 'Something catches the attention',
  by: 'keeper',
  noRoll: true,
  visibility: 'private',
  params: form({
    perceived: field.text('What they perceive'),
    truth: optional(field.text('What is really there')),
    real: withDefault(
      field.switch('It is real this time', { hint: 'To the player it looks the same.' }),
      false,
    ),
  }),
  applies: ({ mind }) => isPassing(mind),
  barredWith: ({ mind }, { real }) =>
    real || mind.delusions.length < MOST_DELUSIONS
      ? null
      : 'They hold too many delusions: dispel them first.',
  play(turn, { perceived, truth = 'nothing of the kind.', real }) {
    turn.say({ text: perceived, inWords: perceived, only: 'owner' });
    turn.say({ text: real ? 'This one is real.' : `A delusion. In truth: ${truth}`, only: 'keeper' });
    if (!real) turn.mind.delusions.push({ perceived, truth });
  },
};

const lift: Action<Coc7> = {
  id: 'dispel-delusions',
  label: 'Dispel the delusions',
  by: 'keeper',
  visibility: 'keeper',
  params: form({}),
  applies: ({ mind }) => mind.delusions.length > 0,
  play: dispel,
};

export const DELUSION_ACTIONS = [realityCheck, plant, lift];
