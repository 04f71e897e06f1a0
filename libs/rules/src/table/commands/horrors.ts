import { type Character, LIMITS, type Message, type Values } from '@brink/events';
import { horrorTitle } from '../../api/form.ts';
import { readForm } from '../../api/read-values.ts';
import { sentences } from '../../words/phrases.ts';
import { Refusal } from '../../words/refusal.ts';
import { about } from '../../words/word.ts';
import type { TableDraft } from '../draft.ts';
import { enqueue } from '../enqueue.ts';
import { m } from '../messages.ts';
import { faceHorror } from '../openings.ts';
import { StepTurn, taskOf } from '../turn.ts';
import { announceTo, type Handler, targetsOf } from './handler.ts';

export function checkQueue({ name, queue }: Character): void {
  if (queue.length < LIMITS.queuedActions) return;
  throw new Refusal('over_limit', m('refusal.queue', { name, most: LIMITS.queuedActions }));
}

function whyOut(draft: TableDraft, character: Character): Message | null {
  const out = character.retired
    ? m('character.has-retired')
    : draft.system.outOfPlay(new StepTurn(draft, character, draft.fields.clock));
  return out && about(character.name, out);
}

export const callHorror: Handler<'horror.call'> = (
  draft,
  { targets: ids, horror: given, visibility = 'table', auto },
) => {
  const horror = readForm(draft.system.horror, given, 'horror');
  const named = targetsOf(draft, ids);
  if (named.every((target) => whyOut(draft, target))) {
    const reasons = named.slice(0, 3).map((target) => whyOut(draft, target));
    throw new Refusal('barred', m('refusal.no-target', { reasons: sentences(...reasons) }));
  }
  const targets = named.filter(({ retired }) => !retired);
  const title = horrorTitle(String(horror.name));
  announceTo(draft, targets, visibility, title);
  for (const target of targets) {
    checkQueue(target);
    enqueue(draft, target.id, { title, visibility, auto, task: taskOf(faceHorror, horror) });
  }
};

const without = (prepared: Values[], name: unknown): Values[] =>
  prepared.filter((horror) => String(horror.name).toLowerCase() !== String(name).toLowerCase());

export const prepareHorror: Handler<'horror.prepare'> = (draft, command) => {
  const horror = readForm(draft.system.horror, command.horror, 'horror');
  const others = without(draft.fields.prepared, horror.name);
  if (others.length >= LIMITS.preparedHorrors)
    throw new Refusal('over_limit', m('refusal.prepared', { most: LIMITS.preparedHorrors }));
  draft.fields.prepared = [...others, horror];
  draft.announce('keeper', m('horror.prepared', { horror: horrorTitle(String(horror.name)) }));
};

export const forgetHorror: Handler<'horror.forget'> = (draft, { name }) => {
  const others = without(draft.fields.prepared, name);
  if (others.length === draft.fields.prepared.length)
    throw new Refusal('not_found', m('refusal.not-prepared', { name }));
  draft.fields.prepared = others;
  draft.announce('keeper', m('horror.forgotten', { horror: horrorTitle(name) }));
};
