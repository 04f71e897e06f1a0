import type { Fact } from '@brink/events';
import { form } from '../../api/form.ts';
import type { ChoiceStep } from '../../api/steps.ts';
import type { Action } from '../../api/system.ts';
import { traitCheck } from '../savage/trait-check.ts';
import { endsWithMadness, setMadness } from './madness.ts';
import { m } from './messages.ts';
import type { Anguish, AnguishTurn } from './mind.ts';
import { liftStacks } from './stacks.ts';
import { FATES } from './stored-names.ts';
import { rollOf } from './traits.ts';

const chooseFate: ChoiceStep<Anguish> = {
  name: 'brink.fate',
  aside: true,
  ask: ({ mind }) =>
    mind.ordeal === 'brink'
      ? {
          label: m('ask.fate'),
          by: 'keeper',
          options: [...FATES].map(([id, label]) => ({ id, label })),
          freeText: true,
        }
      : null,
  chose(turn, _, fate) {
    turn.mind.fate = fate;
  },
};

export function goOverTheBrink(turn: AnguishTurn): void {
  Object.assign(turn.mind, { ordeal: 'brink', treatableUntil: [], recuperatesAt: null });
  turn.say(m('brink.crossed'));
  turn.next(chooseFate, null);
}

export function restoreExtra(turn: AnguishTurn, fact: Fact): void {
  Object.assign(turn.mind, { ordeal: null, fate: null, shaken: false });
  setMadness(turn.mind, 0, turn.now);
  turn.say(fact);
  liftStacks(turn, endsWithMadness);
}

export const aftermathRoll = traitCheck<Anguish>({
  name: 'aftermath',
  compulsory: true,
  roll: (extra) =>
    extra.mind.ordeal === 'terrified'
      ? rollOf(extra, 'spirit', {
          label: m('roll.aftermath'),
          detail: m('roll.aftermath.detail'),
          madness: 0,
          naturalOne: 'ruinous',
        })
      : null,
  settle(turn, _, { successes, naturalOne }) {
    if (naturalOne) return goOverTheBrink(turn);
    if (successes) return restoreExtra(turn, m('terror.ended'));
    turn.mind.ordeal = 'fugue';
    turn.say(m('fugue.began'));
  },
});

export const longTermCare: Action<Anguish> = {
  id: 'long-term-care',
  label: m('act.long-term-care'),
  by: 'keeper',
  whenOut: true,
  params: form({}),
  applies: ({ mind }) => mind.ordeal === 'brink',
  play: (turn) => restoreExtra(turn, m('brink.ended')),
};

export const EXTRA_STEPS = [...aftermathRoll.steps, chooseFate];
