import { type Character, LIMITS, type Message, type Values } from '@brink/events';
import { horrorTitle } from '../../api/form.ts';
import { readForm } from '../../api/read-values.ts';
import { sentences } from '../../words/phrases.ts';
import { Refusal } from '../../words/refusal.ts';
import type { TableDraft } from '../draft.ts';
import { enqueue } from '../enqueue.ts';
import { asSentence, faceHorror } from '../openings.ts';
import { audienceOf } from '../secrets/audience.ts';
import { StepTurn, taskOf } from '../turn.ts';
import { type Handler, idsOf, targetsOf } from './handler.ts';

export function checkQueue({ name, queue }: Character): void {
  if (queue.length < LIMITS.queuedActions) return;
  throw new Refusal(
    'over_limit',
    `${name} already has ${LIMITS.queuedActions} things waiting. Answer or cancel some first.`,
  );
}

function whyOut(draft: TableDraft, character: Character): Message | null {
  const out = character.retired
    ? 'has retired'
    : draft.system.outOfPlay(new StepTurn(draft, character, draft.setting.clock));
  return out && asSentence(character.name, out);
}

export const callHorror: Handler<'horror.call'> = (
  draft,
  { targets: ids, horror: given, visibility = 'table', auto },
) => {
  const horror = readForm(draft.system.horror, given, 'horror');
  const named = targetsOf(draft, ids);
  if (named.every((target) => whyOut(draft, target))) {
    const reasons = named.slice(0, 3).map((target) => whyOut(draft, target));
    throw new Refusal('barred', sentences('No target is in play:', ...reasons));
  }
  const targets = named.filter(({ retired }) => !retired);
  const title = horrorTitle(String(horror.name));
  for (const audience of new Set(targets.map((target) => audienceOf(target, visibility)))) {
    draft.announce(
      audience,
      title,
      idsOf(targets.filter((target) => audienceOf(target, visibility) === audience)),
    );
  }
  for (const target of targets) {
    checkQueue(target);
    enqueue(draft, target.id, { title, visibility, auto, task: taskOf(faceHorror, horror) });
  }
};

const without = (prepared: Values[], name: unknown): Values[] =>
  prepared.filter((horror) => String(horror.name).toLowerCase() !== String(name).toLowerCase());

export const prepareHorror: Handler<'horror.prepare'> = (draft, command) => {
  const horror = readForm(draft.system.horror, command.horror, 'horror');
  const others = without(draft.setting.prepared, horror.name);
  if (others.length >= LIMITS.preparedHorrors)
    throw new Refusal('over_limit', `A table keeps at most ${LIMITS.preparedHorrors} prepared horrors.`);
  draft.setting.prepared = [...others, horror];
  draft.announce('keeper', `Prepared: ${String(horror.name)}`);
};

export const forgetHorror: Handler<'horror.forget'> = (draft, { name }) => {
  const others = without(draft.setting.prepared, name);
  if (others.length === draft.setting.prepared.length)
    throw new Refusal('not_found', `name: no horror "${name}" is prepared`);
  draft.setting.prepared = others;
  draft.announce('keeper', `No longer prepared: ${name}`);
};
