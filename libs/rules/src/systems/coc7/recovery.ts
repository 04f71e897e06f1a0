import { form } from '../../api/form.ts';
import type { RollStep, Turn } from '../../api/steps.ts';
import type { Action } from '../../api/system.ts';
import { formatDice, parseDice } from '../../dice/notation.ts';
import { NIGHT } from '../../words/calendar.ts';
import { MONTH } from '../../words/time.ts';
import { MUNDANE } from '../percentile/edition.ts';
import { gainStep } from '../percentile/gain.ts';
import { sanityRoll } from '../percentile/horror.ts';
import { recover } from '../percentile/insanity.ts';
import { m as shared } from '../percentile/messages.ts';
import { dueStep, type Grade, percentileRoll } from '../percentile/rolls.ts';
import { TREATMENT, TREATMENT_VERDICTS } from '../percentile/therapy.ts';
import { losses, SEVENTH } from './edition.ts';
import { m } from './messages.ts';
import type { Coc7, Coc7Mind } from './types.ts';

const CARE_SETBACK_FROM = 96;
const SELF_HELP = { gain: parseDice('1D6'), loss: 1, every: MONTH };

export const CARE = {
  private: { label: m('coc7.card.private-care'), against: m('care.private'), chance: 95 },
  institution: { label: m('coc7.card.institution'), against: m('care.institution'), chance: 50 },
};

/** The care that is doing something now: it treats indefinite insanity alone. */
export const careOf = ({ insanity, regimen }: Coc7Mind): keyof typeof CARE | null =>
  insanity === 'indefinite' && regimen.care !== 'none' ? regimen.care : null;

const sleepingItOff = ({ insanity, regimen, bout }: Coc7Mind): boolean =>
  insanity === 'temporary' && regimen.resting && !bout;

const wake = (turn: Turn<Coc7>): void => recover(SEVENTH, turn, 'sleep');

const careGain = gainStep(SEVENTH, 'care-gain');
const careSetback = losses.step('care-setback', shared('san.setback'));
const selfHelpGain = gainStep(SEVENTH, 'self-help-gain');

const cure: RollStep<Coc7, null, Grade> = {
  name: 'cure',
  ask: (situation) =>
    situation.mind.insanity === 'indefinite' ? sanityRoll(situation, { label: m('cure.roll') }) : null,
  rolled(turn, _, grade) {
    if (grade === 'pass') recover(SEVENTH, turn, 'care');
    else turn.say(m('cure.failed'));
  },
};

const cureDue = dueStep(cure);

const monthOfCare: RollStep<Coc7, keyof typeof CARE, Grade> = {
  name: 'care',
  ask: ({ mind }, care) =>
    mind.insanity === 'indefinite'
      ? percentileRoll({
          ...CARE[care],
          label: m('care.month'),
          fumbleFrom: CARE_SETBACK_FROM,
          verdicts: TREATMENT_VERDICTS,
        })
      : null,
  rolled(turn, _, grade) {
    if (grade === 'pass') {
      turn.next(careGain, TREATMENT.progress);
      turn.next(cureDue, null);
    } else if (grade === 'fumble') {
      turn.mind.careForfeit = true;
      turn.say(m('care.rejected'));
      turn.next(careSetback, { dice: TREATMENT.setback, cause: MUNDANE });
    }
  },
};

const selfHelpRoll: RollStep<Coc7, null, Grade> = {
  name: 'self-help',
  ask: (situation) => sanityRoll(situation, { label: m('self-help') }),
  rolled(turn, _, grade) {
    turn.mind.selfHelpFrom = turn.now + SELF_HELP.every;
    if (grade === 'pass') turn.next(selfHelpGain, SELF_HELP.gain);
    else losses.lose(turn, SELF_HELP.loss, MUNDANE);
  },
};

export function untilRecovery(mind: Coc7Mind): number {
  if (sleepingItOff(mind)) return NIGHT - mind.rested;
  return careOf(mind) ? MONTH - mind.careServed : Infinity;
}

export function passRecovery(turn: Turn<Coc7>, seconds: number): void {
  const { mind } = turn;
  if (sleepingItOff(mind)) {
    mind.rested += seconds;
    if (mind.rested >= NIGHT) wake(turn);
  }
  const care = careOf(mind);
  if (!care) return;
  mind.careServed += seconds;
  if (mind.careServed < MONTH) return;
  mind.careServed = 0;
  if (!mind.careForfeit) return turn.next(monthOfCare, care);
  mind.careForfeit = false;
  turn.say(m('care.resumed'));
}

const safeRest: Action<Coc7> = {
  id: 'safe-rest',
  label: m('safe-rest'),
  hint: m('safe-rest.hint'),
  by: 'keeper',
  params: form({}),
  applies: ({ mind }) => mind.insanity === 'temporary',
  play: wake,
};

const selfHelp: Action<Coc7> = {
  id: 'self-help',
  label: m('self-help'),
  hint: m('self-help.hint', { gain: formatDice(SELF_HELP.gain), loss: SELF_HELP.loss }),
  by: 'player',
  params: form({}),
  barred({ mind, now }) {
    if (mind.bout) return m('bout.bars');
    const wait = mind.selfHelpFrom - now;
    return wait > 0 ? m('self-help.too-soon', { wait }) : null;
  },
  play: (turn) => turn.next(selfHelpRoll, null),
};

export const RECOVERY_STEPS = [monthOfCare, careGain, careSetback, cureDue, cure, selfHelpRoll, selfHelpGain];
export const RECOVERY_ACTIONS = [safeRest, selfHelp];
