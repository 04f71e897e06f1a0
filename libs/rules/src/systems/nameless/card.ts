import type { Values } from '@brink/events';
import { horrorTitle } from '../../api/form.ts';
import type { CardRule, ConditionRule, GaugeRule } from '../../api/system.ts';
import { sentences } from '../../words/phrases.ts';
import { DAY } from '../../words/time.ts';
import { bennyStat } from '../savage/bennies.ts';
import { bodilyConditions } from '../savage/body.ts';
import { effectOf, nameOf } from './insanity-table.ts';
import { m } from './messages.ts';
import { type Fracture, type Investigator, isInsane, type Mind, rankOf, ranksLost } from './mind.ts';
import { isResting, restToLift, restToRoll } from './recovery.ts';

/** Each rank is a span of the gauge, and hindrances wear into the top one, so that every failure shows. */
const GAUGE = { rank: 10, rattled: 1, minor: 2, major: 3 };
const WORDS = [
  m('nameless.word.steady'),
  m('nameless.word.troubled'),
  m('nameless.word.fractured'),
  m('nameless.word.unravelling'),
  m('nameless.word.insane'),
];

const dieName = (sides: number): string => (sides ? `d${sides}` : '<d4');

const wholeDays = (seconds: number): number => Math.max(1, Math.ceil(seconds / DAY)) * DAY;

export function gauge({ mind, sheet }: Investigator): GaugeRule {
  const wear = mind.fractures.reduce(
    (sum, { severity }) => sum + GAUGE[severity],
    mind.rattled ? GAUGE.rattled : 0,
  );
  return {
    label: m('die.sanity'),
    value: Math.max(0, GAUGE.rank * rankOf(mind.sanity) - Math.min(wear, GAUGE.rank - 1)),
    max: GAUGE.rank * rankOf(sheet.sanity),
    text:
      isInsane(mind) || mind.sanity === sheet.sanity
        ? dieName(mind.sanity)
        : `${dieName(mind.sanity)}/d${sheet.sanity}`,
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
    const { severity, permanent, cause } = fracture;
    const lasting = permanent
      ? m('nameless.lasts.permanent', { severity })
      : m('nameless.lasts.rest', { severity, rest: wholeDays(restToLift(investigator, fracture)) });
    return {
      label: nameOf(fracture),
      tone: permanent ? 'dire' : 'bad',
      detail: sentences(lasting, effectOf(fracture)),
      ...(cause && { keeperDetail: m('nameless.cause', { cause: horrorTitle(cause) }) }),
      disorder: true,
    };
  });
}

function conditionsOf(investigator: Investigator): ConditionRule[] {
  const { mind } = investigator;
  const conditions: ConditionRule[] = [];
  if (isInsane(mind))
    conditions.push({ label: m('nameless.insane'), tone: 'dire', detail: m('nameless.insane.detail') });
  if (mind.rattled)
    conditions.push({ label: m('nameless.rattled'), tone: 'bad', detail: m('nameless.rattled.detail') });
  conditions.push(...hindranceConditions(investigator), ...bodilyConditions(mind));
  if (isResting(investigator))
    conditions.push({
      label: m('nameless.resting'),
      tone: 'good',
      ...(ranksLost(investigator) > 0 && {
        detail: m('nameless.next-roll', { rest: wholeDays(restToRoll(investigator)) }),
      }),
    });
  return conditions;
}

export function card(investigator: Investigator): CardRule {
  const { mind } = investigator;
  const fray = frayOf(investigator);
  const onlyRattled = fray === 0 && mind.rattled;
  return {
    word: onlyRattled ? m('nameless.rattled') : (WORDS[fray] ?? m('nameless.word.insane')),
    fray: onlyRattled ? 1 : fray,
    stats: [bennyStat(mind)],
    conditions: conditionsOf(investigator),
    timers: [],
  };
}

export function visibleMind({ sanity, rattled, hindrances, bennies, wounds, fatigue }: Mind): Values {
  return { sanity, rattled, hindrances, bennies, wounds, fatigue };
}
