import { Refusal } from '../../words/refusal.ts';
import { z } from 'zod';
import { field, horrorName, optional, orNone, remembered, withDefault } from '../../api/form.ts';
import type { Situation } from '../../api/steps.ts';
import type { Edition, Insanity, Mind, Percentile } from './edition.ts';
import { ceilingOf, MOST_SAN, setInsanity } from './insanity.ts';

export const INSANITIES = [
  { id: 'temporary', label: 'Temporary insanity' },
  { id: 'indefinite', label: 'Indefinite insanity' },
  { id: 'permanent', label: 'Permanent insanity' },
] as const;

export const POW = { aliases: ['Power'] };
export const INT = { aliases: ['Intelligence'] };

export const SHEET_FIELDS = {
  san: optional(
    field.integer('SAN', 0, MOST_SAN, {
      hint: 'As they join the table. Left out, it comes from POW.',
      aliases: ['Sanity', 'Current SAN', 'Current Sanity', 'Sanity Points', 'Starting SAN'],
    }),
  ),
  mythos: withDefault(field.integer('Cthulhu Mythos', 0, MOST_SAN, { aliases: ['Mythos', 'CM'] }), 0),
};

export const HORROR_FIELDS = {
  name: horrorName,
  loss: field.loss('Sanity loss', { hint: 'Such as 0/1D6. A lone 1D4 is lost with no roll.' }),
  creature: withDefault(field.switch('A creature', { hint: 'One can get used to its kind.' }), false),
  mythos: withDefault(
    field.switch('Of the Mythos', { hint: 'Insanity from it teaches Cthulhu Mythos.' }),
    false,
  ),
  mythosGain: optional(
    field.integer('Mythos gained', 0, MOST_SAN, { hint: 'What a tome teaches its reader.' }),
  ),
};

export const THERAPIST = withDefault(
  orNone(field.integer("Therapist's Psychoanalysis", 1, 100, { hint: 'One roll each month.' }), 'No therapy'),
  null,
);

export const OVERRIDE_FIELDS = {
  san: optional(field.integer('SAN', 0, MOST_SAN)),
  mythos: optional(field.integer('Cthulhu Mythos', 0, MOST_SAN)),
  insanity: optional(orNone(field.choice('Insanity', INSANITIES), 'Sane')),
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
  { mind, now }: Situation<P>,
  fields: Override,
): void {
  const mythos = fields.mythos ?? mind.mythos;
  const ceiling = ceilingOf({ mythos });
  const freed = fields.insanity !== undefined && fields.insanity !== 'permanent';
  const san = fields.san ?? Math.min(ceiling, Math.max(mind.san, freed ? 1 : 0));
  if (san > ceiling)
    throw new Refusal('invalid', `mind.san: can be at most ${ceiling} with Cthulhu Mythos at ${mythos}`);
  if (san === 0 && freed) throw new Refusal('invalid', 'mind.insanity: must be permanent while SAN is 0');

  const implied = san === 0 ? 'permanent' : mind.san === 0 ? null : mind.insanity;
  mind.san = san;
  mind.mythos = mythos;
  setInsanity(edition, mind, fields.insanity === undefined ? implied : fields.insanity, now);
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
