import type { Message, Tone } from '@brink/events';
import { form } from '../../api/form.ts';
import type { RollStep, Step, Turn } from '../../api/steps.ts';
import type { Action } from '../../api/system.ts';
import { d20Roll } from './d20.ts';
import { m } from './messages.ts';
import { holds, type Stark } from './types.ts';

interface Check {
  madness: string;
  action: string;
  label: Message;
  ability: 'wisdom' | 'constitution';
}

const ABILITIES = {
  wisdom: { name: m('d20.wisdom'), check: m('d20.wisdom-check') },
  constitution: { name: m('d20.constitution'), check: m('d20.constitution-check') },
};

const CHECKS: Check[] = [
  {
    madness: 'phobia',
    action: 'endure-fear',
    label: m('resist.fear'),
    ability: 'wisdom',
  },
  {
    madness: 'kleptomania',
    action: 'resist-stealing',
    label: m('resist.stealing'),
    ability: 'wisdom',
  },
  {
    madness: 'nightmares',
    action: 'sleep-unaided',
    label: m('resist.nightmares'),
    ability: 'constitution',
  },
  {
    madness: 'addiction',
    action: 'resist-vice',
    label: m('resist.vice'),
    ability: 'wisdom',
  },
  {
    madness: 'rage',
    action: 'resist-rage',
    label: m('resist.rage'),
    ability: 'wisdom',
  },
];

/** A reaction on 2d6, by the highest total that gives it. */
const MOODS: { upTo: number; id: string; outcome: Message; tone: Tone }[] = [
  { upTo: 2, id: 'hostile', outcome: m('hand.hostile'), tone: 'dire' },
  { upTo: 5, id: 'unfriendly', outcome: m('hand.unfriendly'), tone: 'bad' },
  { upTo: 8, id: 'indifferent', outcome: m('hand.indifferent'), tone: 'plain' },
  { upTo: 11, id: 'friendly', outcome: m('hand.friendly'), tone: 'good' },
];
const BEST_MOOD = { id: 'devoted', outcome: m('hand.devoted'), tone: 'good' } as const;

export const handReaction: RollStep<Stark, null, string> = {
  name: 'hand-reaction',
  compulsory: true,
  skipInOdds: true,
  disorder: true,
  ask: ({ mind }) =>
    holds(mind, 'alien-hand')
      ? {
          label: m('hand.roll'),
          dice: [{ sides: 6 }, { sides: 6 }],
          judge({ total }) {
            const { id, outcome, tone } = MOODS.find(({ upTo }) => total <= upTo) ?? BEST_MOOD;
            return { value: id, outcome, tone };
          },
        }
      : null,
  rolled({ mind }, _, mood) {
    mind.handMood = mood;
  },
};

function checkStep({ madness, action, label, ability }: Check): RollStep<Stark, null, boolean> {
  return {
    name: action,
    disorder: true,
    ask: ({ sheet, houseRules }) =>
      d20Roll({
        label,
        modifier: { value: sheet[ability] ?? 0, cause: ABILITIES[ability].name },
        target: { value: houseRules.checkTarget, label: ABILITIES[ability].check },
        outcomes: [m('d20.success'), m('d20.failure')],
      }),
    rolled: (turn, _, success) =>
      turn.say(m(success ? 'madness.resisted' : 'madness.prevailed', { kind: madness })),
  };
}

const ROLLS = [
  ...CHECKS.map((check) => ({ ...check, step: checkStep(check) })),
  { madness: 'alien-hand', label: m('hand.action'), step: handReaction },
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

export function fallAsleep(turn: Turn<Stark>): void {
  for (const { madness, step } of ROLLS)
    if (madness === 'nightmares' && holds(turn.mind, madness)) turn.next(step as Step<Stark, null>, null);
}
