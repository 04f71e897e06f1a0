import type { Message, Values } from '@brink/events';
import type { Effect, Situation, SystemTypes } from '../api/steps.ts';
import type { Action, System } from '../api/system.ts';
import { m } from './messages.ts';
import type { StepTurn } from './turn.ts';

/** The steps with which commands begin their chains, the same in every system. */
export function opening<Args>(
  name: string,
  play: (turn: StepTurn, args: Args, system: System) => void,
): Effect<SystemTypes, Args> {
  return {
    name: `table:${name}`,
    play: (turn: StepTurn, args) => play(turn, args, turn.surroundings.system),
  };
}

export function whyBarred(
  system: System,
  action: Action<SystemTypes>,
  situation: Situation<SystemTypes>,
): Message | null {
  const out = action.whenOut ? null : system.outOfPlay(situation);
  if (out) return out;
  const applies = action.applies?.(situation) ?? true;
  return (
    action.barred?.(situation) ?? (applies ? null : m('action.not-applicable', { action: action.label }))
  );
}

export const faceHorror = opening<Values>('horror', (turn, horror, system) => {
  const out = system.outOfPlay(turn);
  if (out) turn.say(m('horror.out-of-reach', { reason: out }));
  else system.face(turn, horror as SystemTypes['horror']);
});

export const takeAction = opening<{ action: string; params: Values }>(
  'action',
  (turn, { action: id, params }, system) => {
    const action = system.actions.find((candidate) => candidate.id === id);
    if (!action) return;
    // Things may have changed while it waited in the queue.
    const own = whyBarred(system, action, turn);
    const barred = own ?? action.barredWith?.(turn, params);
    if (barred)
      turn.say(m(action.disorder ? 'action.barred.disorder' : 'action.barred', { reason: barred }), {
        ofAnother: !own,
      });
    else action.play(turn, params);
  },
);

export const overrideMind = opening<Values>('override', (turn, fields, system) => {
  system.setMind(turn, fields);
  const { label, text } = system.gauge(turn);
  turn.say(m('mind.overridden', { gauge: label, value: text }));
});

export const followSheet = opening<Values>('sheet', (turn, previous, system) =>
  system.sheetChanged?.(turn, previous),
);

export const changeRegimen = opening<Values>('regimen', (turn, fields) => {
  turn.mind.regimen = { ...turn.mind.regimen, ...fields };
});

export const OPENINGS = [faceHorror, takeAction, overrideMind, followSheet, changeRegimen];
