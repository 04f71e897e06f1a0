import { entriesInUse, rollOn } from '../../api/disorder-table.ts';
import type { RollStep } from '../../api/steps.ts';
import { HOUR } from '../../words/time.ts';
import { count } from '../../words/legacy.ts';
import { traitCheck } from '../savage/trait-check.ts';
import { describeEffects } from './disorder-effects.ts';
import { DISORDER_TABLE, DISORDERS, type DisorderId } from './disorders.ts';
import { fixate } from './fixations.ts';
import { type Anguish, type AnguishTurn, type Duration, isLost, type Stack, stacksOf } from './mind.ts';
import { addStack, LASTING, removeStacks, summarize } from './stacks.ts';
import { rollOf } from './traits.ts';

const DURATION_BY_SUCCESSES: readonly Duration[] = ['indefinite', 'until-cured', 'encounter'];
const UNCONSCIOUS_HOURS_DIE = 6;

export function gainDisorder(
  turn: AnguishTurn,
  id: DisorderId,
  { lasts, cause }: Pick<Stack, 'lasts' | 'cause'>,
  object?: string,
): void {
  const { mind, name } = turn;
  const stack = addStack(mind, id, lasts, cause);
  const disorder = DISORDERS[id];
  const news =
    stacksOf(mind, id) > 1
      ? `${name} falls further into the grip of ${disorder.name}.`
      : `${name} now lives with ${disorder.name}. ${disorder.onset}`;
  // A phobia's effects depend on its object, which is still to be chosen.
  const text = id === 'phobia' ? news : `${news} ${describeEffects(mind, id)}.`;
  turn.say({ text, inWords: news, tone: 'bad', disorder: true });
  if (id === 'depression' && mind.bennies > 0) {
    mind.bennies--;
    turn.say({ text: `${name} loses a benny to it.`, tone: 'bad', disorder: true });
  }
  fixate(turn, stack, object);
}

const awaitingDisorder = (stacks: Stack[]): Stack | undefined => stacks.findLast(({ id }) => id === null);

const rollDisorder: RollStep<Anguish, null, DisorderId | null> = {
  name: 'disorder',
  moot: true,
  disorder: true,
  ask: ({ mind, struck }) =>
    awaitingDisorder(mind.stacks) && entriesInUse(DISORDER_TABLE, struck).length > 0
      ? rollOn(DISORDER_TABLE, struck)
      : null,
  rolled(turn, _, id) {
    if (!id) return turn.next(rollDisorder, null);
    const waiting = awaitingDisorder(turn.mind.stacks);
    for (const stack of removeStacks(turn.mind, (each) => each === waiting)) gainDisorder(turn, id, stack);
  },
};

const rollUnconsciousHours: RollStep<Anguish, null, number> = {
  name: 'unconscious',
  moot: true,
  ask: ({ mind }) =>
    mind.unconscious
      ? {
          label: 'Hours unconscious',
          dice: [{ sides: UNCONSCIOUS_HOURS_DIE }],
          judge: ({ total }) => ({ value: total, outcome: 'Unconscious', tone: 'bad' }),
        }
      : null,
  rolled(turn, _, hours) {
    turn.mind.wakesAt = turn.now + hours * HOUR;
    turn.say({
      text: `${turn.name} will wake in ${count(hours, 'hour')}, or sooner with a Healing roll.`,
      inWords: `${turn.name} will wake in time, or sooner with a Healing roll.`,
    });
  },
};

function meetTheAbyss(turn: AnguishTurn): void {
  const { mind, name } = turn;
  mind.sanity = Math.max(0, mind.sanity - 1);
  summarize(mind);
  if (isLost(mind)) {
    const text = `The last of ${name}'s Sanity goes out like a lamp. Nothing will light it again.`;
    return turn.say({ text, tone: 'dire', mark: 'insanity' });
  }
  mind.unconscious = true;
  turn.say({
    text: `The Abyss takes ${name}, who falls senseless. Sanity drops to ${mind.sanity} for good.`,
    inWords: `The Abyss takes ${name}, who falls senseless and will never be quite whole again.`,
    tone: 'dire',
    mark: 'insanity',
  });
  turn.next(rollUnconsciousHours, null);
}

/** Its argument is what brought it on. */
export const insanityRoll = traitCheck<Anguish, string>({
  name: 'insanity',
  moot: true,
  roll: (investigator) =>
    isLost(investigator.mind)
      ? null
      : rollOf(investigator, 'spirit', {
          label: 'Spirit against Insanity',
          detail: 'The better the roll, the sooner the Insanity passes.',
          raises: 1,
        }),
  settle(turn, cause, { critical, successes }) {
    if (critical) return meetTheAbyss(turn);
    const lasts = DURATION_BY_SUCCESSES[successes] ?? 'encounter';
    turn.mind.shaken = true;
    addStack(turn.mind, null, lasts, cause);
    turn.say({ text: `${turn.name} is Insane ${LASTING[lasts]}.`, tone: 'dire', mark: 'insanity' });
    turn.next(rollDisorder, null);
  },
});

export const INSANITY_STEPS = [...insanityRoll.steps, rollDisorder, rollUnconsciousHours];
