import type { Tone } from '@brink/events';
import { form } from '../../api/form.ts';
import type { RollStep } from '../../api/steps.ts';
import type { Action } from '../../api/system.ts';
import { d20Roll } from './d20.ts';
import { holds, type Stark } from './parts.ts';

interface Check {
  madness: string;
  action: string;
  label: string;
  ability: 'wisdom' | 'constitution';
  /** Both follow the character's name. */
  passed: string;
  failed: string;
}

const ABILITIES = { wisdom: 'Wisdom', constitution: 'Constitution' };

const CHECKS: Check[] = [
  {
    madness: 'phobia',
    action: 'endure-fear',
    label: 'Endure the fear',
    ability: 'wisdom',
    passed: 'stands firm.',
    failed: 'cannot bear to face it.',
  },
  {
    madness: 'kleptomania',
    action: 'resist-stealing',
    label: 'Resist the urge to steal',
    ability: 'wisdom',
    passed: 'leaves it on the counter.',
    failed: 'has to have it, and will not be paying.',
  },
  {
    madness: 'nightmares',
    action: 'sleep-unaided',
    label: 'Sleep unaided',
    ability: 'constitution',
    passed: 'sleeps until morning.',
    failed: 'gets no rest tonight without help.',
  },
  {
    madness: 'addiction',
    action: 'resist-vice',
    label: 'Turn the vice down',
    ability: 'wisdom',
    passed: 'lets the chance go by.',
    failed: 'gives in.',
  },
  {
    madness: 'rage',
    action: 'resist-rage',
    label: 'Hold back the rage',
    ability: 'wisdom',
    passed: 'keeps a cool head.',
    failed: 'sees red, and cannot retreat from this fight.',
  },
];

/** A reaction on 2d6, by the highest total that gives it. */
const MOODS: { upTo: number; mood: string; tone: Tone }[] = [
  { upTo: 2, mood: 'Hostile', tone: 'dire' },
  { upTo: 5, mood: 'Unfriendly', tone: 'bad' },
  { upTo: 8, mood: 'Indifferent', tone: 'plain' },
  { upTo: 11, mood: 'Friendly', tone: 'good' },
];
const BEST_MOOD = { mood: 'Devoted', tone: 'good' } as const;

export const handReaction: RollStep<Stark, null, string> = {
  name: 'hand-reaction',
  moot: true,
  disorder: true,
  ask: ({ mind }) =>
    holds(mind, 'alien-hand')
      ? {
          label: "The hand's reaction",
          dice: [{ sides: 6 }, { sides: 6 }],
          judge({ total }) {
            const { mood, tone } = MOODS.find(({ upTo }) => total <= upTo) ?? BEST_MOOD;
            return { value: mood, outcome: mood, tone };
          },
        }
      : null,
  rolled({ mind }, _, mood) {
    mind.handMood = mood;
  },
};

function checkStep({ action, label, ability, passed, failed }: Check): RollStep<Stark, null, boolean> {
  return {
    name: action,
    disorder: true,
    ask: ({ sheet, houseRules }) =>
      d20Roll({
        label,
        modifier: { value: sheet[ability] ?? 0, cause: ABILITIES[ability] },
        target: { value: houseRules.checkTarget, label: `${ABILITIES[ability]} check` },
        outcomes: ['Success', 'Failure'],
      }),
    rolled: (turn, _, success) =>
      turn.say({
        text: `${turn.name} ${success ? passed : failed}`,
        tone: success ? 'good' : 'bad',
        disorder: true,
      }),
  };
}

const ROLLS = [
  ...CHECKS.map((check) => ({ ...check, step: checkStep(check) })),
  { madness: 'alien-hand', label: "Roll the hand's reaction", step: handReaction },
];

export const CHECK_STEPS = ROLLS.map(({ step }) => step);

export const CHECK_ACTIONS = ROLLS.map(({ madness, label, step }): Action<Stark> => ({
  id: step.name,
  label,
  by: 'player',
  disorder: true,
  params: form({}),
  applies: ({ mind }) => holds(mind, madness),
  play: (turn) => turn.next(step, null),
}));
