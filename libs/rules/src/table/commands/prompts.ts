import type { Author, Chain, Character, CommandOf } from '@brink/events';
import { enterFaces, owedDice } from '../../dice/faces.ts';
import { Refusal } from '../../words/refusal.ts';
import {
  type Answer,
  enteredSoFar,
  isOffered,
  leaveToChance,
  mustBeAnswered,
  type OpenQuestion,
} from '../answers.ts';
import { identityOf, isRoll, rollKey } from '../chains.ts';
import type { TableDraft } from '../draft.ts';
import { m } from '../messages.ts';
import { openQuestion, resolve, settleAsides } from '../play.ts';
import { audienceOf } from '../secrets/audience.ts';
import { type Deciding, type Handler, keeperOnly, ownCharacter, targetsOf } from './handler.ts';

function announceChain(draft: TableDraft, character: Character, chain: Chain): void {
  draft.announce(audienceOf(character, chain.visibility), chain.title, [character.id]);
}

/** Finds the prompt or aside with this id, and plays what `answerOf` makes of it. */
function settle(
  draft: TableDraft,
  ids: { character: string; prompt: string },
  author: Author,
  answerOf: (open: OpenQuestion) => Answer | undefined,
): void {
  ownCharacter(draft, ids.character, author);
  const character = draft.edit(ids.character);
  const keeper = author.role === 'keeper';
  const front = character.prompt?.id === ids.prompt ? character.queue[0] : undefined;
  const chain =
    front ??
    (keeper
      ? character.asides.find((aside) => rollKey(identityOf(character.id, aside)) === ids.prompt)
      : undefined);
  const open = chain && (keeper || chain.visibility !== 'keeper') && openQuestion(draft, character, chain);
  if (!open) throw new Refusal('stale_prompt', m('refusal.stale', { name: character.name }));
  if (open.question.by === 'keeper') keeperOnly(author, m('refusal.keeper.prompt'));
  draft.action = chain.action;

  announceChain(draft, character, chain);
  if (front) {
    const answer = answerOf(open);
    if (answer) resolve(draft, open, answer);
  } else
    settleAsides(draft, character, (aside) =>
      rollKey(aside.identity) === ids.prompt ? answerOf(aside) : undefined,
    );
  draft.pending.add(character.id);
}

function realDice(
  draft: TableDraft,
  { character, question }: OpenQuestion,
  entered: number[],
  author: Author,
): Answer | undefined {
  if (!isRoll(question)) throw new Refusal('invalid', m('refusal.not-a-roll'));
  if (draft.fields.settings.realDice === 'keeper') keeperOnly(author, m('refusal.keeper.real-dice'));
  const faces = enterFaces(question.dice, entered, enteredSoFar(character, question));
  if (!owedDice(question.dice, faces).length) return { faces, marks: { entered: true } };
  character.prompt = { id: draft.newPromptId(character.id), faces };
  return undefined;
}

function givenAnswer(
  draft: TableDraft,
  open: OpenQuestion,
  { faces, choice, auto }: CommandOf<'prompt.answer'>,
  { author, random, answers }: Deciding,
): Answer | undefined {
  const { question, character } = open;
  if (faces && choice !== undefined) throw new Refusal('invalid', m('refusal.faces-and-choice'));
  if (auto) open.chain.auto = true;
  if (faces) return realDice(draft, open, faces, author);
  const begun = isRoll(question) && enteredSoFar(character, question);
  if (choice === undefined) return auto && !begun ? answers.answer(open) : leaveToChance(open, random);
  if (begun) throw new Refusal('invalid', m('refusal.roll-begun'));
  if (isOffered(question, choice)) return { choice };
  const offered = question.options?.map(({ id }) => id).join(', ');
  throw new Refusal(
    'invalid',
    offered ? m('refusal.one-of', { field: 'choice', count: 1, known: offered }) : m('refusal.not-a-choice'),
  );
}

export const answerPrompt: Handler<'prompt.answer'> = (draft, command, deciding) =>
  settle(draft, command, deciding.author, (open) => givenAnswer(draft, open, command, deciding));

export const cancelPrompt: Handler<'prompt.cancel'> = (draft, command, { author, random }) =>
  settle(draft, command, author, (open) =>
    mustBeAnswered(draft.system, open) ? leaveToChance(open, random) : { choice: null },
  );

/** Has everything that the character owes play itself. */
export function playOut(draft: TableDraft, id: string): void {
  if (draft.scope && !draft.scope.has(id)) return;
  for (const chain of draft.edit(id).queue) chain.auto = true;
  draft.pending.add(id);
}

export const autoPrompts: Handler<'prompt.auto'> = (draft, { targets }) => {
  const owing = targetsOf(draft, targets).filter(({ queue }) => queue.length);
  if (!owing.length && !draft.replaying) throw new Refusal('stale_prompt', m('refusal.nothing-owed'));
  for (const character of owing) {
    for (const chain of character.queue) announceChain(draft, character, chain);
    playOut(draft, character.id);
  }
};
