import type { Gauge } from '@brink/events';
import type { Situation } from '../../api/steps.ts';
import type { CardRule, ConditionRule } from '../../api/system.ts';
import { describeSpan } from '../../words/time.ts';
import { signed } from '../../words/legacy.ts';
import { effectOf } from './madness.ts';
import { type Madness, nameOf, type Stark, type StarkMind } from './parts.ts';
import { isMending, untilMended } from './points.ts';
import { BREAKDOWN_KINDS } from './tables.ts';

/** Few last as long as this without a breakdown, so the gauge is empty here. */
const GAUGE_POINTS = 10;

/** By the fewest Insanity Points that give it. */
const COMPOSURE = [
  { from: 6, word: 'On the brink', fray: 3 },
  { from: 3, word: 'Haunted', fray: 2 },
  { from: 1, word: 'Troubled', fray: 1 },
];
const CLEAR = { word: 'Clear-headed', fray: 0 };
const SCARRED = { word: 'Scarred', fray: 1 };
const BROKEN = { word: 'Breaking down', fray: 3 };

export const gauge = ({ mind }: Situation<Stark>): Gauge => ({
  label: 'Insanity',
  value: Math.max(0, GAUGE_POINTS - mind.points),
  max: GAUGE_POINTS,
  text: `${mind.points}`,
});

function breakdownConditions({ breakdown }: StarkMind): ConditionRule[] {
  const kind = BREAKDOWN_KINDS.find(({ id }) => id === breakdown);
  if (!kind) return [];
  return [
    {
      label: 'Breakdown',
      tone: 'dire',
      detail: "It lasts until friends, sleep or the scene's end bring calm.",
    },
    { label: kind.name, tone: 'bad', detail: kind.effect, disorder: true },
  ];
}

function madnessCondition(madness: Madness, { handMood }: StarkMind): ConditionRule {
  const mood = madness.id === 'alien-hand' && handMood ? ` (${handMood.toLowerCase()})` : '';
  const detail = effectOf(madness) ?? 'The Keeper says what it does.';
  return { label: `${nameOf(madness)}${mood}`, tone: 'bad', detail, disorder: true };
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
      label: 'At peace',
      tone: 'good',
      detail: `A point lifts in ${describeSpan(untilMended(mind))}.`,
    });
  const stats = [
    { label: 'Wisdom', value: signed(sheet.wisdom) },
    { label: 'Save', value: `${sheet.save}+` },
  ];
  return { word, fray, stats, conditions, timers: [] };
}
