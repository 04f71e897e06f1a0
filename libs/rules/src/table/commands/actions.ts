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
import { narrower } from '../secrets/audience.ts';
import { lensOf, seenThrough } from '../secrets/lens.ts';
import { situationFor } from '../secrets/surroundings.ts';
import { upToDate, upToDateAfterQueue } from '../secrets/veil.ts';
import { taskOf } from '../turn.ts';
import {
  announceTo,
  type Deciding,
  type Handler,
  idsOf,
  keeperOnly,
  ownCharacter,
  targetsOf,
} from './handler.ts';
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

/** What follows from a secret is as secret, its title too, unless the Keeper says who is to see it. */
function secrecyOf(
  character: Character,
  action: Action<SystemTypes>,
  request: Request,
  { author, ignoresVeils }: Deciding,
): Pick<Opening, 'visibility' | 'automatic'> {
  const asked = request.visibility ?? action.visibility ?? 'table';
  if (ignoresVeils || (request.visibility && author.role === 'keeper')) return { visibility: asked };
  const informed = action.atOnce ? upToDate(character) : upToDateAfterQueue(character);
  // A player knows what they did, so it plays on the mind that they see, while the Keeper has the true one.
  if (informed === 'keeper' && author.role === 'player')
    return { visibility: narrower(asked, 'private'), automatic: true };
  return { visibility: narrower(asked, informed) };
}

/** Refuses, or gives the opening of the character's chain. */
function openingFor(
  draft: TableDraft,
  character: Character,
  action: Action<SystemTypes>,
  request: Request,
  deciding: Deciding,
): Opening {
  const { author } = deciding;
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
    ...secrecyOf(character, action, request, deciding),
    auto: request.auto,
    task: taskOf(takeAction, { action: action.id, params }),
    with: idsOf(others),
    atOnce: action.atOnce,
  };
}

function takeFor(draft: TableDraft, characters: Character[], request: Request, deciding: Deciding): void {
  const action = findAction(draft, request, deciding.author);
  const takers = new Map<Character, Opening>();
  for (const character of characters) {
    try {
      takers.set(character, openingFor(draft, character, action, request, deciding));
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
  for (const [taker, { visibility, title }] of takers) announceTo(draft, [taker], visibility, title);
  for (const [{ id }, opening] of takers) enqueue(draft, id, opening);
}

export const act: Handler<'character.act'> = (draft, command, deciding) =>
  takeFor(draft, [ownCharacter(draft, command.character, deciding.author)], command, deciding);

export const actForEach: Handler<'party.act'> = (draft, command, deciding) =>
  takeFor(draft, targetsOf(draft, command.targets), command, deciding);
