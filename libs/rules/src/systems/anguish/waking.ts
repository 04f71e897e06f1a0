import { field, form } from '../../api/form.ts';
import type { Effect } from '../../api/steps.ts';
import type { Action } from '../../api/system.ts';
import { traitCheck } from '../savage/trait-check.ts';
import { m } from './messages.ts';
import { type Anguish, type AnguishTurn, senseless } from './mind.ts';
import { rollOf } from './traits.ts';

export function wake(turn: AnguishTurn): void {
  if (!turn.mind.unconscious) return;
  Object.assign(turn.mind, { unconscious: false, wakesAt: null });
  turn.say(m('unconscious.ended'));
}

const comeTo: Effect<Anguish> = { name: 'revive.wake', play: wake };

const healingRoll = traitCheck<Anguish, string>({
  name: 'revive',
  roll: (healer, patient) =>
    rollOf(healer, 'healing', { label: m('roll.rouse', { patient: healer.other(patient).name }) }),
  settle(turn, patient, { successes }) {
    if (successes) turn.send(patient, comeTo, null);
    else turn.say(m('rousing.failed', { patient: turn.other(patient).name }));
  },
});

export const revive: Action<Anguish, { patient: string }> = {
  id: 'revive',
  label: m('act.revive'),
  hint: m('act.revive.hint'),
  by: 'player',
  params: form({ patient: field.character(m('act.revive.patient')) }),
  barred: senseless,
  barredWith: (healer, { patient }) =>
    healer.other(patient).mind.unconscious ? null : m('act.revive.barred'),
  play: (turn, { patient }) => turn.next(healingRoll, patient),
};

export const WAKING_STEPS = [...healingRoll.steps, comeTo];
