import type { ChoiceStep } from '../../api/steps.ts';
import { m } from './messages.ts';
import type { Anguish, AnguishTurn, Mind, Stack } from './mind.ts';
import { type Fear, fearName, fearsOf, STACKS_OF_ONE_FEAR, summarize } from './stacks.ts';
import { FEARED, objectName, TREASURED } from './stored-names.ts';

/** The two disorders that are about something, and what the Keeper might say it is. */
const FIXATIONS = {
  phobia: { question: m('ask.feared'), objects: [...FEARED.keys()] },
  obsession: { question: m('ask.kept-close'), objects: [...TREASURED.keys()] },
};

const NEW_FEAR = 'new';

interface Fixation {
  id: keyof typeof FIXATIONS;
  subject: number;
}

const stacksAbout = (mind: Mind, { id, subject }: Fixation): Stack[] =>
  mind.stacks.filter((stack) => stack.id === id && stack.subject === subject);

function nameObject(turn: AnguishTurn, fixation: Fixation, object: string): void {
  for (const stack of stacksAbout(turn.mind, fixation)) stack.object = object;
  turn.say(m(`${fixation.id}.fixed`, { object: objectName(object) }));
}

const chooseObject: ChoiceStep<Anguish, Fixation> = {
  name: 'disorder.object',
  aside: true,
  skipInOdds: true,
  disorder: true,
  ask({ mind }, fixation) {
    if (stacksAbout(mind, fixation)[0]?.object !== null) return null;
    const { question, objects } = FIXATIONS[fixation.id];
    const unused = objects.filter((object) => !mind.stacks.some((stack) => stack.object === object));
    const options = (unused.length > 0 ? unused : objects).map((object) => ({
      id: object,
      label: objectName(object),
    }));
    return { label: question, by: 'keeper', options, freeText: true };
  },
  chose: nameObject,
};

const olderFears = (mind: Mind, newest: number): Fear[] =>
  fearsOf(mind).filter(({ subject, stacks }) => subject !== newest && stacks < STACKS_OF_ONE_FEAR);

const stackPhobia: ChoiceStep<Anguish, number> = {
  name: 'phobia.stack',
  compulsory: true,
  skipInOdds: true,
  disorder: true,
  ask: ({ mind }, newest) => ({
    label: m('ask.deeper'),
    by: 'keeper',
    options: [
      { id: NEW_FEAR, label: m('fear.new'), detail: m('fear.new.detail') },
      ...olderFears(mind, newest).map((fear) => ({
        id: `deepen-${fear.subject}`,
        label: m('fear.deeper', { object: fearName(fear) }),
        detail: m('fear.deeper.detail'),
      })),
    ],
  }),
  chose(turn, newest, choice) {
    const fixation: Fixation = { id: 'phobia', subject: newest };
    const fear = olderFears(turn.mind, newest).find(({ subject }) => choice === `deepen-${subject}`);
    if (!fear) return turn.next(chooseObject, fixation);
    for (const stack of stacksAbout(turn.mind, fixation))
      Object.assign(stack, { subject: fear.subject, object: fear.object });
    summarize(turn.mind);
    turn.say(m('phobia.deepened', { object: fearName(fear) }));
  },
};

/** Finds out what a new stack is about, if it is about anything. */
export function fixate(turn: AnguishTurn, { id, subject, object }: Stack, named?: string): void {
  if (id !== 'phobia' && id !== 'obsession') return;
  if (named) nameObject(turn, { id, subject }, named);
  else if (id === 'phobia' && olderFears(turn.mind, subject).length > 0) turn.next(stackPhobia, subject);
  else if (object === null) turn.next(chooseObject, { id, subject });
}

export const FIXATION_STEPS = [chooseObject, stackPhobia];
