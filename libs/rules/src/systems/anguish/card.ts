import type { Message, Values } from '@brink/events';
import type { CardRule, ConditionRule, GaugeRule } from '../../api/system.ts';
import { figure, sentences, signed } from '../../words/phrases.ts';
import { bennyStat } from '../savage/bennies.ts';
import { bodilyConditions } from '../savage/body.ts';
import { describeEffects } from './disorder-effects.ts';
import { DISORDERS } from './disorders.ts';
import { MOST_MADNESS } from './forms.ts';
import { m } from './messages.ts';
import {
  type Duration,
  DURATIONS,
  fullSanity,
  type Investigator,
  isLost,
  type Mind,
  type Ordeal,
  type Stack,
} from './mind.ts';
import { gravest } from './stacks.ts';
import { broughtOnBy, fateName } from './stored-names.ts';
import { charismaOf, paceOf } from './traits.ts';

/** The rules have no one number for a mind, so the gauge weighs all that burdens it. */
const GAUGE = { whole: 20, madness: 4, shaken: 2, sanityLost: 1 };
const MADNESS_WORDS = [
  m('anguish.word.steady'),
  m('anguish.word.unsettled'),
  m('anguish.word.fraying'),
  m('anguish.word.unhinged'),
];

const INSANITIES: Record<Duration, { label: Message; weight: number }> = {
  encounter: { label: m('anguish.insanity.encounter'), weight: 2 },
  'until-cured': { label: m('anguish.insanity.until-cured'), weight: 3 },
  indefinite: { label: m('anguish.insanity.indefinite'), weight: 5 },
};

const ORDEALS: Record<Ordeal, { word: Message; out: Message; detail: Message; weight: number }> = {
  terrified: {
    word: m('anguish.ordeal.terrified'),
    out: m('anguish.out.terrified'),
    detail: m('anguish.ordeal.terrified.detail'),
    weight: 4,
  },
  fugue: {
    word: m('anguish.ordeal.fugue'),
    out: m('anguish.out.fugue'),
    detail: m('anguish.ordeal.fugue.detail'),
    weight: 10,
  },
  brink: {
    word: m('anguish.ordeal.brink'),
    out: m('anguish.out.brink'),
    detail: m('anguish.ordeal.brink.detail'),
    weight: GAUGE.whole,
  },
};

const isGone = (mind: Mind): boolean => isLost(mind) || mind.ordeal === 'brink';

export function outOfPlay({ mind }: Investigator): Message | null {
  if (isLost(mind)) return m('anguish.out.lost');
  return mind.ordeal && ORDEALS[mind.ordeal].out;
}

export function gauge({ mind, sheet }: Investigator): GaugeRule {
  const insanity = gravest(mind.stacks);
  const burden =
    GAUGE.madness * mind.madness +
    GAUGE.shaken * Number(mind.shaken) +
    GAUGE.sanityLost * (fullSanity(sheet) - mind.sanity) +
    (insanity ? INSANITIES[insanity].weight : 0) +
    (mind.ordeal ? ORDEALS[mind.ordeal].weight : 0);
  return {
    label: m('madness'),
    value: isGone(mind) ? 0 : Math.max(1, GAUGE.whole - burden),
    max: GAUGE.whole,
    text: `${mind.madness}/${MOST_MADNESS}`,
  };
}

function wordFor(mind: Mind): Message {
  if (isLost(mind)) return m('anguish.word.lost');
  if (mind.ordeal) return ORDEALS[mind.ordeal].word;
  if (mind.unconscious) return m('unconscious');
  if (mind.insanity) return m('anguish.word.insane');
  return mind.shaken && mind.madness === 0
    ? m('shaken')
    : (MADNESS_WORDS[mind.madness] ?? m('anguish.word.unhinged'));
}

function frayOf(mind: Mind): number {
  if (isGone(mind)) return 4;
  if (mind.insanity || mind.ordeal === 'fugue') return 3;
  return Math.max(mind.madness, Number(mind.shaken));
}

