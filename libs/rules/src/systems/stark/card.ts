import type { Situation } from '../../api/steps.ts';
import type { CardRule, ConditionRule, GaugeRule } from '../../api/system.ts';
import { figure, signed } from '../../words/phrases.ts';
import { effectOf } from './madness.ts';
import { m } from './messages.ts';
import { isMending, untilMended } from './points.ts';
import { BREAKDOWN_KINDS } from './tables.ts';
import { type Madness, nameOf, type Stark, type StarkMind } from './types.ts';

/** Few last as long as this without a breakdown, so the gauge is empty here. */
const GAUGE_POINTS = 10;

/** By the fewest Insanity Points that give it. */
const COMPOSURE = [
  { from: 6, word: m('stark.word.brink'), fray: 3 },
  { from: 3, word: m('stark.word.haunted'), fray: 2 },
  { from: 1, word: m('stark.word.troubled'), fray: 1 },
];
const CLEAR = { word: m('stark.word.clear'), fray: 0 };
const SCARRED = { word: m('stark.word.scarred'), fray: 1 };
const BROKEN = { word: m('stark.word.broken'), fray: 3 };

export const gauge = ({ mind }: Situation<Stark>): GaugeRule => ({
  label: m('stark.gauge'),
  value: Math.max(0, GAUGE_POINTS - mind.points),
  max: GAUGE_POINTS,
  text: `${mind.points}`,
});

function breakdownConditions({ breakdown }: StarkMind): ConditionRule[] {
  const kind = BREAKDOWN_KINDS.find(({ id }) => id === breakdown);
  if (!kind) return [];
  return [
    {
      label: m('breakdown'),
      tone: 'dire',
      detail: m('stark.card.breakdown'),
    },
    { label: kind.name, tone: 'bad', detail: kind.effect, disorder: true },
  ];
}

function madnessCondition(madness: Madness, { handMood }: StarkMind): ConditionRule {
  const name = nameOf(madness);
  const label =
    madness.id === 'alien-hand' && handMood ? m('stark.card.hand', { madness: name, mood: handMood }) : name;
  const detail = effectOf(madness) ?? m('stark.card.written');
  return { label, tone: 'bad', detail, disorder: true };
}

export function card({ mind, sheet }: Situation<Stark>): CardRule {
  const calm = mind.madnesses.length ? SCARRED : CLEAR;
  const { word, fray } = mind.breakdown
    ? BROKEN
    : (COMPOSURE.find(({ from }) => mind.points >= from) ?? calm);
  const conditions = [
    ...breakdownConditions(mind),
    ...mind.madnesses.map((held) => madnessCondition(held, mind)),
  ];
  if (isMending(mind))
    conditions.push({
      label: m('stark.at-peace'),
      tone: 'good',
      detail: m('stark.card.mending', { wait: untilMended(mind) }),
    });
  const stats = [
    { label: m('d20.wisdom'), value: figure(signed(sheet.wisdom)) },
    { label: m('save.target'), value: figure(`${sheet.save}+`) },
  ];
  return { word, fray, stats, conditions, timers: [] };
}
