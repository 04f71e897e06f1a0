import type { Chain, Character, Message, Task } from '@brink/events';
import { klona } from 'klona/json';
import { DAY } from '../../words/time.ts';
import { isOpening, isOptional, questionOf, stepOf } from '../chains.ts';
import type { TableDraft } from '../draft.ts';
import { enqueue } from '../enqueue.ts';
import { skipAside } from '../play.ts';
import { passTime } from '../time-steps.ts';
import { taskOf } from '../turn.ts';

// Time passes a retired character by, and catches up with them if they return.

/** Whether it must still be played for someone who leaves in the middle of it. */
function isOwed(draft: TableDraft, character: Character, chain: Chain, task: Task): boolean {
  const step = stepOf(draft.system, task);
  if ('play' in step) return !isOpening(task);
  const question = task === chain.tasks[0] && questionOf(draft, character, chain);
  return !!step.compulsory || (!!question && isOptional(question));
}

/** What they owe is cancelled, and Brink plays what the rules cannot do without. */
export function retire(draft: TableDraft, character: Character): void {
  const { queue, asides } = character;
  const [front] = queue;
  character.retired = true;
  character.retiredAt = front?.at ?? draft.fields.clock;
  character.asides = [];
  for (const aside of asides) skipAside(draft, character, klona(aside));
  character.queue = front
    ? [{ ...front, auto: true, tasks: front.tasks.filter((task) => isOwed(draft, character, front, task)) }]
    : [];
}

export function bringBack(draft: TableDraft, character: Character, title: Message): void {
  const { clock } = draft.fields;
  // Format 1 did not say when they left. A day is enough to end what lasts a scene, and to reach a dawn.
  const at = character.retiredAt ?? Math.max(0, clock - DAY);
  character.retired = false;
  if (at < clock)
    enqueue(draft, character.id, {
      title,
      visibility: 'table',
      auto: true,
      automatic: true,
      at,
      task: taskOf(passTime, clock),
    });
}
