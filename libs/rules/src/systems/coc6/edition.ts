import { parseDice } from '../../dice/notation.ts';
import { MONTH, ROUND } from '../../words/time.ts';
import type { Edition } from '../percentile/edition.ts';
import { insanityLength } from '../percentile/insanity.ts';
import { countLoss } from './hour.ts';
import type { Coc6 } from './parts.ts';
import { pickMark, pickReaction, pickSymptom } from './symptoms.ts';

const THERAPY_SETBACK_FROM = 96;

const rounds = insanityLength('temporary', parseDice('1D10+4'), { name: 'Rounds', seconds: ROUND });
const months = insanityLength('indefinite', parseDice('1D6'), { name: 'Months', seconds: MONTH });

export const ONSET_STEPS = [rounds, months, pickReaction, pickSymptom, pickMark];

export const CLASSIC: Edition<Coc6> = {
  characteristicScale: 5,
  insightName: 'Idea',
  setbackFrom: () => THERAPY_SETBACK_FROM,

  countLoss,
  restartCount(mind) {
    mind.hour = [];
  },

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
