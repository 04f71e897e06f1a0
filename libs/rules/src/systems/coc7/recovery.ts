import { parseDice } from '../../dice/notation.ts';
import { form } from '../../api/form.ts';
import type { RollStep, Turn } from '../../api/steps.ts';
import type { Action } from '../../api/system.ts';
import { describeSpan, HOUR, MONTH } from '../../words/time.ts';
import { MUNDANE } from '../percentile/edition.ts';
import { gainStep } from '../percentile/gain.ts';
import { sanityRoll } from '../percentile/horror.ts';
import { recover } from '../percentile/insanity.ts';
import { type Grade, percentileRoll } from '../percentile/rolls.ts';
import { TREATMENT, TREATMENT_VERDICTS } from '../percentile/therapy.ts';
import { losses, SEVENTH } from './edition.ts';
import type { Coc7, Coc7Mind } from './parts.ts';

const NIGHT = 8 * HOUR;
const CARE_SETBACK_FROM = 96;
const SELF_HELP = { gain: parseDice('1D6'), loss: 1, every: MONTH };

export const CARE = {
  private: { label: 'In private care', against: 'Private care', chance: 95 },
  institution: { label: 'In an institution', against: 'Institution', chance: 50 },
};

/** The care that is doing something now: it treats indefinite insanity alone. */
export const careOf = ({ insanity, regimen }: Coc7Mind): keyof typeof CARE | null =>
  insanity === 'indefinite' && regimen.care !== 'none' ? regimen.care : null;

const sleepingItOff = ({ insanity, regimen, bout }: Coc7Mind): boolean =>
  insanity === 'temporary' && regimen.resting && !bout;

const wake = (turn: Turn<Coc7>): void =>
  recover(SEVENTH, turn, 'sleeps the night through in safety, and wakes with a clear mind.');

const careGain = gainStep('care-gain');
const careSetback = losses.step('care-setback', 'Sanity lost to the setback');
const selfHelpGain = gainStep('self-help-gain');

const cure: RollStep<Coc7, null, Grade> = {
  name: 'cure',
  ask: (situation) =>
    situation.mind.insanity === 'indefinite'
      ? sanityRoll(situation, { label: 'Sanity roll to recover' })
      : null,
  rolled(turn, _, grade) {
    if (grade === 'pass') recover(SEVENTH, turn, 'is well again. The long insanity is cured.');
    else turn.say(`${turn.name} is mending, but is not yet well.`);
  },
};

const monthOfCare: RollStep<Coc7, keyof typeof CARE, Grade> = {
  name: 'care',
  ask: ({ mind }, care) =>
    mind.insanity === 'indefinite'
      ? percentileRoll({
          ...CARE[care],
          label: 'A month of care',
          fumbleFrom: CARE_SETBACK_FROM,
          verdicts: TREATMENT_VERDICTS,
        })
      : null,
  rolled(turn, _, grade) {
    if (grade === 'pass') {
      turn.next(careGain, TREATMENT.progress);
      turn.next(cure, null);
    } else if (grade === 'fumble') {
      turn.mind.careForfeit = true;
      turn.say({
        text: `${turn.name} turns against the treatment. The next month will be lost.`,
        tone: 'bad',
      });
      turn.next(careSetback, { dice: TREATMENT.setback, cause: MUNDANE });
    }
  },
};

const selfHelpRoll: RollStep<Coc7, null, Grade> = {
  name: 'self-help',
  ask: (situation) => sanityRoll(situation, { label: 'Self-help' }),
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
  SEVENTH.restartCount(mind);
  if (!mind.careForfeit) return turn.next(monthOfCare, care);
  mind.careForfeit = false;
  turn.say(`A month goes by before ${turn.name} will accept help again.`);
}

const safeRest: Action<Coc7> = {
  id: 'safe-rest',
  label: "A safe night's rest",
  hint: 'Ends a temporary insanity.',
  by: 'keeper',
  params: form({}),
  applies: ({ mind }) => mind.insanity === 'temporary',
  play: wake,
};

const selfHelp: Action<Coc7> = {
  id: 'self-help',
  label: 'Self-help',
  hint: 'Turn to what matters most to you. A Sanity roll: regain 1D6 SAN, or lose 1.',
  by: 'player',
  params: form({}),
  barred({ mind, now }) {
    if (mind.bout) return 'Not during a bout of madness.';
    const wait = mind.selfHelpFrom - now;
    return wait > 0 ? `Once a month: ${describeSpan(wait)} to go.` : null;
  },
  play: (turn) => turn.next(selfHelpRoll, null),
};

export const RECOVERY_STEPS = [monthOfCare, careGain, careSetback, cure, selfHelpRoll, selfHelpGain];
export const RECOVERY_ACTIONS = [safeRest, selfHelp];
