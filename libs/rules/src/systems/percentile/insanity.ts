import type { Situation, Turn } from '../../api/steps.ts';
import type { Dice } from '../../dice/notation.ts';
import { YEAR } from '../../words/time.ts';
import type { Edition, Ending, Insanity, Mind, Passing, Percentile } from './edition.ts';
import { m } from './messages.ts';
import { type DurationStep, durationStep, type Unit } from './rolls.ts';

export const MOST_SAN = 99;
const MYTHOS_FROM_INSANITY = { first: 5, later: 1 };

export const ceilingOf = ({ mythos }: Pick<Mind, 'mythos'>): number => MOST_SAN - mythos;

export const isPassing = ({ insanity }: Mind): boolean =>
  insanity === 'temporary' || insanity === 'indefinite';

/** Puts the mind in a state, with nothing left over from the last one, and tells nobody. */
export function setInsanity<P extends Percentile>(
  edition: Edition<P>,
  situation: Situation<P>,
  insanity: Insanity | null,
): void {
  const { mind, now } = situation;
  if (mind.insanity === insanity) return;
  // The losses that brought a grave insanity are spent: left standing, the next point would bring it back.
  if (mind.insanity === 'permanent' || (mind.insanity === 'indefinite' && edition.isFifthGone(situation)))
    edition.restartCount(mind);
  if (mind.insanity !== 'temporary' || insanity !== 'indefinite') edition.clearInsanity(mind);
  mind.insanity = insanity;
  mind.until = insanity === 'permanent' ? now + YEAR : null;
}

function raiseMythos<P extends Percentile>(edition: Edition<P>, turn: Turn<P>, points: number): void {
  const { mind } = turn;
  const before = mind.san;
  mind.mythos = Math.min(MOST_SAN, mind.mythos + points);
  mind.san = Math.min(before, ceilingOf(mind));
  turn.say(m('mythos.gained', { total: mind.mythos, ceiling: ceilingOf(mind), sanLost: before - mind.san }));
  edition.shifted?.(turn);
}

export function goInsane<P extends Percentile>(
  edition: Edition<P>,
  turn: Turn<P>,
  threatened: Insanity,
  fromMythos: boolean,
): void {
  const { mind } = turn;
  const insight = fromMythos ? MYTHOS_FROM_INSANITY[mind.initiated ? 'later' : 'first'] : 0;
  const insanity = insight >= ceilingOf(mind) ? 'permanent' : threatened;
  setInsanity(edition, turn, insanity);
  turn.reach(insanity);
  turn.say(m('insanity.began', { kind: insanity }));
  if (fromMythos) {
    mind.initiated = true;
    raiseMythos(edition, turn, insight);
  }
  if (insanity !== 'permanent') edition.onset(turn, insanity);
}

/** A fall of the ceiling is no loss, and brings no insanity short of taking the last point. */
export function learnMythos<P extends Percentile>(edition: Edition<P>, turn: Turn<P>, points: number): void {
  raiseMythos(edition, turn, points);
  if (turn.mind.san === 0) goInsane(edition, turn, 'permanent', false);
}

export function recover<P extends Percentile>(edition: Edition<P>, turn: Turn<P>, by: Ending): void {
  const from = turn.mind.insanity;
  if (!from) return;
  setInsanity(edition, turn, null);
  turn.say(m('insanity.ended', { by }));
  edition.recovered?.(turn, from);
}

/** Rolls how long an insanity lasts. One that is renewed while it runs is never cut short. */
export function insanityLength(insanity: Passing, dice: Dice, unit: Unit): DurationStep<Percentile> {
  return durationStep<Percentile>({
    name: `${insanity}-length`,
    label: m('length.insanity'),
    dice,
    unit,
    running: ({ mind }) => mind.insanity === insanity,
    lasts({ mind }, until) {
      mind.until = Math.max(mind.until ?? 0, until);
    },
  });
}
