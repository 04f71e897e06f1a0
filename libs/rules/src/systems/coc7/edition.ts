import type { Situation, Turn } from '../../api/steps.ts';
import { parseDice } from '../../dice/notation.ts';
import type { Edition } from '../percentile/edition.ts';
import { insanityLength } from '../percentile/insanity.ts';
import { lossesIn } from '../percentile/loss.ts';
import { HOURS } from '../percentile/rolls.ts';
import { startBout } from './bout.ts';
import { involuntaryAction } from './involuntary-action.ts';
import { m } from './messages.ts';
import type { Coc7 } from './types.ts';

const fumbleFrom = (skill: number): number => (skill < 50 ? 96 : 100);

/** The day's losses that bring indefinite insanity. */
export function dailyLimit({ mind, houseRules }: Situation<Coc7>): number {
  const round = houseRules.roundFifthDown ? Math.floor : Math.ceil;
  return Math.max(1, round(mind.dayStartSan / 5));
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
  shifted: harden,

  countLoss(turn, lost) {
    turn.mind.lostToday += lost;
    return turn.mind.lostToday >= dailyLimit(turn);
  },
  restartCount(mind) {
    mind.dayStartSan = mind.san;
    mind.lostToday = 0;
  },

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
