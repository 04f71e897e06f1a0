import type { Gauge, Values } from '@brink/events';
import type { CardRule, ConditionRule } from '../../api/system.ts';
import { DAY, describeSpan } from '../../words/time.ts';
import { bodilyConditions } from '../savage/body.ts';
import { SEVERITIES } from './hindrances.ts';
import { type Fracture, type Investigator, isInsane, type Mind, rankOf, ranksLost } from './mind.ts';
import { isResting, restToLift, restToRoll } from './recovery.ts';

/** Each rank is a span of the gauge, and hindrances wear into the top one, so that every failure shows. */
const GAUGE = { rank: 10, rattled: 1, minor: 2, major: 3 };
const WORDS = ['Steady', 'Troubled', 'Fractured', 'Unravelling', 'Insane'];

const dieName = (sides: number): string => (sides ? `d${sides}` : 'below d4');

const inDays = (seconds: number): string => describeSpan(Math.max(1, Math.ceil(seconds / DAY)) * DAY);

export function gauge({ mind, sheet }: Investigator): Gauge {
  const wear = mind.fractures.reduce(
    (sum, { severity }) => sum + GAUGE[severity],
    mind.rattled ? GAUGE.rattled : 0,
  );
  return {
    label: 'Sanity',
    value: Math.max(0, GAUGE.rank * rankOf(mind.sanity) - Math.min(wear, GAUGE.rank - 1)),
    max: GAUGE.rank * rankOf(sheet.sanity),
    text:
      isInsane(mind) || mind.sanity === sheet.sanity
        ? dieName(mind.sanity)
        : `${dieName(mind.sanity)} of d${sheet.sanity}`,
  };
}

function frayOf(investigator: Investigator): number {
  const { mind } = investigator;
  if (isInsane(mind)) return 4;
  const harm = mind.fractures.reduce((sum, { severity }) => sum + (severity === 'major' ? 2 : 1), 0);
  return Math.min(3, ranksLost(investigator) + harm);
}

/** The same hindrance held twice shows once, and lasts as long as the longer. */
function hindranceConditions(investigator: Investigator): ConditionRule[] {
  const longest = new Map<string, Fracture>();
  for (const fracture of investigator.mind.fractures) {
    const other = longest.get(fracture.id);
    if (!other || restToLift(investigator, fracture) > restToLift(investigator, other))
      longest.set(fracture.id, fracture);
  }
  return [...longest.values()].map((fracture) => {
    const { name, severity, effect, permanent, cause } = fracture;
    const lasting = permanent
      ? 'permanent'
      : `lifts after ${inDays(restToLift(investigator, fracture))} of rest`;
    return {
      label: name,
      tone: permanent ? 'dire' : 'bad',
      detail: `${SEVERITIES[severity]}, ${lasting}. ${effect}`.trim(),
      ...(cause && { keeperDetail: `Brought on by: ${cause}.` }),
      disorder: true,
    };
  });
}

function conditionsOf(investigator: Investigator): ConditionRule[] {
  const { mind } = investigator;
  const conditions: ConditionRule[] = [];
  if (isInsane(mind)) conditions.push({ label: 'Indefinitely insane', tone: 'dire', detail: 'Out of play.' });
  if (mind.rattled) conditions.push({ label: 'Rattled', tone: 'bad', detail: 'Until the scene ends.' });
  conditions.push(...hindranceConditions(investigator), ...bodilyConditions(mind));
  if (isResting(investigator))
    conditions.push({
      label: 'Resting',
      tone: 'good',
      ...(ranksLost(investigator) > 0 && { detail: `A Sanity roll in ${inDays(restToRoll(investigator))}.` }),
    });
  return conditions;
}

export function card(investigator: Investigator): CardRule {
  const { mind } = investigator;
  const fray = frayOf(investigator);
  const onlyRattled = fray === 0 && mind.rattled;
  return {
    word: onlyRattled ? 'Rattled' : (WORDS[fray] ?? 'Insane'),
    fray: onlyRattled ? 1 : fray,
    stats: [{ label: 'Bennies', value: String(mind.bennies) }],
    conditions: conditionsOf(investigator),
    timers: [],
  };
}

export function visibleMind({ sanity, rattled, hindrances, bennies, wounds, fatigue }: Mind): Values {
  return { sanity, rattled, hindrances, bennies, wounds, fatigue };
}
