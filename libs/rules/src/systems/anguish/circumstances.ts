import { field, form, optional, type ValuesOf, withDefault } from '../../api/form.ts';
import type { Action } from '../../api/system.ts';
import type { DisorderId } from './disorders.ts';
import { type Anguish, type Mind, stacksOf } from './mind.ts';
import { fearName, fearsOf, setFearsPresent, summarize } from './stacks.ts';

export const circumstanceFields = {
  othersPresent: optional(field.switch('Others are present', { hint: 'For Paranoia.' })),
  phobiaPresent: optional(field.switch("The phobia's object is present")),
  obsessionGone: optional(field.switch("The obsession's object is gone")),
  ritualsPrevented: optional(field.switch('Rituals are prevented', { hint: 'They take a full round.' })),
};

const params = form(circumstanceFields);
type Circumstances = ValuesOf<typeof params>;

const TOLD: { key: keyof Circumstances; disorder: DisorderId; on: string; off: string }[] = [
  { key: 'othersPresent', disorder: 'paranoia', on: 'is among other people', off: 'is alone' },
  {
    key: 'phobiaPresent',
    disorder: 'phobia',
    on: 'faces the thing they fear',
    off: 'is away from what they fear',
  },
  {
    key: 'obsessionGone',
    disorder: 'obsession',
    on: 'is frantic without what they cling to',
    off: 'has what they cling to',
  },
  {
    key: 'ritualsPrevented',
    disorder: 'obsessive-compulsive',
    on: 'is kept from their rituals',
    off: 'is free to keep their rituals',
  },
];

export function applyCircumstances(mind: Mind, circumstances: Circumstances): void {
  mind.othersPresent = circumstances.othersPresent ?? mind.othersPresent;
  mind.obsessionGone = circumstances.obsessionGone ?? mind.obsessionGone;
  mind.ritualsPrevented = circumstances.ritualsPrevented ?? mind.ritualsPrevented;
  setFearsPresent(mind, circumstances.phobiaPresent ?? mind.phobiaPresent);
}

export const setCircumstances: Action<Anguish, Circumstances> = {
  id: 'circumstances',
  label: 'Change circumstances',
  hint: 'Some disorders weigh on rolls only at certain times.',
  by: 'player',
  atOnce: true,
  disorder: true,
  params,
  applies: ({ mind }) => TOLD.some(({ disorder }) => stacksOf(mind, disorder) > 0),
  initial: ({ mind }) => Object.fromEntries(TOLD.map(({ key }) => [key, mind[key]])),
  play(turn, circumstances) {
    const { mind, name } = turn;
    applyCircumstances(mind, circumstances);
    for (const { key, disorder, on, off } of TOLD)
      if (stacksOf(mind, disorder) > 0)
        turn.say({ text: `${name} ${mind[key] ? on : off}.`, disorder: true });
  },
};

export const meetOneFear: Action<Anguish, { fear: string; present: boolean }> = {
  id: 'fear',
  label: 'Meet or escape one phobia',
  by: 'player',
  atOnce: true,
  disorder: true,
  params: form({ fear: field.pick('Phobia'), present: withDefault(field.switch('It is present'), true) }),
  applies: ({ mind }) => fearsOf(mind).length > 1,
  options: ({ mind }) => ({
    fear: fearsOf(mind).map((fear) => ({ id: String(fear.subject), label: fearName(fear) })),
  }),
  play(turn, { fear, present }) {
    const { mind, name } = turn;
    const met = fearsOf(mind).find(({ subject }) => String(subject) === fear);
    if (!met) return;
    mind.fearsPresent = mind.fearsPresent.filter((subject) => subject !== met.subject);
    if (present) mind.fearsPresent.push(met.subject);
    summarize(mind);
    turn.say({ text: `${name} ${present ? 'faces' : 'is away from'} ${fearName(met)}.`, disorder: true });
  },
};
