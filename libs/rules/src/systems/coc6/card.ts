import type { Situation } from '../../api/steps.ts';
import type { CardRule, ConditionRule } from '../../api/system.ts';
import { figure } from '../../words/phrases.ts';
import { completeCard, passingInsanity } from '../percentile/card.ts';
import { startingSan } from '../percentile/mind.ts';
import { CLASSIC } from './edition.ts';
import { hourOf } from './hour.ts';
import { m } from './messages.ts';
import { COURSES, reactionName, symptomName } from './symptoms.ts';
import type { Coc6, Coc6Mind } from './types.ts';

function conditionsOf(mind: Coc6Mind): ConditionRule[] {
  const { insanity, reaction, symptom } = mind;
  if (insanity === 'temporary')
    return [passingInsanity(mind, reaction ? reactionName(reaction) : m('coc6.card.temporary'))];
  if (insanity !== 'indefinite') return [];
  const insane = passingInsanity(mind, m('coc6.card.indefinite'));
  if (!symptom) return [insane];
  const { name, course } = symptom;
  return [
    insane,
    { label: symptomName(name), tone: 'bad', disorder: true, ...(course && { detail: COURSES[course] }) },
  ];
}

export function card({ mind, sheet }: Situation<Coc6>): CardRule {
  const { lost, limit, until } = hourOf(mind);
  const inPlay = mind.insanity !== 'permanent';
  return completeCard(mind, startingSan(CLASSIC, sheet), {
    stats: inPlay ? [{ label: m('coc6.card.lost'), value: figure(`${lost} / ${limit}`) }] : [],
    conditions: conditionsOf(mind),
    timers: inPlay && until !== null ? [{ label: m('coc6.card.oldest-loss'), until }] : [],
  });
}
