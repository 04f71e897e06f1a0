import type { Chain, Character, Modifier, Prompt } from '@brink/events';
import { owedDice } from '../dice/faces.ts';
import type { Question } from '../api/steps.ts';
import { enteredSoFar } from '../table/answers.ts';
import { isRoll, questionOf, stepOf } from '../table/chains.ts';
import type { Surroundings } from '../table/turn.ts';
import { hasNumber, type Lens, showsWorking, UNNAMED } from '../table/secrets/lens.ts';
import { asSeen } from '../table/secrets/veil.ts';

/** Causes can name a disorder, so a screen that shows none gets only their sum. */
export function modifiersFor(modifiers: readonly Modifier[], lens: Lens): Modifier[] {
  if (lens.disorders) return [...modifiers];
  const value = modifiers.reduce((sum, modifier) => sum + modifier.value, 0);
  return value ? [{ value, cause: 'In all' }] : [];
}

function addWorking(prompt: Prompt, known: Question | null, lens: Lens, name: string): void {
  if (known?.detail && lens.disorders && (lens.numbers || !hasNumber(known.detail, name)))
    prompt.detail = known.detail;
  if (!known || !isRoll(known) || !showsWorking(lens, known.modifiers)) return;
  prompt.modifiers = modifiersFor(known.modifiers ?? [], lens);
  if (known.target) prompt.target = known.target;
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
  const title = chain.disorder && !lens.disorders ? UNNAMED : chain.title;
  const by = visibility === 'keeper' ? 'keeper' : (question.by ?? 'player');
  const prompt: Prompt = { id, title, label: question.label, by, visibility, at };
  if (!lens.disorders && stepOf(truth.system, chain.tasks[0]).disorder)
    return { ...prompt, title: UNNAMED, label: UNNAMED };
  if (!lens.numbers && hasNumber(prompt.label, character.name))
    prompt.label = isRoll(question) ? 'A roll' : 'A choice';
  if (lens.level !== 'keeper' && by === 'keeper') return prompt;
  // The dice themselves can be the number that is hidden, so they go only to who must roll them.
  if (lens.level === 'table' && !lens.numbers) return prompt;

  // Until the roll is made, its working shows the mind that this viewer last saw.
  const subject = asSeen(character, lens.level);
  const known = subject === character && !chain.with ? question : questionOf(seen, subject, chain);
  addWorking(prompt, known, lens, character.name);
  if (question.options && lens.disorders) prompt.options = [...question.options];
  if (question.freeText) prompt.freeText = true;
  // Only who must roll them is told the true dice, as a die's size can be what was lost in secret.
  const roll = lens.level === 'table' ? known : question;
  if (roll && isRoll(roll)) {
    const entered = chain === character.queue[0] ? enteredSoFar(character, roll) : undefined;
    prompt.dice = owedDice(roll.dice, entered);
    prompt.reading = roll.reading ?? 'sum';
    if (entered) {
      prompt.entered = entered;
      delete prompt.options;
    }
  }
  return prompt;
}
