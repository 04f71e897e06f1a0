import { z } from 'zod';
import {
  field,
  type FieldRule,
  horrorName,
  optional,
  orNone,
  remembered,
  withDefault,
} from '../../api/form.ts';
import type { Situation } from '../../api/steps.ts';
import { Refusal } from '../../words/refusal.ts';
import type { Edition, Insanity, Mind, Percentile } from './edition.ts';
import { ceilingOf, MOST_SAN, setInsanity } from './insanity.ts';
import { m } from './messages.ts';

export const INSANITIES = [
  { id: 'temporary', label: m('coc.insanity.temporary') },
  { id: 'indefinite', label: m('coc.insanity.indefinite') },
  { id: 'permanent', label: m('coc.insanity.permanent') },
] as const;

export const powField = (min: number, max: number): FieldRule<number> =>
  field.integer(m('coc.sheet.pow'), min, max, { aliases: ['Power'] });
export const intField = (min: number, max: number): FieldRule<number> =>
  field.integer(m('coc.sheet.int'), min, max, { aliases: ['Intelligence'] });

export const SHEET_FIELDS = {
  san: optional(
    field.integer(m('san'), 0, MOST_SAN, {
      hint: m('coc.sheet.san.hint'),
      aliases: ['Sanity', 'Current SAN', 'Current Sanity', 'Sanity Points', 'Starting SAN'],
    }),
  ),
  mythos: withDefault(field.integer(m('coc.sheet.mythos'), 0, MOST_SAN, { aliases: ['Mythos', 'CM'] }), 0),
};

export const HORROR_FIELDS = {
  name: horrorName,
  loss: field.loss(m('san.loss'), { hint: m('coc.horror.loss.hint') }),
  creature: withDefault(
    field.switch(m('coc.horror.creature'), { hint: m('coc.horror.creature.hint') }),
    false,
  ),
  creatureName: optional(
    field.text(m('coc.horror.creature-name'), { hint: m('coc.horror.creature-name.hint') }),
  ),
  mythos: withDefault(field.switch(m('coc.horror.mythos'), { hint: m('coc.horror.mythos.hint') }), false),
  mythosGain: optional(
    field.integer(m('coc.horror.mythos-gain'), 0, MOST_SAN, { hint: m('coc.horror.mythos-gain.hint') }),
  ),
};

export const THERAPIST = withDefault(
  orNone(
    field.integer(m('coc.therapist'), 1, 100, { hint: m('coc.therapist.hint') }),
    m('coc.therapist.none'),
  ),
  null,
);

export const OVERRIDE_FIELDS = {
  san: optional(field.integer(m('san'), 0, MOST_SAN)),
  mythos: optional(field.integer(m('coc.sheet.mythos'), 0, MOST_SAN)),
  insanity: optional(orNone(field.choice(m('coc.insanity'), INSANITIES), m('coc.insanity.none'))),
};

export const MEMORY_FIELDS = {
  initiated: remembered(z.boolean()),
  familiar: remembered(z.array(z.object({ creature: z.string(), lost: z.int().min(0) }))),
};

export interface Override {
  san?: number;
  mythos?: number;
  insanity?: Insanity | null;
}

export function startingSan<P extends Percentile>(edition: Edition<P>, sheet: P['sheet']): number {
  return Math.min(sheet.san ?? sheet.pow * edition.characteristicScale, ceilingOf(sheet));
}

export function newMind<P extends Percentile>(edition: Edition<P>, sheet: P['sheet']): Omit<Mind, 'regimen'> {
  const san = startingSan(edition, sheet);
  return {
    san,
    mythos: sheet.mythos,
    insanity: san ? null : 'permanent',
    until: null,
    initiated: false,
    familiar: [],
    scars: [],
    therapyServed: 0,
  };
}

/** No SAN means permanent insanity, so whichever of the two the Keeper leaves out follows the other. */
export function overrideMind<P extends Percentile>(
  edition: Edition<P>,
  situation: Situation<P>,
  fields: Override,
): void {
  const { mind } = situation;
  const mythos = fields.mythos ?? mind.mythos;
  const ceiling = ceilingOf({ mythos });
  const freed = fields.insanity !== undefined && fields.insanity !== 'permanent';
  const san = fields.san ?? Math.min(ceiling, Math.max(mind.san, freed ? 1 : 0));
  if (san > ceiling)
    throw new Refusal('invalid', m('coc.override.over-ceiling', { field: 'mind.san', ceiling, mythos }));
  if (san === 0 && freed)
    throw new Refusal('invalid', m('coc.override.must-be-permanent', { field: 'mind.insanity' }));

  const implied = san === 0 ? 'permanent' : mind.san === 0 ? null : mind.insanity;
  mind.san = san;
  mind.mythos = mythos;
  setInsanity(edition, situation, fields.insanity === undefined ? implied : fields.insanity);
}

/** A corrected sheet keeps what play has done: SAN and Cthulhu Mythos move by as much as their starting values did. */
export function overrideForSheet<P extends Percentile>(
  edition: Edition<P>,
  { sheet, mind }: Situation<P>,
  previous: P['sheet'],
): Override {
  const within = (value: number, most: number): number => Math.max(0, Math.min(most, value));
  const mythos = within(mind.mythos + sheet.mythos - previous.mythos, MOST_SAN);
  const before = startingSan(edition, previous);
  // POW spent or won in play leaves SAN alone, so it only counts for a mind that is still as it began.
  const corrected = sheet.san !== previous.san || mind.san === before;
  const shift = corrected ? startingSan(edition, sheet) - before : 0;
  const san = within(mind.san + shift, ceilingOf({ mythos }));
  return san === mind.san ? { mythos } : { san, mythos };
}
