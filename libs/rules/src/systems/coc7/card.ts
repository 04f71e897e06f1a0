import type { Situation } from '../../api/steps.ts';
import type { CardRule, ConditionRule } from '../../api/system.ts';
import { describeSpan } from '../../words/time.ts';
import { completeCard, passingInsanity } from '../percentile/card.ts';
import { isPassing } from '../percentile/insanity.ts';
import { startingSan } from '../percentile/mind.ts';
import { boutKind } from './bout-tables.ts';
import { describeDelusion } from './delusions.ts';
import { dailyLimit, isHardened, SEVENTH } from './edition.ts';
import type { Bout, Coc7 } from './parts.ts';
import { CARE, careOf, untilRecovery } from './recovery.ts';

/** The kind is a condition of its own, so that a screen that names no disorders still shows the bout. */
function boutConditions({ summary, kind, until }: Bout, name: string): ConditionRule[] {
  const bout: ConditionRule = {
    label: 'Bout of madness',
    tone: 'dire',
    detail: 'The Keeper is in control, and no Sanity can be lost.',
    ...(until !== null && { until }),
  };
  const entry = boutKind(summary, kind);
  return entry
    ? [bout, { label: entry.name, tone: 'bad', detail: `${name} ${entry.story}`, disorder: true }]
    : [bout];
}

export function card(situation: Situation<Coc7>): CardRule {
  const { mind, sheet, name } = situation;
  const conditions = mind.bout ? boutConditions(mind.bout, name) : [];
  if (isPassing(mind)) {
    const end =
      mind.insanity === 'temporary' ? "A safe night's rest ends it." : 'Months of care may cure it.';
    conditions.push(passingInsanity(mind, `Any loss brings another bout. ${end}`));
  }
  for (const delusion of mind.delusions)
    conditions.push({ label: 'Delusion', tone: 'bad', only: 'keeper', detail: describeDelusion(delusion) });

  const care = careOf(mind);
  if (care) {
    const next = mind.careForfeit ? 'Refusing help for' : 'Next roll in';
    conditions.push({
      label: CARE[care].label,
      tone: 'good',
      detail: `${next} ${describeSpan(untilRecovery(mind))}.`,
    });
  }
  const inPlay = mind.insanity !== 'permanent';
  if (inPlay && mind.regimen.resting) conditions.push({ label: 'Resting', tone: 'good' });
  if (inPlay && isHardened(situation))
    conditions.push({ label: 'Mythos-hardened', tone: 'plain', detail: 'Every loss is halved.' });

  const stats = inPlay
    ? [{ label: 'Lost today', value: `${mind.lostToday} / ${dailyLimit(situation)}` }]
    : [];
  return completeCard(mind, startingSan(SEVENTH, sheet), { stats, conditions, timers: [] });
}
