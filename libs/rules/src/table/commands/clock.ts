import { type Character, type CommandOf, LIMITS, type Message, type Task } from '@brink/events';
import { userText } from '../../words/catalogue.ts';
import { eachOf } from '../../words/phrases.ts';
import { Refusal } from '../../words/refusal.ts';
import type { Answers } from '../answers.ts';
import type { TableDraft } from '../draft.ts';
import { enqueue } from '../enqueue.ts';
import { m } from '../messages.ts';
import { endDay, endScene, passTime, startSession } from '../openings.ts';
import { play } from '../play.ts';
import { taskOf } from '../turn.ts';
import type { Handler } from './handler.ts';
import { checkQueue } from './horrors.ts';
import { playOut } from './prompts.ts';
import { prescribe } from './regimens.ts';

type Span = Pick<CommandOf<'clock.advance'>, 'minutes' | 'seconds' | 'auto'>;

const inPlay = (draft: TableDraft): Character[] => draft.state.characters.filter(({ retired }) => !retired);

function befall(draft: TableDraft, title: Message, task: Task, auto: boolean | undefined): void {
  for (const character of inPlay(draft)) {
    if (!auto) checkQueue(character);
    enqueue(draft, character.id, {
      title,
      visibility: 'table',
      auto,
      task,
      automatic: true,
    });
  }
}

function secondsOf({ minutes, seconds }: Span): number {
  if ((minutes === undefined) === (seconds === undefined)) throw new Refusal('invalid', m('refusal.span'));
  const span = seconds ?? Math.round((minutes ?? 0) * 60);
  const field = seconds ? 'seconds' : 'minutes';
  if (span < 1) throw new Refusal('invalid', m('refusal.span-short', { field }));
  if (span > LIMITS.secondsPerAdvance) throw new Refusal('over_limit', m('refusal.span-long', { field }));
  return span;
}

/** Time cannot pass over an open roll. */
function settleOwed(draft: TableDraft, { auto }: Span, answers: Answers): void {
  const owing = inPlay(draft).filter(({ queue }) => queue.length);
  if (auto) for (const { id } of owing) playOut(draft, id);
  else if (owing.length && !draft.replaying) {
    const names = eachOf(owing.slice(0, 5).map(({ name }) => userText(name)));
    throw new Refusal('open_prompt', m('refusal.open-roll', { names }));
  }
  // To the end, for everyone, as one character's roll can change how time treats another.
  play(draft, answers);
}

function moveClock(draft: TableDraft, title: Message, seconds: number, auto: boolean | undefined): void {
  const until = draft.fields.clock + seconds;
  befall(draft, title, taskOf(passTime, until), auto);
  draft.fields.clock = until;
}

function closeScene(draft: TableDraft, title: Message, auto: boolean | undefined): void {
  // What is rolled in a new scene is not a roll made again.
  for (const { id, takenBack } of draft.state.characters) if (takenBack.length) draft.edit(id).takenBack = [];
  draft.fields.scene++;
  befall(draft, title, taskOf(endScene, null), auto);
}

function closeDay(draft: TableDraft, title: Message, auto: boolean | undefined): void {
  draft.fields.day++;
  befall(draft, title, taskOf(endDay, null), auto);
}

function announced(draft: TableDraft, title: Message): Message {
  draft.announce('table', title);
  return title;
}

export const advanceClock: Handler<'clock.advance'> = (draft, command, { answers }) => {
  const seconds = secondsOf(command);
  settleOwed(draft, command, answers);
  moveClock(draft, announced(draft, m('time.passed', { span: seconds })), seconds, command.auto);
};

export const takeDowntime: Handler<'party.downtime'> = (draft, command, { answers }) => {
  const seconds = secondsOf(command);
  const title = announced(draft, m('downtime.taken', { span: seconds }));
  settleOwed(draft, command, answers);
  if (command.closeDay) {
    closeScene(draft, title, command.auto);
    closeDay(draft, title, command.auto);
  }
  prescribe(draft, command.regimens, false);
  play(draft, answers);
  moveClock(draft, title, seconds, command.auto);
};

export const finishScene: Handler<'scene.end'> = (draft, { auto }) =>
  closeScene(draft, announced(draft, m('scene.ended', { scene: draft.fields.scene })), auto);

export const finishDay: Handler<'day.end'> = (draft, { auto }) =>
  closeDay(draft, announced(draft, m('day.ended')), auto);

export const openSession: Handler<'session.start'> = (draft, { auto }) =>
  befall(
    draft,
    announced(draft, m('session.began', { session: ++draft.fields.session })),
    taskOf(startSession, null),
    auto,
  );
