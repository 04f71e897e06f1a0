import type { Message } from '@brink/events';
import { field, form, withDefault } from '../../api/form.ts';
import type { Effect } from '../../api/steps.ts';
import type { Action } from '../../api/system.ts';
import { DAY, MINUTE } from '../../words/time.ts';
import { traitCheck } from '../savage/trait-check.ts';
import type { TraitResult } from '../savage/trait-roll.ts';
import { restoreExtra } from './extras.ts';
import { easeMadness, sufferMadness } from './madness.ts';
import { m } from './messages.ts';
import { type Anguish, type Investigator, isLost, type Mind, senseless } from './mind.ts';
import { CAUSES } from './stored-names.ts';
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

function whyOutOfReach({ name: patient, mind, now }: Investigator): Message | null {
  if (isLost(mind)) return m('patient.lost', { patient });
  if (mind.ordeal === 'brink') return m('patient.brink', { patient });
  if (mind.untreatableUntil !== null && mind.untreatableUntil > now)
    return m('patient.untreatable', { patient, wait: mind.untreatableUntil - now });
  return mind.unconscious ? m('patient.unconscious', { patient }) : null;
}

function whyUntreatable(healer: Investigator, patient: Investigator): Message | null {
  const { name, mind } = patient;
  const outOfReach = whyOutOfReach(patient);
  if (outOfReach) return outOfReach;
  if (mind.ordeal === 'fugue' || freshLevels(mind, startOf(healer, patient)) > 0) return null;
  if (mind.madness === 0) return m('patient.no-madness');
  return m(freshLevels(mind, healer.now) > 0 ? 'patient.busy' : 'patient.too-late', { patient: name });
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
    const { mind } = turn;
    // Another healer's attempt, or a horror, may have come first.
    const outOfReach = whyOutOfReach(turn);
    if (outOfReach) return turn.say(m('treatment.barred', { reason: outOfReach }));
    if (result.botched) {
      mind.untreatableUntil = turn.now + BAR_AFTER_BOTCH;
      turn.say(m('treatment.botched'));
      return sufferMadness(turn, 1, CAUSES.treatment);
    }
    if (result.successes && mind.ordeal === 'fugue') return restoreExtra(turn, m('fugue.treated'));
    const fresh = freshLevels(mind, start);
    const levels = Math.min(result.successes, fresh);
    if (levels === 0) return turn.say(m('treatment.fruitless'));
    mind.treatableUntil.splice(-fresh, levels);
    easeMadness(turn, levels, 'treatment');
  },
};

const treatmentRoll = traitCheck<Anguish, Attempt>({
  name: 'treatment',
  roll(healer, attempt) {
    const { id, name, mind } = healer.other(attempt.patient);
    const self = id === healer.id;
    return rollOf(healer, 'psychology', {
      label: self ? m('roll.treat-self') : m('roll.treat', { patient: name }),
      detail: m('roll.treat.detail'),
      modifiers: [
        { value: attempt.safePlace ? 0 : NO_SAFE_PLACE, cause: m('cause.unsafe-place') },
        { value: -mind.madness, cause: m('cause.patient-madness'), ...(!self && { ofAnother: true }) },
        { value: self ? 0 : -mind.wounds, cause: m('cause.patient-wounds'), ofAnother: true },
      ],
      raises: mind.ordeal !== 'fugue' && freshLevels(mind, attempt.start) > 1 ? 1 : 0,
      canBotch: true,
    });
  },
  settle: (turn, { patient, start }, result) => turn.send(patient, respond, { start, result }),
});

export const treat: Action<Anguish, Request> = {
  id: 'treat',
  label: m('act.treat'),
  hint: m('act.treat.hint'),
  by: 'player',
  params: form({
    patient: field.character(m('act.treat.patient')),
    safePlace: withDefault(
      field.switch(m('act.treat.safe-place'), {
        hint: m('act.treat.safe-place.hint', { modifier: NO_SAFE_PLACE }),
      }),
      true,
    ),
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
