import type { Situation } from '../../api/steps.ts';
import type { CardRule, ConditionRule } from '../../api/system.ts';
import { figure } from '../../words/phrases.ts';
import { completeCard, passingInsanity } from '../percentile/card.ts';
import { isPassing } from '../percentile/insanity.ts';
import { m as shared } from '../percentile/messages.ts';
import { startingSan } from '../percentile/mind.ts';
import { boutKind } from './bout-tables.ts';
import { delusionParams } from './delusions.ts';
import { dailyLimit, isHardened, SEVENTH } from './edition.ts';
import { m } from './messages.ts';
import { CARE, careOf, untilRecovery } from './recovery.ts';
import type { Bout, Coc7 } from './types.ts';

/** The kind is a condition of its own, so that a screen that names no disorders still shows the bout. */
function boutConditions({ summary, kind, until }: Bout): ConditionRule[] {
  const bout: ConditionRule = {
    label: m('bout.table'),
    tone: 'dire',
    detail: m('coc7.card.bout'),
    ...(until !== null && { until }),
  };
  const entry = boutKind(summary, kind);
  return entry ? [bout, { label: entry.name, tone: 'bad', detail: entry.story, disorder: true }] : [bout];
}

export function card(situation: Situation<Coc7>): CardRule {
  const { mind, sheet } = situation;
  const conditions = mind.bout ? boutConditions(mind.bout) : [];
  if (isPassing(mind))
    conditions.push(
      passingInsanity(
        mind,
        m(mind.insanity === 'temporary' ? 'coc7.card.temporary' : 'coc7.card.indefinite'),
      ),
    );
  for (const delusion of mind.delusions)
    conditions.push({
      label: m('coc7.card.delusion'),
      tone: 'bad',
      only: 'keeper',
      detail: m('coc7.card.delusion.detail', delusionParams(delusion)),
    });

  const care = careOf(mind);
  if (care) {
    const wait = untilRecovery(mind);
    conditions.push({
      label: CARE[care].label,
      tone: 'good',
      detail: mind.careForfeit
        ? m('coc7.card.refusing-help', { wait })
        : shared('coc.card.next-roll', { wait }),
    });
  }
  const inPlay = mind.insanity !== 'permanent';
  if (inPlay && mind.regimen.resting) conditions.push({ label: m('coc7.card.resting'), tone: 'good' });
  if (inPlay && isHardened(situation))
    conditions.push({ label: m('coc7.hardened'), tone: 'plain', detail: m('coc7.card.hardened') });

  const stats = inPlay
    ? [{ label: m('coc7.card.lost'), value: figure(`${mind.lostToday} / ${dailyLimit(situation)}`) }]
    : [];
  return completeCard(mind, startingSan(SEVENTH, sheet), { stats, conditions, timers: [] });
}
