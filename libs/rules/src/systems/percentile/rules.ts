import type { Turn } from '../../api/steps.ts';
import type { System } from '../../api/system.ts';
import { ACTION_STEPS, actionsIn } from './actions.ts';
import type { Edition, Percentile } from './edition.ts';
import { horrorsIn } from './horror.ts';
import { MOST_SAN, recover } from './insanity.ts';
import type { Losses } from './loss.ts';
import { m } from './messages.ts';
import { INSANITIES } from './mind.ts';
import { therapyIn, untilTherapy } from './therapy.ts';

type Shared =
  | 'steps'
  | 'actions'
  | 'face'
  | 'untilDue'
  | 'passTime'
  | 'outOfPlay'
  | 'gauge'
  | 'visibleMind'
  | 'outcomes'
  | 'game'
  | 'namedForGame'
  | 'exampleLine';

export const untilTime = (until: number | null, now: number): number =>
  until === null ? Infinity : Math.max(0, until - now);

function runOutInsanity<P extends Percentile>(edition: Edition<P>, turn: Turn<P>): void {
  const { mind, now } = turn;
  if (untilTime(mind.until, now) > 0) return;
  if (mind.insanity !== 'permanent') return recover(edition, turn, 'time');
  mind.until = null;
  turn.say(m('asylum.year-served'));
}

/** The part of a system that both editions of Call of Cthulhu have in common. */
export function sharedRules<P extends Percentile>(
  edition: Edition<P>,
  losses: Losses<P>,
): Pick<System<P>, Shared> {
  const horrors = horrorsIn(edition, losses);
  const therapy = therapyIn(edition, losses);
  return {
    steps: [...horrors.steps, ...therapy.steps, ...ACTION_STEPS],
    actions: actionsIn(edition),
    face: horrors.face,
    untilDue: ({ mind, now }) => Math.min(untilTime(mind.until, now), untilTherapy(mind)),
    passTime(turn, seconds) {
      runOutInsanity(edition, turn);
      therapy.passTime(turn, seconds);
    },
    outOfPlay: ({ mind }) => (mind.insanity === 'permanent' ? m('coc.out-of-play') : null),
    gauge: ({ mind }) => ({ label: m('san'), value: mind.san, max: MOST_SAN, text: `${mind.san}` }),
    visibleMind: ({ san, mythos, insanity }) => ({ san, mythos, insanity }),
    outcomes: INSANITIES,
    game: m('coc.game'),
    namedForGame: true,
    exampleLine: m('coc.example-line', { loss: '0/1d6' }),
  };
}
