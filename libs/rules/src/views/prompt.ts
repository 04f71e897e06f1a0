import type { Chain, Character, Prompt } from '@brink/events';
import type { Question } from '../api/steps.ts';
import type { System } from '../api/system.ts';
import { owedDice } from '../dice/faces.ts';
import { enteredSoFar, mustBeAnswered } from '../table/answers.ts';
import { isOptional, isRoll, questionOf, stepOf } from '../table/chains.ts';
import { m } from '../table/messages.ts';
import { labelFor, type Lens, showsWorking, UNNAMED, wordFor } from '../table/secrets/lens.ts';
import { asSeen } from '../table/secrets/veil.ts';
import type { Surroundings } from '../table/turn.ts';
import { optionsFor } from './fields.ts';
import { diceFor, modifiersFor, targetFor } from './working.ts';

function addWorking(prompt: Prompt, known: Question | null, lens: Lens, name: string): void {
  const detail = lens.disorders && wordFor(lens, known?.detail, name);
  if (detail) prompt.detail = detail;
  if (!known || !isRoll(known) || !showsWorking(lens, known.modifiers)) return;
  prompt.modifiers = modifiersFor(known.modifiers ?? [], lens, name);
  if (known.target) prompt.target = targetFor(known.target, lens, name);
}

function cancellingOf(system: System, chain: Chain, question: Question): Prompt['cancelling'] {
  if (mustBeAnswered(system, { chain, question })) return isRoll(question) ? 'rolls' : 'chooses';
  return isOptional(question) ? 'declines' : 'drops';
}

/** `truth` and `seen` are the table as it is, and as the viewer knows it. */
export function promptFor(
  truth: Surroundings,
  seen: Surroundings,
  character: Character,
  chain: Chain,
  id: string,
  lens: Lens,
): Prompt | null {
  const question = questionOf(truth, character, chain);
  if (!question || !chain.tasks[0]) return null;
  const { visibility, at } = chain;
  const { name } = character;
  const title = labelFor(lens, chain.title, name);
  const label = labelFor(lens, question.label, name, m(isRoll(question) ? 'hidden.roll' : 'hidden.choice'));
  const by = visibility === 'keeper' ? 'keeper' : (question.by ?? 'player');
  const prompt: Prompt = { id, title, label, by, visibility, at };
  if (lens.level === 'keeper') prompt.cancelling = cancellingOf(truth.system, chain, question);
  if (!lens.disorders && stepOf(truth.system, chain.tasks[0]).disorder) {
    const unnamed = labelFor(lens, UNNAMED, name);
    return { ...prompt, title: unnamed, label: unnamed };
  }
  if (lens.level !== 'keeper' && by === 'keeper') return prompt;
  // The dice themselves can be the number that is hidden, so they go only to who must roll them.
  if (lens.level === 'table' && !lens.numbers) return prompt;

  // Until the roll is made, its working shows the mind that this viewer last saw.
  const subject = asSeen(character, lens.level);
  const known = subject === character && !chain.with ? question : questionOf(seen, subject, chain);
  addWorking(prompt, known, lens, name);
  if (question.options && lens.disorders) prompt.options = optionsFor(question.options, lens, name);
  if (question.freeText) prompt.freeText = true;
  // Only who must roll them is told the true dice, as a die's size can be what was lost in secret.
  const roll = lens.level === 'table' ? known : question;
  if (roll && isRoll(roll)) {
    const entered = chain === character.queue[0] ? enteredSoFar(character, roll) : undefined;
    prompt.dice = diceFor(owedDice(roll.dice, entered), lens, name);
    prompt.reading = roll.reading ?? 'sum';
    if (entered) {
      prompt.entered = entered;
      delete prompt.options;
    }
  }
  return prompt;
}
