import type { Turn } from '../../api/steps.ts';
import type { System } from '../../api/system.ts';
import { actionsIn } from './actions.ts';
import type { Edition, Mind, Percentile } from './edition.ts';
import { horrorsIn } from './horror.ts';
import { MOST_SAN, recover } from './insanity.ts';
import type { Losses } from './loss.ts';
import { m } from './messages.ts';
import { INSANITIES } from './mind.ts';
import type { DurationStep } from './rolls.ts';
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

/** An override leaves an insanity with no end time, and so did a cancelled roll in the first release. */
const lengthOwed = <P extends Percentile>(
  { lengths }: Edition<P>,
  { insanity, until }: Mind,
): DurationStep<Percentile> | undefined => (insanity && until === null ? lengths[insanity] : undefined);

function runOutInsanity<P extends Percentile>(edition: Edition<P>, turn: Turn<P>): void {
  const { mind, now } = turn;
  const length = lengthOwed(edition, mind);
  if (length) {
    length.assumeLeast(turn);
    return turn.next(length, null);
  }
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
  const { steps, actions } = actionsIn(edition);
  return {
    steps: [...horrors.steps, ...therapy.steps, ...steps],
    actions,
    face: horrors.face,
    untilDue: ({ mind, now }) =>
      lengthOwed(edition, mind) ? 0 : Math.min(untilTime(mind.until, now), untilTherapy(mind)),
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
