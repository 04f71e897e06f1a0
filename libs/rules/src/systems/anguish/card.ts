import type { Gauge, Values } from '@brink/events';
import type { CardRule, ConditionRule } from '../../api/system.ts';
import { count, signed } from '../../words/legacy.ts';
import { bodilyConditions } from '../savage/body.ts';
import { describeEffects } from './disorder-effects.ts';
import { DISORDERS } from './disorders.ts';
import { MOST_MADNESS } from './forms.ts';
import {
  type Duration,
  DURATIONS,
  fullSanity,
  type Investigator,
  isLost,
  type Mind,
  type Ordeal,
} from './mind.ts';
import { gravest, LASTING } from './stacks.ts';
import { charismaOf, paceOf } from './traits.ts';

/** The rules have no one number for a mind, so the gauge weighs all that burdens it. */
const GAUGE = { whole: 20, madness: 4, shaken: 2, sanityLost: 1 };
const MADNESS_WORDS = ['Steady', 'Unsettled', 'Fraying', 'Unhinged'];

const INSANITIES: Record<Duration, { label: string; weight: number }> = {
  encounter: { label: 'Passing Insanity', weight: 2 },
  'until-cured': { label: 'Lingering Insanity', weight: 3 },
  indefinite: { label: 'Indefinite Insanity', weight: 5 },
};

const ORDEALS: Record<Ordeal, { word: string; out: string; detail: string; weight: number }> = {
  terrified: {
    word: 'Terrified',
    out: 'is out for the scene',
    detail: 'Out of play until the scene ends, then makes a Spirit roll.',
    weight: 4,
  },
  fugue: {
    word: 'In a fugue',
    out: 'is in a fugue',
    detail: 'Incapacitated until treatment or recuperation succeeds.',
    weight: 10,
  },
  brink: {
    word: 'Over the brink',
    out: 'is over the brink',
    detail: 'Only long-term care can help.',
    weight: GAUGE.whole,
  },
};

const isGone = (mind: Mind): boolean => isLost(mind) || mind.ordeal === 'brink';

export function outOfPlay({ mind }: Investigator): string | null {
  if (isLost(mind)) return 'has lost their mind for good';
  return mind.ordeal && ORDEALS[mind.ordeal].out;
}

export function gauge({ mind, sheet }: Investigator): Gauge {
  const insanity = gravest(mind.stacks);
  const burden =
    GAUGE.madness * mind.madness +
    GAUGE.shaken * Number(mind.shaken) +
    GAUGE.sanityLost * (fullSanity(sheet) - mind.sanity) +
    (insanity ? INSANITIES[insanity].weight : 0) +
    (mind.ordeal ? ORDEALS[mind.ordeal].weight : 0);
  return {
    label: 'Madness',
    value: isGone(mind) ? 0 : Math.max(1, GAUGE.whole - burden),
    max: GAUGE.whole,
    text: `${mind.madness}/${MOST_MADNESS}`,
  };
}

function wordFor(mind: Mind): string {
  if (isLost(mind)) return 'Lost';
  if (mind.ordeal) return ORDEALS[mind.ordeal].word;
  if (mind.unconscious) return 'Unconscious';
  if (mind.insanity) return 'Insane';
  return mind.shaken && mind.madness === 0 ? 'Shaken' : (MADNESS_WORDS[mind.madness] ?? 'Unhinged');
}

function frayOf(mind: Mind): number {
  if (isGone(mind)) return 4;
  if (mind.insanity || mind.ordeal === 'fugue') return 3;
  return Math.max(mind.madness, Number(mind.shaken));
}

function disorderConditions(mind: Mind): ConditionRule[] {
  return mind.disorders.map(({ id, stacks }) => {
    const held = mind.stacks.filter((stack) => stack.id === id);
    const causes = [...new Set(held.flatMap(({ cause }) => cause ?? []))];
    const lasting = DURATIONS.filter((duration) => held.some(({ lasts }) => lasts === duration))
      .map((duration) => LASTING[duration])
      .join(', and in part ');
    return {
      label: DISORDERS[id].name,
      tone: 'bad',
      detail: `${stacks > 1 ? `${stacks} stacks. ` : ''}${describeEffects(mind, id)}. Lasts ${lasting}.`,
      ...(causes.length > 0 && { keeperDetail: `Brought on by: ${causes.join('; ')}.` }),
      disorder: true,
    };
  });
}

function conditionsOf(mind: Mind): ConditionRule[] {
  if (isLost(mind)) return [{ label: 'Lost for good', tone: 'dire', detail: 'No Sanity is left.' }];
  const conditions: ConditionRule[] = [];
  const insanity = gravest(mind.stacks);
  if (mind.ordeal) {
    const { word, detail } = ORDEALS[mind.ordeal];
    conditions.push({ label: word, tone: 'dire', detail: mind.fate ? `${mind.fate}. ${detail}` : detail });
  }
  if (mind.unconscious)
    conditions.push({
      label: 'Unconscious',
      tone: 'dire',
      detail: 'A Healing roll brings them round.',
      ...(mind.wakesAt !== null && { until: mind.wakesAt }),
    });
  if (insanity)
    conditions.push({
      label: INSANITIES[insanity].label,
      tone: 'dire',
      detail: `Lasts ${LASTING[insanity]}.`,
    });
  if (mind.shaken)
    conditions.push({
      label: 'Shaken',
      tone: 'bad',
      detail: 'To end it: pass a Spirit roll, spend a benny, or wait for the next scene.',
    });
  const fatigueEnds = mind.nightmares.length === mind.fatigue ? mind.nightmares.at(-1) : undefined;
  conditions.push(...disorderConditions(mind), ...bodilyConditions(mind, fatigueEnds));
  if (mind.druggedNights > 0)
    conditions.push({
      label: 'Sleeping draughts',
      tone: 'plain',
      detail: `Taken on ${count(mind.druggedNights, 'night')}, at the risk of addiction.`,
      only: 'owner',
    });
  return conditions;
}

function timersOf(mind: Mind): CardRule['timers'] {
  if (isGone(mind)) return [];
  const timers = [
    { label: 'Treatment window', until: mind.untreatableUntil === null ? mind.treatableUntil.at(-1) : null },
    { label: 'Treatment barred', until: mind.untreatableUntil },
    { label: 'Busy with treatment', until: mind.busyUntil },
    { label: 'Cannot sleep', until: mind.sleeplessUntil },
    { label: 'Next recuperation', until: mind.recuperatesAt },
  ];
  return timers.flatMap(({ label, until }) => (typeof until === 'number' ? [{ label, until }] : []));
}

export function card(investigator: Investigator): CardRule {
  const { mind, sheet } = investigator;
  const charisma = charismaOf(investigator);
  return {
    word: wordFor(mind),
    fray: frayOf(mind),
    stats: [
      { label: 'Sanity', value: String(mind.sanity) },
      ...(sheet.wildCard ? [{ label: 'Bennies', value: String(mind.bennies) }] : []),
      { label: 'Pace', value: String(paceOf(investigator)) },
      { label: 'Charisma', value: charisma ? signed(charisma) : '0' },
    ],
    conditions: conditionsOf(mind),
    timers: timersOf(mind),
    minor: !sheet.wildCard,
  };
}

export function visibleMind(mind: Mind): Values {
  const { sanity, madness, shaken, insanity, disorders, bennies, wounds, fatigue, unconscious, ordeal } =
    mind;
  return { sanity, madness, shaken, insanity, disorders, bennies, wounds, fatigue, unconscious, ordeal };
}
