import type { OptionRule } from '@brink/events';
import { field, form, optional, withDefault } from '../../api/form.ts';
import type { Action } from '../../api/system.ts';
import { DISORDER_OPTIONS, type DisorderId } from './disorders.ts';
import { gainDisorder } from './insanity.ts';
import { m } from './messages.ts';
import { type Anguish, type Duration, DURATIONS, type Stack } from './mind.ts';
import { liftStacks } from './stacks.ts';

const EVERY = 'all';

export const DURATION_OPTIONS = DURATIONS.map((id) => ({ id, label: m(`anguish.duration.${id}`) }));

const isIndefinite = ({ lasts }: Stack): boolean => lasts === 'indefinite';

const optionsFor = (stacks: Stack[]): OptionRule[] =>
  DISORDER_OPTIONS.filter((option) => stacks.some(({ id }) => id === option.id));

export const cure: Action<Anguish, { disorder: string }> = {
  id: 'cure',
  label: m('act.cure'),
  hint: m('act.cure.hint'),
  by: 'keeper',
  params: form({ disorder: withDefault(field.pick(m('act.cure.disorder')), EVERY) }),
  applies: ({ mind }) => mind.stacks.some(isIndefinite),
  options: ({ mind }) => ({
    disorder: [{ id: EVERY, label: m('act.cure.every') }, ...optionsFor(mind.stacks.filter(isIndefinite))],
  }),
  play: (turn, { disorder }) =>
    liftStacks(turn, (stack) => isIndefinite(stack) && (disorder === EVERY || disorder === stack.id)),
};

export const addDisorder: Action<Anguish, { disorder: DisorderId; lasts: Duration; object?: string }> = {
  id: 'add-disorder',
  label: m('act.add-disorder'),
  hint: m('act.add-disorder.hint'),
  by: 'keeper',
  disorder: true,
  params: form({
    disorder: field.choice(m('anguish.disorder'), DISORDER_OPTIONS),
    lasts: withDefault(field.choice(m('act.add-disorder.lasts'), DURATION_OPTIONS), 'indefinite'),
    object: optional(field.text(m('act.add-disorder.object'), { hint: m('act.add-disorder.object.hint') })),
  }),
  play(turn, { disorder, lasts, object }) {
    turn.say(m('insane.began', { lasts }));
    gainDisorder(turn, disorder, { lasts, cause: null }, object);
  },
};

export const removeDisorder: Action<Anguish, { disorder: string }> = {
  id: 'remove-disorder',
  label: m('act.remove-disorder'),
  hint: m('act.remove-disorder.hint'),
  by: 'keeper',
  disorder: true,
  params: form({ disorder: field.pick(m('anguish.disorder')) }),
  applies: ({ mind }) => mind.disorders.length > 0,
  options: ({ mind }) => ({ disorder: optionsFor(mind.stacks) }),
  play(turn, { disorder }) {
    const latest = turn.mind.stacks.findLast(({ id }) => id === disorder);
    liftStacks(turn, (stack) => stack === latest);
  },
};
