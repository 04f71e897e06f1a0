import type { RollStep, Step, Turn } from '../../api/steps.ts';
import { parseDice } from '../../dice/notation.ts';
import { MONTH } from '../../words/time.ts';
import { type Edition, type Mind, MUNDANE, type Percentile } from './edition.ts';
import { gainStep } from './gain.ts';
import type { Losses } from './loss.ts';
import { m } from './messages.ts';
import { dueStep, type Grade, type GRADES, percentileRoll } from './rolls.ts';

/** What a month of treatment can bring, in therapy or in care. */
export const TREATMENT = { progress: parseDice('1D3'), setback: parseDice('1D6') };

export const TREATMENT_VERDICTS: typeof GRADES = {
  pass: { value: 'pass', outcome: m('month.progress'), tone: 'good' },
  fail: { value: 'fail', outcome: m('month.no-progress'), tone: 'plain' },
  fumble: { value: 'fumble', outcome: m('month.setback'), tone: 'dire' },
};

export interface Therapy<P extends Percentile> {
  steps: Step<P>[];
  passTime(turn: Turn<P>, seconds: number): void;
}

export const inTherapy = (mind: Mind): boolean =>
  mind.regimen.therapist !== null && mind.insanity !== 'permanent';

export const untilTherapy = (mind: Mind): number => (inTherapy(mind) ? MONTH - mind.therapyServed : Infinity);

export function therapyIn<P extends Percentile>(edition: Edition<P>, losses: Losses<P>): Therapy<P> {
  const progress = gainStep(edition, 'therapy-gain');
  const setback = losses.step('therapy-setback', m('san.setback'));

  const month: RollStep<P, number, Grade> = {
    name: 'therapy',
    ask: ({ mind }, psychoanalysis) =>
      mind.insanity === 'permanent'
        ? null
        : percentileRoll({
            label: m('therapy.month'),
            against: m('psychoanalysis'),
            chance: psychoanalysis,
            fumbleFrom: edition.setbackFrom(psychoanalysis),
            verdicts: TREATMENT_VERDICTS,
          }),
    rolled(turn, _, grade) {
      if (grade === 'pass') turn.next(progress, TREATMENT.progress);
      if (grade !== 'fumble') return;
      turn.mind.regimen.therapist = null;
      turn.say(m('therapy.broken-off'));
      turn.next(setback, { dice: TREATMENT.setback, cause: MUNDANE });
    },
  };

  const monthDue = dueStep(month);

  return {
    steps: [monthDue, month, progress, setback],
    passTime(turn, seconds) {
      const { mind } = turn;
      if (!inTherapy(mind)) return;
      mind.therapyServed += seconds;
      if (mind.therapyServed < MONTH) return;
      mind.therapyServed = 0;
      turn.next(monthDue, mind.regimen.therapist ?? 0);
    },
  };
}
