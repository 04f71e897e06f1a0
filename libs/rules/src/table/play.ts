import type { Chain, Character } from '@brink/events';
import { klona } from 'klona/json';
import { DECLINE, type Step, type SystemTypes } from '../api/steps.ts';
import { resultOf } from '../dice/reading.ts';
import { type Answer, type Answers, type OpenQuestion, PASS_OVER } from './answers.ts';
import {
  abandon,
  closeQuestion,
  countOn,
  identityOf,
  isAside,
  isOptional,
  isRoll,
  questionOf,
  stepOf,
} from './chains.ts';
import type { TableDraft } from './draft.ts';
import { enqueue } from './enqueue.ts';
import { forgetEnded } from './fleeting.ts';
import { choseEvent, narrate, notedEvent, rolledEvent, takenBackKey } from './narrate.ts';
import { unveil, veil } from './secrets/veil.ts';
import { argsOf, StepTurn } from './turn.ts';

/** The oldest go first, as a Keeper may never look at them. */
const MOST_ASIDES = 6;

function takeTurn(
  draft: TableDraft,
  character: Character,
  chain: Chain,
  step: Step<SystemTypes>,
  act: (turn: StepTurn) => void,
): void {
  const turn = new StepTurn(draft, character, chain.at);
  act(turn);
  forgetEnded(turn);
  chain.at = turn.now;
  chain.tasks.unshift(...turn.following);
  for (const note of turn.notes)
    narrate(draft, chain, notedEvent(draft, character, chain, note), step.disorder);
  for (const { to, task, atOnce } of turn.sent) {
    const { action, title, visibility, auto } = chain;
    draft.scope?.add(to);
    enqueue(draft, to, {
      action,
      title,
      visibility,
      auto,
      task,
      atOnce,
      with: [character.id],
      automatic: true,
    });
  }
}

export function openQuestion(draft: TableDraft, character: Character, chain: Chain): OpenQuestion | null {
  const question = questionOf(draft, character, chain);
  return question && { character, chain, question, identity: identityOf(character.id, chain) };
}

/** Plays an answer that is known to fit its question. */
export function resolve(draft: TableDraft, open: OpenQuestion, answer: Answer): void {
  const { character, chain, question, identity } = open;
  const [task] = chain.tasks;
  if (!task) return;
  const step = stepOf(draft.system, task);
  if (answer === PASS_OVER) return closeQuestion(chain);
  if (chain.with) draft.linked = true;
  if (character.prompt?.faces && chain === character.queue[0]) character.prompt = { id: character.prompt.id };
  veil(character, chain.visibility);

  if ('choice' in answer) {
    const { choice } = answer;
    narrate(draft, chain, Object.assign(choseEvent(open, choice), answer.marks), step.disorder);
    const taken = choice ?? (isOptional(question) ? DECLINE : null);
    if (taken === null) abandon(draft.system, chain);
    else closeQuestion(chain);
    takeTurn(draft, character, chain, step, (turn) => {
      if (taken !== null && 'chose' in step) step.chose?.(turn, argsOf(task), taken);
      else if ('skipped' in step) step.skipped?.(turn, argsOf(task));
    });
  } else if ('rolled' in step && isRoll(question)) {
    unveil(character, chain.visibility);
    const result = resultOf(question, answer.faces);
    const verdict = question.judge(result);
    const event = rolledEvent(open, question, answer.faces, result, verdict);
    Object.assign(event, answer.marks);
    if (character.takenBack.length && !draft.replaying) {
      const index = character.takenBack.indexOf(takenBackKey(event.audience, identity.step, chain.title));
      if (index >= 0) [event.again, character.takenBack] = [true, character.takenBack.toSpliced(index, 1)];
    }
    narrate(draft, chain, event, step.disorder);
    closeQuestion(chain);
    takeTurn(draft, character, chain, step, (turn) => step.rolled(turn, argsOf(task), verdict.value));
  }
}

export function skipAside(draft: TableDraft, character: Character, aside: Chain): void {
  const [task] = aside.tasks;
  const step = task && stepOf(draft.system, task);
  if (!step || !('skipped' in step) || !questionOf(draft, character, aside)) return;
  veil(character, aside.visibility);
  takeTurn(draft, character, aside, step, (turn) => step.skipped?.(turn, argsOf(task)));
}

/** Plays the chain's first task, unless it must wait for an answer. */
function advance(draft: TableDraft, character: Character, chain: Chain, answers: Answers): boolean {
  const [task] = chain.tasks;
  if (!task) return true;
  draft.countStep();
  const step = stepOf(draft.system, task);
  if ('play' in step) {
    if (chain.with) draft.linked = true;
    veil(character, chain.visibility);
    chain.tasks.shift();
    takeTurn(draft, character, chain, step, (turn) => step.play(turn, argsOf(task)));
    return true;
  }
  const open = openQuestion(draft, character, chain);
  const answer = open && answers.answer(open);
  if (!open) chain.tasks.shift();
  else if (answer) resolve(draft, open, answer);
  else if (isAside(step)) {
    const { action, title, visibility, at } = chain;
    const aside = {
      action,
      title,

      visibility,
      at,
      tasks: [task],
      asked: open.identity.occurrence ? { [task.step]: open.identity.occurrence } : {},
    };
    for (const oldest of character.asides.slice(0, 1 - MOST_ASIDES))
      skipAside(draft, character, { ...klona(oldest), at });
    character.asides = [...character.asides.slice(1 - MOST_ASIDES), aside];
    closeQuestion(chain);
  } else return false;
  return true;
}

/** Plays the asides that `answerOf` has an answer for, and drops those that no longer ask anything. */
export function settleAsides(
  draft: TableDraft,
  character: Character,
  answerOf: (open: OpenQuestion) => Answer | undefined,
): void {
  character.asides = character.asides.filter((aside) => {
    const open = openQuestion(draft, character, klona(aside));
    const answer = open && answerOf(open);
    if (answer) resolve(draft, open, answer);
    return open && !answer;
  });
}

/** Moves every pending queue on, until it is empty or its first prompt has no answer. */
export function play(draft: TableDraft, answers: Answers): void {
  // A step can stir a character again; a Set's loop then comes back to them.
  for (const id of draft.pending) {
    draft.pending.delete(id);
    const character = draft.edit(id);
    for (let chain = character.queue[0]; chain; chain = character.queue[0]) {
      if (!chain.tasks.length) {
        character.queue.shift();
        draft.ended.set(id, chain);
        countOn(chain, character.queue[0]);
      } else if (!advance(draft, character, chain, answers)) break;
    }
    if (character.asides.length) settleAsides(draft, character, (open) => answers.answerAside?.(open));
  }
}
