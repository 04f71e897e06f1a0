import type { Situation, Turn } from '../../api/steps.ts';
import { parseDice } from '../../dice/notation.ts';
import type { Edition } from '../percentile/edition.ts';
import { insanityLength } from '../percentile/insanity.ts';
import { lossesIn } from '../percentile/loss.ts';
import { HOURS } from '../percentile/rolls.ts';
import { startBout } from './bout.ts';
import { involuntaryAction } from './involuntary-action.ts';
import { m } from './messages.ts';
import type { Coc7, Coc7Mind } from './types.ts';

const fumbleFrom = (skill: number): number => (skill < 50 ? 96 : 100);

/** Until the day's first loss, the SAN that it began with is the SAN of the moment. */
export function followSan(mind: Coc7Mind): void {
  if (!mind.lostToday) mind.dayStartSan = mind.san;
}

/** The day's losses that bring indefinite insanity. */
export function dailyLimit({ mind, houseRules }: Situation<Coc7>): number {
  const round = houseRules.roundFifthDown ? Math.floor : Math.ceil;
  return Math.max(1, round((mind.lostToday ? mind.dayStartSan : mind.san) / 5));
}

export const isHardened = ({ mind, houseRules }: Situation<Coc7>): boolean =>
  houseRules.mythosHardened && mind.hardened;

/** Recorded with or without the house rule, so that a table can take it up in mid-campaign. */
function harden(turn: Turn<Coc7>): void {
  const { mind } = turn;
  if (mind.hardened || mind.mythos <= mind.san) return;
  mind.hardened = true;
  if (isHardened(turn) && mind.san > 0) turn.say(m('mythos.hardened'));
}

export const temporaryHours = insanityLength('temporary', parseDice('1D10'), HOURS);

export const SEVENTH: Edition<Coc7> = {
  characteristicScale: 1,
  insight: { label: m('int.roll'), against: m('int') },
  fumbleFrom,
  setbackFrom: fumbleFrom,

  bonusDice(turn, { bonusDice = 0 }) {
    if (turn.houseRules.bonusDice || !bonusDice) return bonusDice;
    turn.say(m('bonus-dice.ignored'), { only: 'keeper' });
    return 0;
  },
  failedCheck: (turn) => turn.next(involuntaryAction, null),
  immunity: ({ mind }) => mind.bout && m('loss.blocked'),

  soften(turn, amount) {
    if (!amount || !isHardened(turn)) return amount;
    const halved = Math.floor(amount / 2);
    turn.say(m('loss.halved', { from: amount, to: halved }));
    return halved;
  },
  shifted(turn) {
    followSan(turn.mind);
    harden(turn);
  },

  countLoss({ mind }, lost) {
    followSan(mind);
    mind.lostToday += lost;
  },
  isFifthGone: (situation) => situation.mind.lostToday >= dailyLimit(situation),
  restartCount(mind) {
    mind.dayStartSan = mind.san;
    mind.lostToday = 0;
  },

  lengths: { temporary: temporaryHours },
  onset(turn, insanity) {
    if (insanity === 'temporary') turn.next(temporaryHours, null);
    startBout(turn);
  },
  relapse: startBout,
  clearInsanity(mind) {
    mind.bout = null;
    mind.delusions = [];
    mind.rested = 0;
    mind.careServed = 0;
    mind.careForfeit = false;
  },
};

export const losses = lossesIn(SEVENTH);
