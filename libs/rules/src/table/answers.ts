import type { Chain, Character, Rolled, RollIdentity } from '@brink/events';
import type { Question, Roll } from '../api/steps.ts';
import type { System } from '../api/system.ts';
import { couldShow, type Faces, type Random, rollDice } from '../dice/faces.ts';
import { isOptional, isRoll, stepOf } from './chains.ts';

/** A `choice` of null cancels the prompt. `marks` go on the event that records it. */
export type Answer = ({ faces: Faces } | { choice: string | null }) & {
  marks?: Pick<Rolled, 'entered' | 'again' | 'supplied' | 'recordedIn'>;
};

/** Leaves a question unanswered and untold, and plays on. Only a forecast does. */
export const PASS_OVER: Answer = { choice: null };

export interface OpenQuestion {
  character: Character;
  chain: Chain;
  identity: RollIdentity;
  question: Question;
}

/** Where answers come from: the dice in live play, the log in undo. */
export interface Answers {
  answer(open: OpenQuestion): Answer | undefined;
  /** For an aside that is waiting already. */
  answerAside?(open: OpenQuestion): Answer | undefined;
}

/** A player who is away leaves their own rolls to Brink, and the Keeper's choices to the Keeper. */
export const isLeftByPlayer = ({ character, question }: OpenQuestion): boolean =>
  character.away && question.by !== 'keeper';

export const playsItself = (open: OpenQuestion): boolean => !!open.chain.auto || isLeftByPlayer(open);

export function isOffered(question: Question, choice: string): boolean {
  return !!question.freeText || !!question.options?.some(({ id }) => id === choice);
}

/** Real dice already entered for the open prompt, unless its dice have changed since. */
export function enteredSoFar({ prompt }: Pick<Character, 'prompt'>, roll: Roll<unknown>): Faces | undefined {
  return prompt?.faces && couldShow(roll.dice, prompt.faces) ? prompt.faces : undefined;
}

/** Rolls the dice, or picks at random where there are none. */
export function leaveToChance({ character, question }: OpenQuestion, random: Random): Answer {
  if (isRoll(question)) {
    const soFar = enteredSoFar(character, question);
    return { faces: rollDice(question.dice, random, soFar), ...(soFar && { marks: { entered: true } }) };
  }
  const { options = [], auto } = question;
  return { choice: auto ?? options[options.length > 1 ? random(options.length) - 1 : 0]?.id ?? null };
}

export function liveAnswers(random: Random): Answers {
  return {
    answer(open) {
      if (!playsItself(open)) return undefined;
      return open.question.auto === undefined ? leaveToChance(open, random) : { choice: open.question.auto };
    },
  };
}

/** Cancelling it does not do away with it. */
export const mustBeAnswered = (
  system: System,
  { chain, question }: Pick<OpenQuestion, 'chain' | 'question'>,
): boolean => !!stepOf(system, chain.tasks[0]!).compulsory && !isOptional(question);
