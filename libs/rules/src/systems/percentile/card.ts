import type { Message } from '@brink/events';
import type { CardRule, ConditionRule } from '../../api/system.ts';
import { eachOf, figure } from '../../words/phrases.ts';
import { UNNAMED_CREATURE } from './creatures.ts';
import type { Insanity, Mind } from './edition.ts';
import { ceilingOf } from './insanity.ts';
import { m } from './messages.ts';
import { scarCondition } from './scars.ts';
import { inTherapy, untilTherapy } from './therapy.ts';

/** A mind that began lower than this is measured against it, and so looks frayed from the start. */
const ORDINARY_SAN = 50;

/** By the share of starting SAN that is left. */
const COMPOSURE = [
  { share: 0.9, word: m('coc.word.composed'), fray: 0 },
  { share: 0.7, word: m('coc.word.uneasy'), fray: 1 },
  { share: 0.45, word: m('coc.word.fraying'), fray: 2 },
];
const BRINK = { word: m('coc.word.brink'), fray: 3 };

const INSANE: Record<Insanity, { word: Message; fray: number }> = {
  temporary: { word: m('coc.word.reeling'), fray: 2 },
  indefinite: { word: m('coc.word.shattered'), fray: 3 },
  permanent: { word: m('coc.word.lost'), fray: 4 },
};

function asylum({ until }: Mind): ConditionRule {
  const detail = m(until === null ? 'coc.card.asylum.releasable' : 'coc.card.asylum.waiting');
  return { label: m('coc.card.permanent'), tone: 'dire', detail };
}

function therapy(mind: Mind): ConditionRule {
  return {
    label: m('coc.card.therapy'),
    tone: 'good',
    detail: m('coc.card.next-roll', { wait: untilTherapy(mind) }),
  };
}

function familiarity({ familiar }: Mind): ConditionRule {
  const tallies = familiar.map(({ creature, lost }) =>
    creature === UNNAMED_CREATURE
      ? m('coc.card.familiar.unnamed', { lost })
      : m('coc.card.familiar.tally', { creature, lost }),
  );
  return { label: m('coc.card.familiar'), tone: 'plain', only: 'keeper', detail: eachOf(tallies) };
}

export function passingInsanity({ insanity, until }: Mind, detail: Message): ConditionRule {
  const label = insanity === 'temporary' ? m('coc.card.temporary') : m('coc.card.indefinite');
  return { label, tone: 'dire', detail, ...(until !== null && { until }) };
}

/** Adds what both editions show to an edition's own stats, conditions and timers. */
export function completeCard(
  mind: Mind,
  startingSan: number,
  { stats, conditions, timers }: Pick<CardRule, 'stats' | 'conditions' | 'timers'>,
): CardRule {
  const left = mind.san / Math.max(ORDINARY_SAN, startingSan);
  const composure = COMPOSURE.find(({ share }) => left >= share) ?? BRINK;
  const { word, fray } = mind.insanity ? INSANE[mind.insanity] : composure;

  if (mind.mythos)
    stats.push(
      { label: m('coc.card.mythos'), value: figure(mind.mythos) },
      { label: m('coc.card.max-san'), value: figure(ceilingOf(mind)) },
    );
  if (mind.insanity === 'permanent') {
    conditions.unshift(asylum(mind));
    if (mind.until !== null) timers.push({ label: m('coc.card.asylum.year'), until: mind.until });
  }
  for (const scar of mind.scars) conditions.push(scarCondition(scar));
  if (inTherapy(mind)) conditions.push(therapy(mind));
  if (mind.familiar.length) conditions.push(familiarity(mind));
  return { word, fray: Math.max(fray, composure.fray), stats, conditions, timers };
}
