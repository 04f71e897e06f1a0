import type { Field, Offer, TableState, Values, Viewer } from '@brink/events';
import { Refusal } from '../words/refusal.ts';
import type { Parts } from '../api/steps.ts';
import type { Action } from '../api/system.ts';
import { whyBarred } from '../table/openings.ts';
import type { StepTurn } from '../table/turn.ts';
import { characterIn } from '../table/party.ts';
import { hasNumber, lensOf } from '../table/secrets/lens.ts';
import { situationFor } from '../table/secrets/surroundings.ts';

function offerOf(state: TableState, action: Action<Parts>, situation: StepTurn): Offer {
  let barred = whyBarred(situation.surroundings.system, action, situation);
  const initial: Values = Object.fromEntries(action.params.fields.map((field) => [field.key, field.initial]));
  Object.assign(initial, action.initial?.(situation));
  const options = action.options?.(situation) ?? {};

  const fields = action.params.fields.map((field): Field => {
    const drawn = { ...field, ...(initial[field.key] !== undefined && { initial: initial[field.key] }) };
    if (field.kind !== 'character')
      return options[field.key] ? { ...drawn, options: options[field.key] } : drawn;
    const judged = state.characters
      .filter(({ retired }) => !retired)
      .map(({ id, name }) => ({
        id,
        label: name,
        why: action.barredWith?.(situation, { ...initial, [field.key]: id }),
      }));
    const allowed = judged.filter(({ why }) => !why).map(({ id, label }) => ({ id, label }));
    if (!allowed.length && field.required)
      barred ??= [...new Set(judged.map(({ why }) => why))].slice(0, 3).join(' ');
    return { ...drawn, options: allowed };
  });

  const { id, label, hint, by, visibility, atOnce, noRoll } = action;
  return {
    id,
    label,
    ...(hint && { hint }),
    by,
    urgent: !barred && !!action.urgent?.(situation),
    barred,
    ...(visibility && { visibility }),
    ...((atOnce || noRoll) && { noRoll: true }),
    fields,
  };
}

/** The same offer with no number that comes from the sheet or the mind. */
function inWords(offer: Offer, name: string): Offer {
  const fields = offer.fields.map(({ initial, ...field }) =>
    typeof initial === 'number'
      ? { ...field, required: false }
      : { ...field, ...(initial !== undefined && { initial }) },
  );
  return {
    ...offer,
    fields,
    barred: offer.barred && hasNumber(offer.barred, name) ? 'The rules do not allow that now.' : offer.barred,
  };
}

/** What this viewer can do for a character, judged on the minds that they have seen. */
export function offersFor(state: TableState, viewer: Viewer, id: string): Offer[] {
  const character = characterIn(state, id);
  if (!character) throw new Refusal('not_found', `There is no character "${id}" at this table.`);
  const lens = lensOf(viewer, character, state.settings);
  if (lens.level === 'table') throw new Refusal('forbidden', `${character.name} is not your character.`);
  if (character.retired) return [];
  const situation = situationFor(state, viewer, character);
  return situation.surroundings.system.actions
    .filter(
      (action) =>
        (action.by === 'player' || lens.level === 'keeper') && (action.applies?.(situation) ?? true),
    )
    .map((action) => offerOf(state, action, situation))
    .map((offer) => (lens.numbers ? offer : inWords(offer, character.name)));
}
