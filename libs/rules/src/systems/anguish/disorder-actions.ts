import type { Option } from '@brink/events';
import { field, form, optional, withDefault } from '../../api/form.ts';
import type { Action } from '../../api/system.ts';
import { DISORDER_OPTIONS, type DisorderId } from './disorders.ts';
import { gainDisorder } from './insanity.ts';
import { type Anguish, type Duration, DURATIONS, type Stack } from './mind.ts';
import { LASTING, liftStacks } from './stacks.ts';

const EVERY = 'all';

export const DURATION_OPTIONS = DURATIONS.map((id) => ({ id, label: `Insane ${LASTING[id]}` }));

const isIndefinite = ({ lasts }: Stack): boolean => lasts === 'indefinite';

const optionsFor = (stacks: Stack[]): Option[] =>
  DISORDER_OPTIONS.filter((option) => stacks.some(({ id }) => id === option.id));

export const cure: Action<Anguish, { disorder: string }> = {
  id: 'cure',
  label: 'Record a long-term cure',
  hint: 'Ends an indefinite Insanity.',
  by: 'keeper',
  params: form({ disorder: withDefault(field.pick('Cured of'), EVERY) }),
  applies: ({ mind }) => mind.stacks.some(isIndefinite),
  options: ({ mind }) => ({
    disorder: [
      { id: EVERY, label: 'Every indefinite Insanity' },
      ...optionsFor(mind.stacks.filter(isIndefinite)),
    ],
  }),
  play: (turn, { disorder }) =>
    liftStacks(turn, (stack) => isIndefinite(stack) && (disorder === EVERY || disorder === stack.id)),
};

export const addDisorder: Action<Anguish, { disorder: DisorderId; lasts: Duration; object?: string }> = {
  id: 'add-disorder',
  label: 'Give a disorder',
  hint: 'One stack, with no roll.',
  by: 'keeper',
  disorder: true,
  params: form({
    disorder: field.choice('Disorder', DISORDER_OPTIONS),
    lasts: withDefault(field.choice('Duration', DURATION_OPTIONS), 'indefinite'),
    object: optional(field.text('Its object', { hint: 'For a Phobia or an Obsession.' })),
  }),
  play(turn, { disorder, lasts, object }) {
    turn.say({ text: `${turn.name} is Insane ${LASTING[lasts]}.`, tone: 'dire', mark: 'insanity' });
    gainDisorder(turn, disorder, { lasts, cause: null }, object);
  },
};

export const removeDisorder: Action<Anguish, { disorder: string }> = {
  id: 'remove-disorder',
  label: 'Take away a disorder',
  hint: 'Its latest stack, however long it was to last.',
  by: 'keeper',
  disorder: true,
  params: form({ disorder: field.pick('Disorder') }),
  applies: ({ mind }) => mind.disorders.length > 0,
  options: ({ mind }) => ({ disorder: optionsFor(mind.stacks) }),
  play(turn, { disorder }) {
    const latest = turn.mind.stacks.findLast(({ id }) => id === disorder);
    liftStacks(turn, (stack) => stack === latest);
  },
};
