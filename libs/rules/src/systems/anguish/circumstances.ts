import { field, form, optional, type ValuesOf, withDefault } from '../../api/form.ts';
import type { Action } from '../../api/system.ts';
import { m } from './messages.ts';
import { type Anguish, type Mind, stacksOf } from './mind.ts';
import { fearName, fearsOf, setFearsPresent, summarize } from './stacks.ts';

export const circumstanceFields = {
  othersPresent: optional(
    field.switch(m('anguish.others-present'), { hint: m('anguish.others-present.hint') }),
  ),
  phobiaPresent: optional(field.switch(m('anguish.phobia-present'))),
  obsessionGone: optional(field.switch(m('anguish.obsession-gone'))),
  ritualsPrevented: optional(
    field.switch(m('anguish.rituals-prevented'), { hint: m('anguish.rituals-prevented.hint') }),
  ),
};

const params = form(circumstanceFields);
type Circumstances = ValuesOf<typeof params>;

const TOLD = [
  { key: 'othersPresent', disorder: 'paranoia', fact: 'circumstance.company' },
  { key: 'phobiaPresent', disorder: 'phobia', fact: 'circumstance.feared' },
  { key: 'obsessionGone', disorder: 'obsession', fact: 'circumstance.parted' },
  { key: 'ritualsPrevented', disorder: 'obsessive-compulsive', fact: 'circumstance.hindered' },
] as const;

export function applyCircumstances(mind: Mind, circumstances: Circumstances): void {
  mind.othersPresent = circumstances.othersPresent ?? mind.othersPresent;
  mind.obsessionGone = circumstances.obsessionGone ?? mind.obsessionGone;
  mind.ritualsPrevented = circumstances.ritualsPrevented ?? mind.ritualsPrevented;
  setFearsPresent(mind, circumstances.phobiaPresent ?? mind.phobiaPresent);
}

export const setCircumstances: Action<Anguish, Circumstances> = {
  id: 'circumstances',
  label: m('act.circumstances'),
  hint: m('act.circumstances.hint'),
  by: 'player',
  atOnce: true,
  disorder: true,
  params,
  applies: ({ mind }) => TOLD.some(({ disorder }) => stacksOf(mind, disorder) > 0),
  initial: ({ mind }) => Object.fromEntries(TOLD.map(({ key }) => [key, mind[key]])),
  play(turn, circumstances) {
    const { mind } = turn;
    applyCircumstances(mind, circumstances);
    for (const { key, disorder, fact } of TOLD)
      if (stacksOf(mind, disorder) > 0) turn.say(m(fact, { inForce: mind[key] }));
  },
};

export const meetOneFear: Action<Anguish, { fear: string; present: boolean }> = {
  id: 'fear',
  label: m('act.fear'),
  by: 'player',
  atOnce: true,
  disorder: true,
  params: form({
    fear: field.pick(m('disorder.phobia')),
    present: withDefault(field.switch(m('act.fear.present')), true),
  }),
  applies: ({ mind }) => fearsOf(mind).length > 1,
  options: ({ mind }) => ({
    fear: fearsOf(mind).map((fear) => ({ id: String(fear.subject), label: fearName(fear) })),
  }),
  play(turn, { fear, present }) {
    const { mind } = turn;
    const met = fearsOf(mind).find(({ subject }) => String(subject) === fear);
    if (!met) return;
    mind.fearsPresent = mind.fearsPresent.filter((subject) => subject !== met.subject);
    if (present) mind.fearsPresent.push(met.subject);
    summarize(mind);
    turn.say(m(present ? 'fear.met' : 'fear.escaped', { object: fearName(met) }));
  },
};
