import type { Author, Character, CommandOf, Message, Values, Viewer } from '@brink/events';
import { readForm } from '../../api/read-values.ts';
import type { Situation, SystemTypes } from '../../api/steps.ts';
import type { Action } from '../../api/system.ts';
import { titleOf } from '../../format/messages.ts';
import { Refusal } from '../../words/refusal.ts';
import { about } from '../../words/word.ts';
import type { TableDraft } from '../draft.ts';
import { enqueue, type Opening } from '../enqueue.ts';
import { m } from '../messages.ts';
import { takeAction, whyBarred } from '../openings.ts';
import { lensOf, seenThrough } from '../secrets/lens.ts';
import { situationFor } from '../secrets/surroundings.ts';
import { taskOf } from '../turn.ts';
import { announceTo, type Handler, idsOf, keeperOnly, ownCharacter, targetsOf } from './handler.ts';
import { checkQueue } from './horrors.ts';

type Request = Omit<CommandOf<'character.act'>, 'type' | 'character'>;

function readParams(
  action: Action<SystemTypes>,
  situation: Situation<SystemTypes>,
  given: Values = {},
): Values {
  const params = readForm(action.params, { ...action.initial?.(situation), ...given }, 'params');
  for (const [key, options] of Object.entries(action.options?.(situation) ?? {})) {
    if ((params[key] ?? null) === null || options.some(({ id }) => id === params[key])) continue;
    const known = options.map(({ id }) => id).join(', ');
    throw new Refusal(
      'invalid',
      m('refusal.one-of', { field: `params.${key}`, count: options.length, known }),
    );
  }
  return params;
}

function findAction({ system }: TableDraft, request: Request, author: Author): Action<SystemTypes> {
  const action = system.actions.find(({ id }) => id === request.action);
  if (!action) {
    const known = system.actions.map(({ id }) => id).join(', ');
    throw new Refusal('invalid', m('refusal.action', { id: request.action, known }));
  }
  if (action.by === 'keeper') keeperOnly(author, m('refusal.keeper.action', { action: action.label }));
  if (request.visibility && request.visibility !== (action.visibility ?? 'table'))
    keeperOnly(author, m('refusal.keeper.visibility'));
  return action;
}

/** Refuses, or gives the opening of the character's chain. */
function openingFor(
  draft: TableDraft,
  character: Character,
  action: Action<SystemTypes>,
  request: Request,
  author: Author,
): Opening {
  // A player's refusal is judged on the minds that they have seen, and shows no more than their card.
  const viewer: Viewer = author.role === 'player' ? author : { role: 'keeper' };
  const refuseIf = (reason: Message | null | undefined): void => {
    if (!reason) return;
    const seen = seenThrough(lensOf(viewer, character, draft.fields.settings), reason);
    throw new Refusal('barred', about(character.name, seen ?? m('hidden.reason')));
  };
  const situation = situationFor(draft.state, viewer, character);
  refuseIf(character.retired ? m('character.has-retired') : whyBarred(draft.system, action, situation));
  const params = readParams(action, situation, request.params);
  const others = action.params.fields
    .filter(({ kind, key }) => kind === 'character' && params[key] && params[key] !== character.id)
    .map(({ key }) => draft.get(String(params[key]), `params.${key}`));
  const retired = others.find((other) => other.retired);
  refuseIf(
    retired ? about(retired.name, m('character.has-retired')) : action.barredWith?.(situation, params),
  );
  checkQueue(character);
  return {
    title: titleOf(action.title ?? action.label, action.disorder),
    visibility: request.visibility ?? action.visibility ?? 'table',
    auto: request.auto,
    task: taskOf(takeAction, { action: action.id, params }),
    with: idsOf(others),
    atOnce: action.atOnce,
  };
}

function takeFor(draft: TableDraft, characters: Character[], request: Request, author: Author): void {
  const action = findAction(draft, request, author);
  const takers = new Map<Character, Opening>();
  for (const character of characters) {
    try {
      takers.set(character, openingFor(draft, character, action, request, author));
    } catch (error) {
      // In undo it goes ahead for those who could still have taken it.
      if (
        !(error instanceof Refusal) ||
        !draft.replaying ||
        (!takers.size && character === characters.at(-1))
      )
        throw error;
    }
  }
  const [first] = takers.values();
  if (first) announceTo(draft, [...takers.keys()], first.visibility, first.title);
  for (const [{ id }, opening] of takers) enqueue(draft, id, opening);
}

export const act: Handler<'character.act'> = (draft, command, { author }) =>
  takeFor(draft, [ownCharacter(draft, command.character, author)], command, author);

export const actForEach: Handler<'party.act'> = (draft, command, { author }) =>
  takeFor(draft, targetsOf(draft, command.targets), command, author);
