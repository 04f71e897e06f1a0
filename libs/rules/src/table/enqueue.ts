import type { Chain, Character, Message, Seen, Task, Visibility } from '@brink/events';
import { Refusal } from '../words/refusal.ts';
import { countOn, isOpening, stepOf } from './chains.ts';
import type { TableDraft } from './draft.ts';
import { forgetEnded } from './fleeting.ts';
import { isWithin, narrower } from './secrets/audience.ts';
import { seenAt, upToDateAfterQueue } from './secrets/veil.ts';
import { argsOf, StepTurn } from './turn.ts';

export interface Opening {
  title: Message;

  visibility: Visibility;
  task: Task;
  auto?: boolean | undefined;
  with?: string[];
  /** It goes ahead of an open prompt. Only for what asks nothing. */
  atOnce?: boolean | undefined;
  /** The Keeper did not choose who sees it, as with the clock, so it is as hidden as the mind is. */
  automatic?: boolean;
  action?: number;
  /** The game time that it starts from, if that is not the table's. */
  at?: number;
}

/** Moves the mind that an audience last saw as far as it goes without a roll, as if nothing had been hidden. */
function playInShadow(
  draft: TableDraft,
  character: Character,
  seen: Seen,
  { task: first, at }: Opening,
): void {
  const subject = { ...character, mind: seen.mind };
  let tasks = [first];
  let now = at ?? draft.fields.clock;
  for (let task = tasks.shift(); task; task = tasks.shift()) {
    draft.countStep();
    const step = stepOf(draft.system, task);
    if ('ask' in step) {
      tasks = tasks.filter(isOpening);
      continue;
    }
    const turn = new StepTurn(draft, subject, now);
    try {
      step.play(turn, argsOf(task));
      forgetEnded(turn);
    } catch (error) {
      // An override can be in range for the true mind and not for this one.
      if (!(error instanceof Refusal)) throw error;
    }
    tasks.unshift(...turn.following);
    now = turn.now;
  }
}

/** Starts a chain for one character, at the table's present time. `play` moves it. */
export function enqueue(draft: TableDraft, id: string, opening: Opening): void {
  if (draft.scope && !draft.scope.has(id)) return;
  const character = draft.edit(id);
  for (const level of ['table', 'private'] as const) {
    const seen = seenAt(character, level);
    if (seen && isWithin(level, opening.visibility)) playInShadow(draft, character, seen, opening);
  }
  const visibility = opening.automatic
    ? narrower(opening.visibility, upToDateAfterQueue(character))
    : opening.visibility;
  const chain: Chain = {
    action: opening.action ?? draft.seq,
    title: opening.title,
    visibility,
    at: opening.at ?? draft.fields.clock,
    tasks: [opening.task],
    asked: {},
  };
  countOn(draft.ended.get(id), chain);
  if (opening.auto) chain.auto = true;
  if (opening.with?.length) {
    chain.with = opening.with;
    draft.linked = true;
  }
  if (opening.atOnce) character.queue.unshift(chain);
  else character.queue.push(chain);
  draft.pending.add(id);
}
