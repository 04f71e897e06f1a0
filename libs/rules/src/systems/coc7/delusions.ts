import type { Message } from '@brink/events';
import { field, form, optional, withDefault } from '../../api/form.ts';
import type { RollStep, Turn } from '../../api/steps.ts';
import type { Action } from '../../api/system.ts';
import { userText } from '../../words/catalogue.ts';
import { MUNDANE } from '../percentile/edition.ts';
import { sanityRoll } from '../percentile/horror.ts';
import { isPassing } from '../percentile/insanity.ts';
import type { Grade } from '../percentile/rolls.ts';
import { losses } from './edition.ts';
import { involuntaryAction } from './involuntary-action.ts';
import { m } from './messages.ts';
import type { Coc7, Coc7Mind } from './types.ts';

const MOST_DELUSIONS = 10;
const FAILED_CHECK_COST = 1;

const truthOf = (truth: string | null): Message => (truth === null ? m('delusion.nothing') : userText(truth));

export const delusionParams = ({
  perceived,
  truth,
}: Coc7Mind['delusions'][number]): { perceived: string; truth: Message } => ({
  perceived,
  truth: truthOf(truth),
});

function dispel(turn: Turn<Coc7>): void {
  for (const delusion of turn.mind.delusions)
    turn.say(m('delusion.dispelled', delusionParams(delusion)), { only: 'keeper' });
  turn.mind.delusions = [];
}

/** What the table is told is the same with or without a delusion. */
export const realityRoll: RollStep<Coc7, null, Grade> = {
  name: 'reality-check',
  ask: (situation) => sanityRoll(situation, { label: m('reality.check') }),
  rolled(turn, _, grade) {
    if (grade === 'pass') {
      turn.say(m('reality.seen'));
      return dispel(turn);
    }
    turn.say(m('reality.doubted'));
    turn.next(involuntaryAction, null);
    losses.lose(turn, FAILED_CHECK_COST, MUNDANE);
  },
};

const realityCheck: Action<Coc7> = {
  id: 'reality-check',
  label: m('reality.check'),
  hint: m('reality.check.hint'),
  by: 'player',
  params: form({}),
  urgent: ({ mind }) => isPassing(mind) && !mind.bout,
  barred: ({ mind }) => mind.bout && m('bout.bars'),
  play: (turn) => turn.next(realityRoll, null),
};

const plant: Action<Coc7, { perceived: string; truth: string | undefined; real: boolean }> = {
  id: 'delusion',
  label: m('delusion.plant'),
  hint: m('delusion.plant.hint'),
  title: m('something.title'),
  by: 'keeper',
  noRoll: true,
  visibility: 'private',
  params: form({
    perceived: field.text(m('delusion.plant.perceived')),
    truth: optional(field.text(m('delusion.plant.truth'))),
    real: withDefault(field.switch(m('delusion.plant.real'), { hint: m('delusion.plant.real.hint') }), false),
  }),
  applies: ({ mind }) => isPassing(mind),
  barredWith: ({ mind }, { real }) =>
    real || mind.delusions.length < MOST_DELUSIONS ? null : m('delusion.too-many'),
  play(turn, { perceived, truth = null, real }) {
    turn.say(m('something.noticed', { perceived }), { only: 'owner' });
    turn.say(real ? m('delusion.feigned') : m('delusion.planted', { truth: truthOf(truth) }), {
      only: 'keeper',
    });
    if (!real) turn.mind.delusions.push({ perceived, truth });
  },
};

const lift: Action<Coc7> = {
  id: 'dispel-delusions',
  label: m('delusion.dispel'),
  by: 'keeper',
  visibility: 'keeper',
  params: form({}),
  applies: ({ mind }) => mind.delusions.length > 0,
  play: dispel,
};

export const DELUSION_ACTIONS = [realityCheck, plant, lift];
