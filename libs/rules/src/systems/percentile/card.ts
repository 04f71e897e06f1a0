import type { CardRule, ConditionRule } from '../../api/system.ts';
import { describeSpan } from '../../words/time.ts';
import type { Insanity, Mind } from './edition.ts';
import { ceilingOf } from './insanity.ts';
import { scarCondition } from './scars.ts';
import { inTherapy, untilTherapy } from './therapy.ts';

/** A mind that began lower than this is measured against it, and so looks frayed from the start. */
const ORDINARY_SAN = 50;

/** By the share of starting SAN that is left. */
const COMPOSURE = [
  { share: 0.9, word: 'Composed', fray: 0 },
  { share: 0.7, word: 'Uneasy', fray: 1 },
  { share: 0.45, word: 'Fraying', fray: 2 },
];
const BRINK = { word: 'On the brink', fray: 3 };

const INSANE: Record<Insanity, { word: string; fray: number }> = {
  temporary: { word: 'Reeling', fray: 2 },
  indefinite: { word: 'Shattered', fray: 3 },
  permanent: { word: 'Lost', fray: 4 },
};

function asylum({ until }: Mind): ConditionRule {
  const wait = until === null ? 'The Keeper may release them.' : 'Release takes a year at the least.';
  return { label: 'Permanently insane', tone: 'dire', detail: `In an asylum. ${wait}` };
}

function therapy(mind: Mind): ConditionRule {
  return { label: 'In therapy', tone: 'good', detail: `Next roll in ${describeSpan(untilTherapy(mind))}.` };
}

function familiarity({ familiar }: Mind): ConditionRule {
  const tallies = familiar.map(({ creature, lost }) => `${creature}: ${lost} lost`);
  return { label: 'Getting used to it', tone: 'plain', only: 'keeper', detail: tallies.join('; ') };
}

export function passingInsanity({ insanity, until }: Mind, detail: string): ConditionRule {
  const label = insanity === 'temporary' ? 'Temporarily insane' : 'Indefinitely insane';
  return { label, tone: 'dire', detail, ...(until !== null && { until }) };
}

/** Adds what both editions show to an edition's own stats, conditions and timers. */
export function completeCard(
  mind: Mind,
  startingSan: number,
  { stats, conditions, timers }: Pick<CardRule, 'stats' | 'conditions' | 'timers'>,
): CardRule {
  const left = mind.san / Math.max(ORDINARY_SAN, startingSan);
  const composure = COMPOSURE.find(({ share }) => left >= share) ?? BRINK;
  const { word, fray } = mind.insanity ? INSANE[mind.insanity] : composure;

  if (mind.mythos)
    stats.push(
      { label: 'Mythos', value: `${mind.mythos}` },
      { label: 'Max SAN', value: `${ceilingOf(mind)}` },
    );
  if (mind.insanity === 'permanent') {
    conditions.unshift(asylum(mind));
    if (mind.until !== null) timers.push({ label: 'A year in the asylum', until: mind.until });
  }
  for (const scar of mind.scars) conditions.push(scarCondition(scar));
  if (inTherapy(mind)) conditions.push(therapy(mind));
  if (mind.familiar.length) conditions.push(familiarity(mind));
  return { word, fray: Math.max(fray, composure.fray), stats, conditions, timers };
}
