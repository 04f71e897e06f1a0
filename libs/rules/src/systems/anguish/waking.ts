import { field, form } from '../../api/form.ts';
import type { Effect } from '../../api/steps.ts';
import type { Action } from '../../api/system.ts';
import { traitCheck } from '../savage/trait-check.ts';
import { type Anguish, type AnguishTurn, senseless } from './mind.ts';
import { rollOf } from './traits.ts';

export function wake(turn: AnguishTurn): void {
  if (!turn.mind.unconscious) return;
  Object.assign(turn.mind, { unconscious: false, wakesAt: null });
  turn.say({ text: `${turn.name} comes to.`, tone: 'good' });
}

const comeTo: Effect<Anguish> = { name: 'revive.wake', play: wake };

const healingRoll = traitCheck<Anguish, string>({
  name: 'revive',
  roll: (healer, patient) =>
    rollOf(healer, 'healing', { label: `Healing, to rouse ${healer.other(patient).name}` }),
  settle(turn, patient, { successes }) {
    if (successes) turn.send(patient, comeTo, null);
    else turn.say(`${turn.other(patient).name} does not stir.`);
  },
});

export const revive: Action<Anguish, { patient: string }> = {
  id: 'revive',
  label: 'Rouse someone unconscious',
  hint: 'A Healing roll.',
  by: 'player',
  params: form({ patient: field.character('Who') }),
  barred: senseless,
  barredWith: (healer, { patient }) =>
    healer.other(patient).mind.unconscious ? null : 'Only someone unconscious can be roused.',
  play: (turn, { patient }) => turn.next(healingRoll, patient),
};

export const WAKING_STEPS = [...healingRoll.steps, comeTo];
