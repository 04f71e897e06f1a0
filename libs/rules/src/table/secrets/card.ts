import type { Card, Condition, Message, Values } from '@brink/events';
import type { ConditionRule } from '../../api/system.ts';
import { sentences } from '../../words/phrases.ts';
import { StepTurn, type Subject, type Surroundings } from '../turn.ts';
import { labelFor, type Lens, UNNAMED, wordFor } from './lens.ts';

function isShown({ only }: ConditionRule, { level }: Lens): boolean {
  return !only || level === 'keeper' || (only === 'owner' && level === 'private');
}

function conditionFor(rule: ConditionRule, lens: Lens, name: string): Condition {
  const { tone, until } = rule;
  if (rule.disorder && !lens.disorders) return { label: labelFor(lens, UNNAMED, name), tone };
  const keeper = lens.level === 'keeper';
  const detail = wordFor(
    lens,
    keeper && rule.keeperDetail ? sentences(rule.detail, rule.keeperDetail) : rule.detail,
    name,
  );
  const condition: Condition = { label: labelFor(lens, rule.label, name), tone };
  if (detail) condition.detail = detail;
  if (until !== undefined) condition.until = until;
  // Telling a player that something is secret would give a delusion away.
  if (keeper && rule.only) condition.secret = true;
  return condition;
}

export function cardFor(surroundings: Surroundings, subject: Subject, lens: Lens): Card {
  const { system } = surroundings;
  const situation = new StepTurn(surroundings, subject, 0);
  const { word, fray, stats, timers, conditions, minor } = system.card(situation);
  const label = (message: Message): string => labelFor(lens, message, subject.name);
  const gauge = lens.numbers && system.gauge(situation);
  return {
    gauge: gauge ? { label: label(gauge.label), value: gauge.value, max: gauge.max, text: gauge.text } : null,
    word: label(word),
    fray,
    stats: lens.numbers ? stats.map((stat) => ({ label: label(stat.label), value: label(stat.value) })) : [],
    conditions: conditions
      .filter((rule) => isShown(rule, lens))
      .map((rule) => conditionFor(rule, lens, subject.name)),
    timers: lens.numbers ? timers.map((timer) => ({ label: label(timer.label), until: timer.until })) : [],
    out: system.outOfPlay(situation) !== null,
    minor: !!minor,
  };
}

export function mindFor({ system }: Surroundings, mind: Values, lens: Lens): Values {
  if (lens.level === 'keeper') return mind;
  return lens.numbers && lens.disorders ? system.visibleMind(mind as StepTurn['mind']) : {};
}
