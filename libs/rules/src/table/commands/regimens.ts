import type { Character, CommandOf, Values } from '@brink/events';
import { readForm } from '../../api/read-values.ts';
import { Refusal } from '../../words/refusal.ts';
import type { TableDraft } from '../draft.ts';
import { enqueue } from '../enqueue.ts';
import { m } from '../messages.ts';
import { changeRegimen } from '../openings.ts';
import { noSuchCharacter } from '../party.ts';
import { taskOf } from '../turn.ts';
import { type Handler, idsOf, targetsOf } from './handler.ts';

type Regimens = CommandOf<'party.regimens'>['regimens'];

/** Returns whom it was for. `atOnce` goes ahead of their open prompts. */
export function prescribe(draft: TableDraft, regimens: Regimens, atOnce: boolean): Character[] {
  const { system } = draft;
  const named = regimens.flatMap(({ targets }) => [...new Set(targets)]);
  if (new Set(named).size < named.length) throw new Refusal('invalid', m('refusal.named-twice'));
  return regimens.flatMap(({ targets: ids, regimen: given }) => {
    const targets = targetsOf(draft, draft.replaying ? ids.filter((id) => draft.find(id)) : ids);
    for (const { id, name, mind } of targets) {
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
  const targets = prescribe(draft, regimens, true);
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
