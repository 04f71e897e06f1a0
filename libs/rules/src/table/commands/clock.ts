import { type Character, type CommandOf, LIMITS, type Values } from '@brink/events';
import { readForm } from '../../api/read-values.ts';
import type { Effect, Parts } from '../../api/steps.ts';
import { ENGLISH } from '../../words/language.ts';
import { count } from '../../words/legacy.ts';
import { Refusal } from '../../words/refusal.ts';
import { describeSpan } from '../../words/time.ts';
import { word } from '../../words/word.ts';
import type { Answers } from '../answers.ts';
import type { TableDraft } from '../draft.ts';
import { enqueue } from '../enqueue.ts';
import { changeRegimen, endDay, endScene, passTime, startSession } from '../openings.ts';
import { play } from '../play.ts';
import { taskOf } from '../turn.ts';
import { type Handler, idsOf, targetsOf } from './handler.ts';
import { checkQueue } from './horrors.ts';
import { playOut } from './prompts.ts';

type Span = Pick<CommandOf<'clock.advance'>, 'minutes' | 'seconds' | 'auto'>;

const inPlay = (draft: TableDraft): Character[] => draft.state.characters.filter(({ retired }) => !retired);

function befall<Args>(
  draft: TableDraft,
  title: string,
  step: Effect<Parts, Args>,
  args: Args,
  auto: boolean | undefined,
): void {
  draft.announce('table', title);
  for (const character of inPlay(draft)) {
    if (!auto) checkQueue(character);
    enqueue(draft, character.id, {
      title,
      visibility: 'table',
      auto,
      task: taskOf(step, args),
      unbidden: true,
    });
  }
}

function secondsOf({ minutes, seconds }: Span): number {
  if ((minutes === undefined) === (seconds === undefined))
    throw new Refusal('invalid', 'Give either minutes or seconds.');
  const span = seconds ?? Math.round((minutes ?? 0) * 60);
  const field = seconds ? 'seconds' : 'minutes';
  if (span < 1) throw new Refusal('invalid', `${field}: the clock moves by a second or more`);
  if (span > LIMITS.secondsPerAdvance)
    throw new Refusal('over_limit', `${field}: the clock moves at most ten years at once`);
  return span;
}

function moveClock(draft: TableDraft, span: Span, heading: string, answers: Answers): void {
  const seconds = secondsOf(span);
  const owing = inPlay(draft).filter(({ queue }) => queue.length);
  if (span.auto) for (const { id } of owing) playOut(draft, id);
  else if (owing.length && !draft.replaying) {
    const names = owing.slice(0, 5).map(({ name }) => name);
    throw new Refusal(
      'open_prompt',
      `Time cannot pass over an open roll (${names.join(', ')}). Answer it, cancel it, or let auto play it.`,
    );
  }
  // To the end, for everyone, as one character's roll can change how time treats another.
  play(draft, answers);
  const until = draft.setting.clock + seconds;
  befall(draft, `${heading}: ${describeSpan(seconds)}`, passTime, until, span.auto);
  draft.setting.clock = until;
}

function prescribe(draft: TableDraft, targets: Character[], given: Values, atOnce: boolean): void {
  const { system } = draft;
  for (const { id, name, mind } of targets) {
    const whole = readForm(system.regimen, { ...(mind.regimen as Values), ...given }, 'regimen');
    const fault = system.regimenFault?.(whole);
    if (fault) throw new Refusal('invalid', `regimen (${name}): ${word(fault, ENGLISH, name)}`);
    const fields = Object.fromEntries(Object.keys(given).map((key) => [key, whole[key]]));
    enqueue(draft, id, {
      title: 'A new regimen',
      visibility: 'table',
      task: taskOf(changeRegimen, fields),
      atOnce,
    });
  }
}

export const advanceClock: Handler<'clock.advance'> = (draft, span, { answers }) =>
  moveClock(draft, span, 'Time passes', answers);

export const setRegimen: Handler<'regimen.set'> = (draft, { targets: ids, regimen }) => {
  const targets = targetsOf(draft, ids);
  draft.announce(
    'table',
    `A new regimen for ${targets.length > 1 ? count(targets.length, 'character') : targets[0]?.name}`,
    idsOf(targets),
  );
  prescribe(draft, targets, regimen, true);
};

export const takeDowntime: Handler<'party.downtime'> = (draft, command, { answers }) => {
  const named = command.regimens.flatMap(({ targets }) => targets);
  if (new Set(named).size < named.length)
    throw new Refusal('invalid', 'regimens: a character is named twice');
  for (const { targets, regimen } of command.regimens) {
    const present = draft.replaying ? targets.filter((id) => draft.find(id)) : targets;
    prescribe(draft, targetsOf(draft, present), regimen, false);
  }
  moveClock(draft, command, 'Downtime', answers);
};

export const closeScene: Handler<'scene.end'> = (draft, { auto }) => {
  // What is rolled in a new scene is not a roll made again.
  for (const { id, takenBack } of draft.state.characters) if (takenBack.length) draft.edit(id).takenBack = [];
  befall(draft, `Scene ${draft.setting.scene++} ends`, endScene, null, auto);
};

export const closeDay: Handler<'day.end'> = (draft, { auto }) => {
  draft.setting.day++;
  befall(draft, 'The day ends', endDay, null, auto);
};

export const openSession: Handler<'session.start'> = (draft, { auto }) =>
  befall(draft, `Session ${++draft.setting.session} begins`, startSession, null, auto);
