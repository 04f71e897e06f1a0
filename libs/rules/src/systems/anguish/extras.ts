import { form } from '../../api/form.ts';
import type { ChoiceStep } from '../../api/steps.ts';
import type { Action } from '../../api/system.ts';
import { traitCheck } from '../savage/trait-check.ts';
import { setMadness } from './madness.ts';
import type { Anguish, AnguishTurn } from './mind.ts';
import { rollOf } from './traits.ts';

const FATES = ['Catatonic', 'Speaks only of what was seen', 'Knows nobody', 'Has fled into the night'];

const chooseFate: ChoiceStep<Anguish> = {
  name: 'brink.fate',
  aside: true,
  ask: ({ mind }) =>
    mind.ordeal === 'brink'
      ? {
          label: 'What has become of them?',
          by: 'keeper',
          options: FATES.map((fate) => ({ id: fate, label: fate })),
          freeText: true,
        }
      : null,
  chose(turn, _, fate) {
    turn.mind.fate = fate;
  },
};

export function goOverTheBrink(turn: AnguishTurn): void {
  Object.assign(turn.mind, { ordeal: 'brink', treatableUntil: [], recuperatesAt: null });
  turn.say({
    text: `${turn.name} has gone over the brink. Only long-term care can help now.`,
    tone: 'dire',
    mark: 'insanity',
  });
  turn.next(chooseFate, null);
}

export function restoreExtra(turn: AnguishTurn, text: string): void {
  const wasIncapacitated = turn.mind.ordeal === 'fugue' || turn.mind.ordeal === 'brink';
  Object.assign(turn.mind, { ordeal: null, fate: null, shaken: false });
  setMadness(turn.mind, 0, turn.now);
  turn.say({ text, tone: 'good', ...(wasIncapacitated && { mark: 'recovery' }) });
}

export const aftermathRoll = traitCheck<Anguish>({
  name: 'aftermath',
  roll: (extra) =>
    extra.mind.ordeal === 'terrified'
      ? rollOf(extra, 'spirit', {
          label: 'Spirit in the aftermath',
          detail: 'Failure is a fugue, and a natural one is worse.',
          madness: 0,
          naturalOne: 'ruinous',
        })
      : null,
  settle(turn, _, { successes, naturalOne }) {
    if (naturalOne) return goOverTheBrink(turn);
    if (successes) return restoreExtra(turn, `${turn.name} was only terrified, and comes round.`);
    turn.mind.ordeal = 'fugue';
    turn.say({
      text: `${turn.name} sinks into a fugue, and is Incapacitated.`,
      tone: 'dire',
      mark: 'insanity',
    });
  },
});

export const longTermCare: Action<Anguish> = {
  id: 'long-term-care',
  label: 'Long-term care brings them back',
  by: 'keeper',
  whenOut: true,
  params: form({}),
  applies: ({ mind }) => mind.ordeal === 'brink',
  play: (turn) => restoreExtra(turn, `After long care, ${turn.name} comes back from over the brink.`),
};

export const EXTRA_STEPS = [...aftermathRoll.steps, chooseFate];
