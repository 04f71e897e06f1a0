import type { Character, CommandOf, Values } from '@brink/events';
import { readForm } from '../../api/read-values.ts';
import { Refusal } from '../../words/refusal.ts';
import { isPassingTime } from '../chains.ts';
import type { TableDraft } from '../draft.ts';
import { enqueue } from '../enqueue.ts';
import { m } from '../messages.ts';
import { changeRegimen } from '../openings.ts';
import { noSuchCharacter } from '../party.ts';
import { taskOf } from '../turn.ts';
import { type Handler, idsOf, targetsOf } from './handler.ts';
import { checkQueue } from './horrors.ts';

type Regimens = CommandOf<'party.regimens'>['regimens'];

/** Returns whom it was for. It goes ahead of an open prompt, unless that belongs to time which has passed. */
export function prescribe(draft: TableDraft, regimens: Regimens): Character[] {
  const { system } = draft;
  const named = regimens.flatMap(({ targets }) => [...new Set(targets)]);
  if (new Set(named).size < named.length) throw new Refusal('invalid', m('refusal.named-twice'));
  return regimens.flatMap(({ targets: ids, regimen: given }) => {
    const targets = targetsOf(draft, draft.replaying ? ids.filter((id) => draft.find(id)) : ids);
    for (const target of targets) {
      const { id, name, mind, queue } = target;
      const atOnce = !queue.some(isPassingTime);
      if (!atOnce) checkQueue(target);
      const whole = readForm(system.regimen, { ...(mind.regimen as Values), ...given }, 'regimen');
      const fault = system.regimenFault?.(whole);
      if (fault) throw new Refusal('invalid', m('refusal.regimen', { name, fault }));
      const fields = Object.fromEntries(Object.keys(given).map((key) => [key, whole[key]]));
      enqueue(draft, id, {
        title: m('regimen.changing'),
        visibility: 'table',
        task: taskOf(changeRegimen, fields),
        atOnce,
      });
    }
    return targets;
  });
}

function changeRegimens(draft: TableDraft, regimens: Regimens): void {
  const targets = prescribe(draft, regimens);
  const [first, second] = targets;
  if (!first) throw noSuchCharacter('targets', regimens[0]?.targets[0] ?? '');
  const title = second
    ? m('party.regimen', { count: targets.length })
    : m('character.regimen', { name: first.name });
  draft.announce('table', title, idsOf(targets));
}

export const setRegimen: Handler<'regimen.set'> = (draft, command) => changeRegimens(draft, [command]);

export const setRegimens: Handler<'party.regimens'> = (draft, { regimens }) =>
  changeRegimens(draft, regimens);
