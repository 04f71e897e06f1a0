import type { Card, Condition, Values } from '@brink/events';
import type { ConditionRule } from '../../api/system.ts';
import { StepTurn, type Subject, type Surroundings } from '../turn.ts';
import { hasNumber, type Lens, UNNAMED } from './lens.ts';

function isShown({ only }: ConditionRule, { level }: Lens): boolean {
  return !only || level === 'keeper' || (only === 'owner' && level === 'private');
}

function conditionFor(rule: ConditionRule, lens: Lens, name: string): Condition {
  const { label, tone, until } = rule;
  if (rule.disorder && !lens.disorders) return { label: UNNAMED, tone };
  const keeper = lens.level === 'keeper';
  const detail =
    keeper && rule.keeperDetail ? [rule.detail, rule.keeperDetail].filter(Boolean).join(' ') : rule.detail;
  const condition: Condition = { label, tone };
  if (detail && (lens.numbers || !hasNumber(detail, name))) condition.detail = detail;
  if (until !== undefined) condition.until = until;
  // Telling a player that something is secret would give a delusion away.
  if (keeper && rule.only) condition.secret = true;
  return condition;
}

export function cardFor(surroundings: Surroundings, subject: Subject, lens: Lens): Card {
  const { system } = surroundings;
  const situation = new StepTurn(surroundings, subject, 0);
  const { word, fray, stats, timers, conditions, minor } = system.card(situation);
  return {
    gauge: lens.numbers ? system.gauge(situation) : null,
    word,
    fray,
    stats: lens.numbers ? stats : [],
    conditions: conditions
      .filter((rule) => isShown(rule, lens))
      .map((rule) => conditionFor(rule, lens, subject.name)),
    timers: lens.numbers ? timers : [],
    out: system.outOfPlay(situation) !== null,
    minor: !!minor,
  };
}

export function mindFor({ system }: Surroundings, mind: Values, lens: Lens): Values {
  if (lens.level === 'keeper') return mind;
  return lens.numbers && lens.disorders ? system.visibleMind(mind as StepTurn['mind']) : {};
}
