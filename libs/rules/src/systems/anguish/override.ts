import type { Message } from '@brink/events';
import { dequal } from 'dequal/lite';
import { z } from 'zod';
import { checked, field, form, optional, orNone, remembered, type ValuesOf } from '../../api/form.ts';
import { Refusal } from '../../words/refusal.ts';
import { savageFields } from '../savage/types.ts';
import { applyCircumstances, circumstanceFields } from './circumstances.ts';
import { DURATION_OPTIONS } from './disorder-actions.ts';
import { DISORDER_OPTIONS } from './disorders.ts';
import { madnessField, MOST_MADNESS } from './forms.ts';
import { endsWithMadness, setMadness, TREATMENT_WINDOW } from './madness.ts';
import { m } from './messages.ts';
import {
  type Duration,
  DURATIONS,
  fullSanity,
  type Investigator,
  isLost,
  type Mind,
  type Sheet,
} from './mind.ts';
import { fitNightmaresToFatigue } from './night-terrors.ts';
import { addStack, gravest, removeStacks, summarize } from './stacks.ts';

const GREATEST_SANITY = 8;
const MOST_STACKS = 99;

const disorderId = z.enum(DISORDER_OPTIONS.map(({ id }) => id));

const disorderList = z.array(
  z.strictObject({
    id: disorderId,
    stacks: z.int().min(1).max(MOST_STACKS).default(1),
  }),
);

export const override = form({
  sanity: optional(
    field.integer(m('anguish.sanity'), 0, GREATEST_SANITY, { hint: m('anguish.override.sanity.hint') }),
  ),
  madness: optional(madnessField),
  shaken: optional(field.switch(m('shaken'))),
  insanity: optional(
    orNone(
      field.choice(m('anguish.override.insanity'), [
        ...DURATION_OPTIONS,
        { id: 'lost', label: m('anguish.lost') },
      ]),
      m('anguish.override.sane'),
    ),
  ),
  disorders: optional(
    checked(field.undrawn(disorderList), (list) =>
      new Set(list.map(({ id }) => id)).size < list.length ? m('anguish.fault.repeated') : null,
    ),
  ),
  bennies: optional(savageFields.bennies),
  wounds: optional(savageFields.wounds),
  fatigue: optional(savageFields.fatigue),
  unconscious: optional(field.switch(m('unconscious'))),
  treatable: optional(
    field.integer(m('anguish.override.treatable'), 0, MOST_MADNESS, {
      hint: m('anguish.override.treatable.hint'),
    }),
  ),
  druggedNights: optional(field.integer(m('anguish.override.drugged'), 0, 9999)),
  ordeal: optional(
    orNone(
      field.choice(m('anguish.override.ordeal'), [
        { id: 'terrified', label: m('anguish.override.terrified') },
        { id: 'fugue', label: m('anguish.ordeal.fugue') },
        { id: 'brink', label: m('anguish.ordeal.brink') },
      ]),
      m('anguish.override.in-play'),
    ),
  ),
  ...circumstanceFields,
});

const heldStack = z.object({
  id: disorderId.nullable(),
  lasts: z.enum(DURATIONS),
  cause: z.string().nullable(),
  subject: z.int(),
  object: z.string().nullable(),
});

/** Which fears there are, how deep each runs, and which are at hand. */
export const memory = form({
  stacks: remembered(z.array(heldStack)),
  fearsPresent: remembered(z.array(z.int())),
});

type Fields = ValuesOf<typeof override>;

function refuse(key: keyof Fields, fault: Message): never {
  throw new Refusal('invalid', m('anguish.fault', { field: `mind.${key}`, fault }));
}

function refuseOutOfRange({ sheet, mind }: Investigator, fields: Fields): void {
  if ((fields.sanity ?? 0) > fullSanity(sheet))
    refuse('sanity', m('anguish.fault.sanity', { most: fullSanity(sheet), sides: sheet.spirit }));
  if (fields.bennies && !sheet.wildCard) refuse('bennies', m('anguish.fault.bennies'));
  if (fields.ordeal && sheet.wildCard) refuse('ordeal', m('anguish.fault.ordeal'));
  if ((fields.treatable ?? 0) > (fields.madness ?? mind.madness))
    refuse('treatable', m('anguish.fault.treatable'));
  if (fields.insanity === null && fields.disorders?.length) refuse('disorders', m('anguish.fault.disorders'));
}

