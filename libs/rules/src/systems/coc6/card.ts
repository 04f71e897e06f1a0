import type { Situation } from '../../api/steps.ts';
import type { CardRule, ConditionRule } from '../../api/system.ts';
import { completeCard, passingInsanity } from '../percentile/card.ts';
import { startingSan } from '../percentile/mind.ts';
import { CLASSIC } from './edition.ts';
import { hourOf } from './hour.ts';
import type { Coc6, Coc6Mind } from './parts.ts';
import { COURSES } from './symptoms.ts';

function conditionsOf(mind: Coc6Mind): ConditionRule[] {
  const { insanity, reaction, symptom } = mind;
  if (insanity === 'temporary') return [passingInsanity(mind, reaction ?? 'The Keeper says how it shows.')];
  if (insanity !== 'indefinite') return [];
  const insane = passingInsanity(mind, 'It will take months to lift.');
  if (!symptom) return [insane];
  const { name, course } = symptom;
  return [insane, { label: name, tone: 'bad', disorder: true, ...(course && { detail: COURSES[course] }) }];
}

export function card({ mind, sheet }: Situation<Coc6>): CardRule {
  const { lost, limit, until } = hourOf(mind);
  const inPlay = mind.insanity !== 'permanent';
  return completeCard(mind, startingSan(CLASSIC, sheet), {
    stats: inPlay ? [{ label: 'Lost this hour', value: `${lost} / ${limit}` }] : [],
    conditions: conditionsOf(mind),
    timers: inPlay && until !== null ? [{ label: "The hour's oldest loss", until }] : [],
  });
}
