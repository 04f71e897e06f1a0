import type { Values } from '@brink/events';
import { readForm } from '../../api/read-values.ts';
import type { Parts, Situation } from '../../api/steps.ts';
import type { Action } from '../../api/system.ts';
import { ENGLISH } from '../../words/language.ts';
import { Refusal } from '../../words/refusal.ts';
import { about, word } from '../../words/word.ts';
import { enqueue } from '../enqueue.ts';
import { takeAction, whyBarred } from '../openings.ts';
import { audienceOf } from '../secrets/audience.ts';
import { situationFor } from '../secrets/surroundings.ts';
import { taskOf } from '../turn.ts';
import { type Handler, keeperOnly, ownCharacter } from './handler.ts';
import { checkQueue } from './horrors.ts';

function readParams(action: Action<Parts>, situation: Situation<Parts>, given: Values = {}): Values {
  const params = readForm(action.params, { ...action.initial?.(situation), ...given }, 'params');
  for (const [key, options] of Object.entries(action.options?.(situation) ?? {})) {
    if ((params[key] ?? null) === null || options.some(({ id }) => id === params[key])) continue;
    throw new Refusal(
      'invalid',
      `params.${key}: must be one of ${options.map(({ id }) => id).join(', ') || 'none'}`,
    );
  }
  return params;
}

export const act: Handler<'character.act'> = (draft, command, { author }) => {
  const { system } = draft;
  const character = ownCharacter(draft, command.character, author);
  const action = system.actions.find(({ id }) => id === command.action);
  if (!action)
    throw new Refusal(
      'invalid',
      `action: "${command.action}" is not one of ${system.actions.map(({ id }) => id).join(', ')}`,
    );
  if (action.by === 'keeper') keeperOnly(author, `do that: ${word(action.label, ENGLISH)}`);
  const usual = action.visibility ?? 'table';
  const { visibility = usual, auto } = command;
  if (visibility !== usual) keeperOnly(author, "choose an action's visibility");
  if (character.retired) throw new Refusal('barred', `${character.name} has retired.`);

  // A player's refusal is judged on the minds that they have seen, or it would give hidden ones away.
  const situation = situationFor(
    draft.state,
    author.role === 'player' ? author : { role: 'keeper' },
    character,
  );
  const barred = whyBarred(system, action, situation);
  if (barred) throw new Refusal('barred', about(character.name, barred));
  const params = readParams(action, situation, command.params);
  const others = action.params.fields
    .filter(({ kind, key }) => kind === 'character' && params[key] && params[key] !== character.id)
    .map(({ key }) => draft.get(String(params[key]), `params.${key}`));
  const retired = others.find((other) => other.retired);
  const barredWith = retired ? `${retired.name} has retired.` : action.barredWith?.(situation, params);
  if (barredWith) throw new Refusal('barred', about(character.name, barredWith));
  checkQueue(character);

  const title = action.title ?? action.label;
  draft.announce(
    audienceOf(character, visibility),
    title,
    [character.id],
    action.disorder ? { disorder: true } : {},
  );
  const task = taskOf(takeAction, { action: action.id, params });
  enqueue(draft, character.id, {
    title,
    disorder: action.disorder,
    visibility,
    auto,
    task,
    with: others.map(({ id }) => id),
    atOnce: action.atOnce,
  });
};
