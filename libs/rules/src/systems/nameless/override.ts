import { Name } from '@brink/events';
import { z } from 'zod';
import { field, form, optional, type ValuesOf } from '../../api/form.ts';
import { Refusal } from '../../words/refusal.ts';
import { savageFields } from '../savage/types.ts';
import { newFracture } from './hindrances.ts';
import { m } from './messages.ts';
import {
  dropIdleRest,
  type Fracture,
  type Investigator,
  isInsane,
  type Mind,
  rankOf,
  RANKS,
  setFractures,
  type Sheet,
  shiftSanity,
} from './mind.ts';

const MOST_HINDRANCES = 200;

const hindranceList = z
  .array(z.strictObject({ id: Name, permanent: z.boolean().default(false) }))
  .max(MOST_HINDRANCES);

export const override = form({
  sanity: optional(field.die(m('die.sanity'), { hint: m('nameless.override.sanity.hint') }, RANKS)),
  rattled: optional(field.switch(m('nameless.rattled'))),
  hindrances: optional(field.undrawn(hindranceList)),
  bennies: optional(savageFields.bennies),
  wounds: optional(savageFields.wounds),
  fatigue: optional(savageFields.fatigue),
});

/** A hindrance that is held already keeps the rest that it has had. */
function fracturesFor(investigator: Investigator, hindrances: Mind['hindrances']): Fracture[] {
  const unclaimed = [...investigator.mind.fractures];
  return hindrances.map(({ id, permanent }) => {
    const index = unclaimed.findIndex((fracture) => fracture.id === id);
    const [held] = index < 0 ? [] : unclaimed.splice(index, 1);
    return held ? { ...held, permanent } : newFracture(investigator, id, { permanent, cause: null });
  });
}

export function setMind(
  investigator: Investigator,
  { hindrances, ...fields }: ValuesOf<typeof override>,
): void {
  const { mind, sheet } = investigator;
  if ((fields.sanity ?? 0) > sheet.sanity)
    throw new Refusal('invalid', m('nameless.fault.sanity', { field: 'mind.sanity', sides: sheet.sanity }));
  if (hindrances) setFractures(mind, fracturesFor(investigator, hindrances));
  Object.assign(mind, Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)));
  dropIdleRest(investigator);
}

/** Raising the attribute raises the die in play, and lost ranks stay lost. An edit never puts anyone out of play. */
export function sheetChanged(investigator: Investigator, previous: Sheet): void {
  const { mind, sheet } = investigator;
  if (!isInsane(mind))
    shiftSanity(
      investigator,
      Math.max(1 - rankOf(mind.sanity), rankOf(sheet.sanity) - rankOf(previous.sanity)),
    );
  if (sheet.bennies !== previous.bennies) mind.bennies = sheet.bennies;
  if (sheet.wounds !== previous.wounds) mind.wounds = sheet.wounds ?? 0;
}
