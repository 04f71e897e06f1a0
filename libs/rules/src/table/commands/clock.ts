import { type Character, type CommandOf, LIMITS, type Message, type Task } from '@brink/events';
import { LONGEST_SCENE, nightFrom } from '../../words/calendar.ts';
import { userText } from '../../words/catalogue.ts';
import { eachOf } from '../../words/phrases.ts';
import { Refusal } from '../../words/refusal.ts';
import type { Answers } from '../answers.ts';
import type { TableDraft } from '../draft.ts';
import { enqueue } from '../enqueue.ts';
import { m } from '../messages.ts';
import { play } from '../play.ts';
import { endScene, passNight, passTime, safeMoment, startSession } from '../time-steps.ts';
import { taskOf } from '../turn.ts';
import type { Handler } from './handler.ts';
import { checkQueue } from './horrors.ts';
import { playOut } from './prompts.ts';
import { prescribe } from './regimens.ts';

type Span = Pick<CommandOf<'clock.advance'>, 'minutes' | 'seconds' | 'auto'>;

const inPlay = (draft: TableDraft): Character[] => draft.state.characters.filter(({ retired }) => !retired);

function befall(draft: TableDraft, title: Message, task: Task, auto: boolean | undefined): void {
  draft.announce('table', title);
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

function nextScene(draft: TableDraft): void {
  // What is rolled in a new scene is not a roll made again.
  for (const { id, takenBack } of draft.state.characters) if (takenBack.length) draft.edit(id).takenBack = [];
  draft.fields.scene++;
}

function moveClock(
  draft: TableDraft,
  title: Message,
  step: typeof passTime,
  seconds: number,
  auto: boolean | undefined,
): void {
  const until = draft.fields.clock + seconds;
  if (seconds >= LONGEST_SCENE) nextScene(draft);
  befall(draft, title, taskOf(step, until), auto);
  draft.fields.clock = until;
}

export const advanceClock: Handler<'clock.advance'> = (draft, command, { answers }) => {
  const span = secondsOf(command);
  settleOwed(draft, command, answers);
  moveClock(draft, m('time.passed', { span }), passTime, span, command.auto);
};

export const takeDowntime: Handler<'party.downtime'> = (draft, command, { answers }) => {
  const span = secondsOf(command);
  settleOwed(draft, command, answers);
  prescribe(draft, command.regimens);
  play(draft, answers);
  moveClock(draft, m('downtime.taken', { span }), passTime, span, command.auto);
};

export const closeScene: Handler<'scene.end'> = (draft, { auto }) => {
  befall(draft, m('scene.ended', { scene: draft.fields.scene }), taskOf(endScene, null), auto);
  nextScene(draft);
};

export const closeDay: Handler<'day.end'> = (draft, command, { answers }) => {
  if (command.night === false) {
    nextScene(draft);
    return befall(draft, m('day.safe-moment'), taskOf(safeMoment, null), command.auto);
  }
  settleOwed(draft, command, answers);
  moveClock(draft, m('day.ended'), passNight, nightFrom(draft.fields), command.auto);
};

export const openSession: Handler<'session.start'> = (draft, { auto }) => {
  nextScene(draft);
  befall(draft, m('session.began', { session: ++draft.fields.session }), taskOf(startSession, null), auto);
};