/** That parts of a disorder end at different times shows that it has stacked, so those wordings carry the count. */
function lastingOf(held: readonly Stack[]): Message {
  const [encounter, untilCured, indefinite] = DURATIONS.map((each) =>
    held.some(({ lasts }) => lasts === each),
  );
  const stacks = held.length;
  if (encounter && untilCured && indefinite) return m('anguish.lasts.all', { stacks });
  if (encounter && untilCured) return m('anguish.lasts.encounter-until-cured', { stacks });
  if (encounter && indefinite) return m('anguish.lasts.encounter-indefinite', { stacks });
  if (untilCured && indefinite) return m('anguish.lasts.until-cured-indefinite', { stacks });
  return m(`anguish.lasts.${gravest(held) ?? 'indefinite'}`);
}

function disorderConditions(mind: Mind): ConditionRule[] {
  return mind.disorders.map(({ id, stacks }) => {
    const held = mind.stacks.filter((stack) => stack.id === id);
    const keeperDetail = broughtOnBy(held);
    return {
      label: DISORDERS[id].name,
      tone: 'bad',
      detail: sentences(
        stacks > 1 && m('anguish.stacks', { stacks }),
        describeEffects(mind, id),
        lastingOf(held),
      ),
      ...(keeperDetail && { keeperDetail }),
      disorder: true,
    };
  });
}

function conditionsOf(mind: Mind): ConditionRule[] {
  if (isLost(mind)) return [{ label: m('anguish.lost'), tone: 'dire', detail: m('anguish.lost.detail') }];
  const conditions: ConditionRule[] = [];
  const insanity = gravest(mind.stacks);
  if (mind.ordeal) {
    const { word, detail } = ORDEALS[mind.ordeal];
    const fate = mind.fate ? m('anguish.fate', { fate: fateName(mind.fate) }) : null;
    conditions.push({ label: word, tone: 'dire', detail: sentences(fate, detail) });
  }
  if (mind.unconscious)
    conditions.push({
      label: m('unconscious'),
      tone: 'dire',
      detail: m('anguish.unconscious.detail'),
      ...(mind.wakesAt !== null && { until: mind.wakesAt }),
    });
  if (insanity)
    conditions.push({
      label: INSANITIES[insanity].label,
      tone: 'dire',
      detail: m(`anguish.lasts.${insanity}`),
    });
  if (mind.shaken)
    conditions.push({
      label: m('shaken'),
      tone: 'bad',
      detail: m('anguish.shaken.detail'),
    });
  const fatigueEnds = mind.nightmares.length === mind.fatigue ? mind.nightmares.at(-1) : undefined;
  conditions.push(...disorderConditions(mind), ...bodilyConditions(mind, fatigueEnds));
  if (mind.druggedNights > 0)
    conditions.push({
      label: m('anguish.draughts'),
      tone: 'plain',
      detail: m('anguish.draughts.detail', { nights: mind.druggedNights }),
      only: 'owner',
    });
  return conditions;
}

function timersOf(mind: Mind): CardRule['timers'] {
  if (isGone(mind)) return [];
  const timers = [
    {
      label: m('anguish.timer.treatable'),
      until: mind.untreatableUntil === null ? mind.treatableUntil.at(-1) : null,
    },
    { label: m('anguish.timer.untreatable'), until: mind.untreatableUntil },
    { label: m('anguish.timer.busy'), until: mind.busyUntil },
    { label: m('anguish.timer.sleepless'), until: mind.sleeplessUntil },
    { label: m('anguish.timer.recuperation'), until: mind.recuperatesAt },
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
      { label: m('anguish.sanity'), value: figure(mind.sanity) },
      ...(sheet.wildCard ? [bennyStat(mind)] : []),
      { label: m('anguish.pace'), value: figure(paceOf(investigator)) },
      { label: m('cause.charisma'), value: figure(charisma ? signed(charisma) : 0) },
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