/** A mind is lost exactly when its Sanity is 0, so whichever of the two is changed carries the other with it. */
function sanityAfter(mind: Mind, { sanity = mind.sanity, insanity }: Fields): number {
  if (insanity === undefined || (insanity === 'lost') === (sanity === 0)) return sanity;
  if (sanity === mind.sanity) return insanity === 'lost' ? 0 : 1;
  if (insanity === mind.insanity) return sanity;
  return refuse('insanity', m('anguish.fault.insanity'));
}

function setDisorders(mind: Mind, disorders: Mind['disorders'], lasts: Duration): void {
  const earlier = mind.stacks;
  mind.stacks = [];
  for (const { id, stacks } of disorders) {
    const kept = earlier.filter((stack) => stack.id === id).slice(0, stacks);
    mind.stacks.push(...kept);
    for (let held = kept.length; held < stacks; held++) addStack(mind, id, lasts, null);
  }
}

function setGravest(mind: Mind, duration: Duration): void {
  for (const stack of mind.stacks)
    if (DURATIONS.indexOf(stack.lasts) > DURATIONS.indexOf(duration)) stack.lasts = duration;
  const latest = mind.stacks.at(-1) ?? addStack(mind, null, duration, null);
  if (gravest(mind.stacks) !== duration) latest.lasts = duration;
}

function setInsanity(mind: Mind, { insanity, disorders }: Fields): void {
  const duration = insanity === 'lost' ? undefined : insanity;
  const restated = insanity === mind.insanity && dequal(disorders, mind.disorders);
  if (restated && duration !== null) return summarize(mind);
  if (disorders) setDisorders(mind, disorders, duration ?? gravest(mind.stacks) ?? 'indefinite');
  if (duration) setGravest(mind, duration);
  if (duration === null) Object.assign(mind, { stacks: [], unconscious: false });
  summarize(mind);
}

/** With the last level go the insanities that last only as long as madness does. */
function overrideMadness({ mind, now }: Investigator, madness: number): void {
  if (madness === 0 && mind.madness > 0) removeStacks(mind, endsWithMadness);
  setMadness(mind, madness, now);
}

function setOrdeal({ mind, now }: Investigator, ordeal: Mind['ordeal']): void {
  mind.ordeal = ordeal;
  if (ordeal !== 'brink') mind.fate = null;
  // It is madness that puts an Extra out.
  setMadness(mind, Math.max(mind.madness, ordeal ? 1 : 0), now);
}

export function setMind(investigator: Investigator, fields: Fields): void {
  const { mind, now } = investigator;
  refuseOutOfRange(investigator, fields);
  const { ordeal = mind.ordeal, madness = mind.madness } = fields;
  const ordealChanged = ordeal !== mind.ordeal;
  mind.sanity = sanityAfter(mind, fields);
  if (fields.insanity || fields.disorders) setMadness(mind, madness, now);
  else overrideMadness(investigator, madness);
  setInsanity(mind, fields);
  if (ordealChanged) setOrdeal(investigator, ordeal);
  if (fields.treatable !== undefined)
    mind.treatableUntil = Array(fields.treatable).fill(now + TREATMENT_WINDOW);
  mind.shaken = fields.shaken ?? mind.shaken;
  mind.bennies = fields.bennies ?? mind.bennies;
  mind.wounds = fields.wounds ?? mind.wounds;
  mind.fatigue = fields.fatigue ?? mind.fatigue;
  mind.druggedNights = fields.druggedNights ?? mind.druggedNights;
  mind.unconscious = fields.unconscious ?? mind.unconscious;
  if (!mind.unconscious) mind.wakesAt = null;
  fitNightmaresToFatigue(mind);
  applyCircumstances(mind, fields);
}

/** Permanent losses stay lost, but an edit to the sheet never takes the last point. */
export function sheetChanged(investigator: Investigator, previous: Sheet): void {
  const { mind, sheet } = investigator;
  if (!isLost(mind)) mind.sanity = Math.max(1, mind.sanity + fullSanity(sheet) - fullSanity(previous));
  if (sheet.bennies !== previous.bennies || sheet.wildCard !== previous.wildCard)
    mind.bennies = sheet.wildCard ? sheet.bennies : 0;
  if (sheet.wounds !== previous.wounds) mind.wounds = sheet.wounds ?? 0;
  if (sheet.shaken !== previous.shaken) mind.shaken = sheet.shaken ?? false;
  if (sheet.madness !== previous.madness) overrideMadness(investigator, sheet.madness ?? 0);
  if (sheet.wildCard && mind.ordeal) setOrdeal(investigator, null);
}
