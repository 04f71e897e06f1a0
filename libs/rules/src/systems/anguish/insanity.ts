import type { Fact } from '@brink/events';
import { entriesInUse, rollOn } from '../../api/disorder-table.ts';
import type { RollStep } from '../../api/steps.ts';
import { sentences } from '../../words/phrases.ts';
import { HOUR } from '../../words/time.ts';
import { traitCheck } from '../savage/trait-check.ts';
import { describeEffects } from './disorder-effects.ts';
import { DISORDER_TABLE, type DisorderId, DISORDERS } from './disorders.ts';
import { fixate } from './fixations.ts';
import { setApart, stackAmnesia } from './memories.ts';
import { m } from './messages.ts';
import {
  type Anguish,
  type AnguishTurn,
  type Duration,
  isLost,
  type Mind,
  type Stack,
  stacksOf,
} from './mind.ts';
import { addStack, removeStacks, summarize } from './stacks.ts';
import { rollOf } from './traits.ts';

const DURATION_BY_SUCCESSES: readonly Duration[] = ['indefinite', 'until-cured', 'encounter'];
export const UNCONSCIOUS_HOURS_DIE = 6;

function onsetOf(mind: Mind, id: DisorderId): Fact {
  const { name: disorder, onset } = DISORDERS[id];
  const stacks = stacksOf(mind, id);
  // A phobia's effects depend on its object, which is still to be chosen.
  const effect = id === 'phobia' ? null : describeEffects(mind, id);
  if (stacks === 1) return m('disorder.began', { disorder, detail: sentences(onset, effect) });
  return effect ? m('disorder.stacked', { disorder, stacks, effect }) : m('phobia.stacked', { stacks });
}

export function gainDisorder(
  turn: AnguishTurn,
  id: DisorderId,
  { lasts, cause }: Pick<Stack, 'lasts' | 'cause'>,
  object?: string,
): void {
  const { mind } = turn;
  const stack = addStack(mind, id, lasts, cause);
  if (id === 'amnesia') setApart(mind, stack);
  turn.say(onsetOf(mind, id));
  if (id === 'depression' && mind.bennies > 0) {
    mind.bennies--;
    turn.say(m('benny.lost'));
  }
  if (id === 'amnesia') turn.next(stackAmnesia, stack.subject);
  else fixate(turn, stack, object);
}

/** An Insanity that the Keeper sets has no cause, and may go without a disorder. */
export const awaitsDisorder = ({ id, cause }: Stack): boolean => id === null && cause !== null;

export const rollDisorder: RollStep<Anguish, null, DisorderId | null> = {
  name: 'disorder',
  compulsory: true,
  skipInOdds: true,
  disorder: true,
  ask: ({ mind, struck }) =>
    mind.stacks.some(awaitsDisorder) && entriesInUse(DISORDER_TABLE, struck).length > 0
      ? rollOn(DISORDER_TABLE, struck)
      : null,
  rolled(turn, _, id) {
    if (!id) return turn.next(rollDisorder, null);
    const waiting = turn.mind.stacks.findLast(awaitsDisorder);
    for (const stack of removeStacks(turn.mind, (each) => each === waiting)) gainDisorder(turn, id, stack);
  },
};

const rollUnconsciousHours: RollStep<Anguish, null, number> = {
  name: 'unconscious',
  compulsory: true,
  skipInOdds: true,
  ask: ({ mind }) =>
    mind.unconscious
      ? {
          label: m('roll.unconscious'),
          dice: [{ sides: UNCONSCIOUS_HOURS_DIE }],
          judge: ({ total }) => ({ value: total, outcome: m('unconscious'), tone: 'bad' }),
        }
      : null,
  rolled(turn, _, hours) {
    turn.mind.wakesAt = turn.now + hours * HOUR;
    turn.say(m('unconscious.timed', { hours }));
  },
};

function meetTheAbyss(turn: AnguishTurn): void {
  const { mind } = turn;
  mind.sanity = Math.max(0, mind.sanity - 1);
  summarize(mind);
  if (isLost(mind)) return turn.say(m('abyss.claimed'));
  mind.unconscious = true;
  turn.say(m('abyss.met', { sanity: mind.sanity }));
  turn.next(rollUnconsciousHours, null);
}

/** Its argument is what brought it on. */
export const insanityRoll = traitCheck<Anguish, string>({
  name: 'insanity',
  compulsory: true,
  skipInOdds: true,
  roll: (investigator) =>
    isLost(investigator.mind)
      ? null
      : rollOf(investigator, 'spirit', {
          label: m('roll.insane'),
          detail: m('roll.insane.detail'),
          raises: 1,
        }),
  settle(turn, cause, { critical, successes }) {
    if (critical) return meetTheAbyss(turn);
    const lasts = DURATION_BY_SUCCESSES[successes] ?? 'encounter';
    turn.mind.shaken = true;
    addStack(turn.mind, null, lasts, cause);
    turn.say(m('insane.began', { lasts }));
    turn.next(rollDisorder, null);
  },
});

export const INSANITY_STEPS = [...insanityRoll.steps, rollDisorder, rollUnconsciousHours, stackAmnesia];
