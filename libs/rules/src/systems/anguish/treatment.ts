import { field, form, withDefault } from '../../api/form.ts';
import type { Effect } from '../../api/steps.ts';
import type { Action } from '../../api/system.ts';
import { DAY, describeSpan, MINUTE } from '../../words/time.ts';
import { traitCheck } from '../savage/trait-check.ts';
import type { TraitResult } from '../savage/trait-roll.ts';
import { restoreExtra } from './extras.ts';
import { easeMadness, sufferMadness } from './madness.ts';
import { type Anguish, type Investigator, isLost, type Mind, senseless } from './mind.ts';
import { rollOf } from './traits.ts';

const ATTEMPT_TAKES = 20 * MINUTE;
const BAR_AFTER_BOTCH = DAY;
const NO_SAFE_PLACE = -2;

interface Request {
  patient: string;
  safePlace: boolean;
}

interface Attempt extends Request {
  /** When both are free, which may be later than the table's clock. */
  start: number;
}

const startOf = (healer: Investigator, patient: Investigator): number =>
  Math.max(healer.now, healer.mind.busyUntil ?? 0, patient.mind.busyUntil ?? 0);

const freshLevels = (mind: Mind, start: number): number =>
  mind.treatableUntil.filter((until) => start < until).length;

function whyOutOfReach(patient: Investigator): string | null {
  const { name, mind, now } = patient;
  if (isLost(mind)) return `${name}'s mind is beyond all help.`;
  if (mind.ordeal === 'brink') return `Only long-term care can help ${name} now.`;
  if (mind.untreatableUntil !== null && mind.untreatableUntil > now)
    return `The last treatment went badly: ${name} can have no more for ${describeSpan(mind.untreatableUntil - now)}.`;
  return senseless(patient);
}

function whyUntreatable(healer: Investigator, patient: Investigator): string | null {
  const { name, mind } = patient;
  const outOfReach = whyOutOfReach(patient);
  if (outOfReach) return outOfReach;
  if (mind.ordeal === 'fugue' || freshLevels(mind, startOf(healer, patient)) > 0) return null;
  if (mind.madness === 0) return 'Only someone with madness can be treated.';
  return freshLevels(mind, healer.now) > 0
    ? `The hour for treating ${name} will be over before both are free.`
    : `${name}'s madness is not from the last hour: only recuperation can ease it.`;
}

const book: Effect<Anguish, number> = {
  name: 'treatment.book',
  atOnce: true,
  play({ mind }, until) {
    mind.busyUntil = Math.max(mind.busyUntil ?? 0, until);
  },
};

const respond: Effect<Anguish, { start: number; result: TraitResult }> = {
  name: 'treatment.respond',
  play(turn, { start, result }) {
    const { mind, name } = turn;
    // Another healer's attempt, or a horror, may have come first.
    const outOfReach = whyOutOfReach(turn);
    if (outOfReach) return turn.say(outOfReach);
    if (result.botched) {
      mind.untreatableUntil = turn.now + BAR_AFTER_BOTCH;
      turn.say({
        text: `The talk opens the wound wider. ${name} can bear no more treatment for a day.`,
        tone: 'dire',
      });
      return sufferMadness(turn, 1, 'A treatment that went wrong');
    }
    if (result.successes && mind.ordeal === 'fugue')
      return restoreExtra(turn, `${name} is talked out of the fugue.`);
    const fresh = freshLevels(mind, start);
    const levels = Math.min(result.successes, fresh);
    if (levels === 0) return turn.say(`The talk does ${name} no good, and no harm.`);
    mind.treatableUntil.splice(-fresh, levels);
    easeMadness(turn, levels);
  },
};

const treatmentRoll = traitCheck<Anguish, Attempt>({
  name: 'treatment',
  roll(healer, attempt) {
    const { id, name, mind } = healer.other(attempt.patient);
    const self = id === healer.id;
    return rollOf(healer, 'psychology', {
      label: self ? 'Psychology, on oneself' : `Psychology, to treat ${name}`,
      detail: 'A success removes a level of madness, and a raise two. A total of one or less adds a level.',
      modifiers: [
        { value: attempt.safePlace ? 0 : NO_SAFE_PLACE, cause: 'No safe, quiet place' },
        { value: -mind.madness, cause: "Patient's madness", ...(!self && { ofAnother: true }) },
        { value: self ? 0 : -mind.wounds, cause: "Patient's wounds", ofAnother: true },
      ],
      raises: mind.ordeal !== 'fugue' && freshLevels(mind, attempt.start) > 1 ? 1 : 0,
      canBotch: true,
    });
  },
  settle: (turn, { patient, start }, result) => turn.send(patient, respond, { start, result }),
});

export const treat: Action<Anguish, Request> = {
  id: 'treat',
  label: 'Treat madness',
  hint: 'Twenty minutes of talk and a Psychology roll, within an hour of the incident.',
  by: 'player',
  params: form({
    patient: field.character('Patient'),
    safePlace: withDefault(field.switch('In a safe, quiet place', { hint: '−2 without one.' }), true),
  }),
  barred: senseless,
  barredWith: (healer, request) => whyUntreatable(healer, healer.other(request.patient)),
  play(turn, request) {
    const start = startOf(turn, turn.other(request.patient));
    turn.mind.busyUntil = start + ATTEMPT_TAKES;
    if (request.patient !== turn.id) turn.send(request.patient, book, start + ATTEMPT_TAKES);
    turn.next(treatmentRoll, { ...request, start });
  },
};

export const TREATMENT_STEPS = [...treatmentRoll.steps, book, respond];
