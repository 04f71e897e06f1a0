import { parseDice } from '../../dice/notation.ts';
import type { Edition } from '../percentile/edition.ts';
import { insanityLength } from '../percentile/insanity.ts';
import { MONTHS, ROUNDS } from '../percentile/rolls.ts';
import { countLoss, isFifthGone } from './hour.ts';
import { m } from './messages.ts';
import { pickMark, pickReaction, pickSymptom } from './symptoms.ts';
import type { Coc6 } from './types.ts';

const THERAPY_SETBACK_FROM = 96;

const rounds = insanityLength('temporary', parseDice('1D10+4'), ROUNDS);
const months = insanityLength('indefinite', parseDice('1D6'), MONTHS);

export const ONSET_STEPS = [rounds, months, pickReaction, pickSymptom, pickMark];

export const CLASSIC: Edition<Coc6> = {
  characteristicScale: 5,
  insight: { label: m('idea.roll'), against: m('idea') },
  setbackFrom: () => THERAPY_SETBACK_FROM,

  countLoss,
  isFifthGone,
  restartCount(mind) {
    mind.hour = [];
  },

  lengths: { temporary: rounds, indefinite: months },
  onset(turn, insanity) {
    turn.mind.reaction = null;
    turn.next(insanity === 'temporary' ? pickReaction : pickSymptom, null);
    turn.next(insanity === 'temporary' ? rounds : months, null);
  },
  recovered(turn, from) {
    if (from === 'temporary') turn.next(pickMark, null);
  },
  clearInsanity(mind) {
    mind.reaction = null;
    mind.symptom = null;
  },
};
