import type { Offer, TableState, Values } from '@brink/events';
import type { FieldSpec } from '../api/form.ts';
import type { SystemTypes } from '../api/steps.ts';
import type { Action } from '../api/system.ts';
import { m } from '../table/messages.ts';
import { whyBarred } from '../table/openings.ts';
import { characterIn, noSuchCharacter } from '../table/party.ts';
import { labelFor, type Lens, lensOf, type Reader, wordFor } from '../table/secrets/lens.ts';
import { situationFor } from '../table/secrets/surroundings.ts';
import type { StepTurn } from '../table/turn.ts';
import { userText } from '../words/catalogue.ts';
import { sentences } from '../words/phrases.ts';
import { Refusal } from '../words/refusal.ts';
import { fieldFor } from './fields.ts';

/** A number that a form starts from comes from the sheet or the mind. */
function withoutNumber(field: FieldSpec): FieldSpec {
  const { initial, ...rest } = field;
  return typeof initial === 'number' ? { ...rest, required: false } : field;
}

function offerOf(state: TableState, action: Action<SystemTypes>, situation: StepTurn, lens: Lens): Offer {
  const { name: who } = situation;
  let barred = whyBarred(situation.surroundings.system, action, situation);
  const initial: Values = Object.fromEntries(action.params.fields.map((field) => [field.key, field.initial]));
  Object.assign(initial, action.initial?.(situation));
  const options = action.options?.(situation) ?? {};

  const fields = action.params.fields.map((field): FieldSpec => {
    const drawn = { ...field, ...(initial[field.key] !== undefined && { initial: initial[field.key] }) };
    if (field.kind !== 'character')
      return options[field.key] ? { ...drawn, options: options[field.key] } : drawn;
    const judged = state.characters
      .filter(({ retired }) => !retired)
      .map(({ id, name }) => ({
        id,
        label: userText(name),
        why: action.barredWith?.(situation, { ...initial, [field.key]: id }),
      }));
    const allowed = judged.filter(({ why }) => !why).map(({ id, label }) => ({ id, label }));
    if (!allowed.length && field.required) {
      const reasons = new Map(judged.map(({ why }) => [JSON.stringify(why), why]));
      barred ??= sentences(...[...reasons.values()].slice(0, 3));
    }
    return { ...drawn, options: allowed };
  });

  const { id, by, visibility, atOnce, noRoll } = action;
  const hint = wordFor(lens, action.hint, who);
  return {
    id,
    label: labelFor(lens, action.label, who),
    ...(hint && { hint }),
    by,
    urgent: !barred && !!action.urgent?.(situation),
    barred: barred && labelFor(lens, barred, who, m('hidden.reason')),
    ...(visibility && { visibility }),
    ...((atOnce || noRoll) && { noRoll: true }),
    fields: fields.map((field) => fieldFor(lens.numbers ? field : withoutNumber(field), lens, who)),
  };
}

/** What this viewer can do for a character, judged on the minds that they have seen. */
export function offersFor(state: TableState, viewer: Reader, id: string): Offer[] {
  const character = characterIn(state, id);
  if (!character) throw noSuchCharacter('character', id);
  const lens = lensOf(viewer, character, state.settings);
  if (lens.level === 'table')
    throw new Refusal('forbidden', m('refusal.not-yours', { name: character.name }));
  if (character.retired) return [];
  const situation = situationFor(state, viewer, character);
  return situation.surroundings.system.actions
    .filter(
      (action) =>
        (action.by === 'player' || lens.level === 'keeper') && (action.applies?.(situation) ?? true),
    )
    .map((action) => offerOf(state, action, situation, lens));
}
