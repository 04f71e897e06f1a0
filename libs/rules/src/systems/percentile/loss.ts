import type { Message } from '@brink/events';
import type { RollStep, Turn } from '../../api/steps.ts';
import { greatest } from '../../dice/amount.ts';
import type { Dice } from '../../dice/notation.ts';
import { capForCreature, tallyCreature } from './creatures.ts';
import { type Cause, type Edition, type Percentile, TRAUMA } from './edition.ts';
import { goInsane } from './insanity.ts';
import { m } from './messages.ts';
import { amountRoll, type Grade, GRADES, percentileRoll } from './rolls.ts';

const INSIGHT: typeof GRADES = {
  ...GRADES,
  pass: { value: 'pass', outcome: m('insight.understood'), tone: 'dire' },
  fail: { value: 'fail', outcome: m('insight.repressed'), tone: 'good' },
};

export interface Threat {
  dice: Dice;
  cause: Cause;
}

export type LossStep<P extends Percentile> = RollStep<P, Threat, number>;

/** Every way of losing SAN goes through these, so that each has the same consequences. */
export interface Losses<P extends Percentile> {
  insight: RollStep<P, boolean, Grade>;
  lose(turn: Turn<P>, amount: number, cause: Cause): void;
  /** A step that rolls a loss and takes it. */
  step(name: string, label: Message): LossStep<P>;
  /** Rolls for the loss only if it has dice in it. */
  suffer(turn: Turn<P>, step: LossStep<P>, threat: Threat): void;
}

function insightStep<P extends Percentile>(edition: Edition<P>): Losses<P>['insight'] {
  return {
    name: 'insight',
    ask: ({ sheet, mind }) =>
      mind.insanity && mind.insanity !== 'temporary'
        ? null
        : percentileRoll({
            ...edition.insight,
            detail: m('insight.detail'),
            chance: sheet.int * edition.characteristicScale,
            verdicts: INSIGHT,
          }),
    rolled(turn, fromMythos, grade) {
      if (grade === 'pass') goInsane(edition, turn, 'temporary', fromMythos);
      else turn.say(m('insanity.averted'));
    },
  };
}

export function lossesIn<P extends Percentile>(edition: Edition<P>): Losses<P> {
  const insight = insightStep(edition);

  function lose(turn: Turn<P>, amount: number, cause: Cause): void {
    const { mind } = turn;
    const immunity = edition.immunity?.(turn);
    if (immunity) return turn.say(immunity);
    const capped = capForCreature(turn, amount, cause);
    const lost = Math.min(mind.san, edition.soften?.(turn, capped) ?? capped);
    if (!lost) return turn.say(m('san.kept'));

    edition.countLoss(turn, lost);
    if (cause.creature) tallyCreature(mind, cause.creature.kind, lost);
    mind.san -= lost;
    turn.say(m('san.lost', { amount: lost, left: mind.san }));
    edition.shifted?.(turn);

    if (mind.san === 0) goInsane(edition, turn, 'permanent', cause.mythos);
    else if (edition.isFifthGone(turn) && mind.insanity !== 'indefinite')
      goInsane(edition, turn, 'indefinite', cause.mythos);
    else if (mind.insanity && edition.relapse) edition.relapse(turn);
    else if (lost >= TRAUMA) turn.next(insight, cause.mythos);
  }

  return {
    insight,
    lose,
    step: (name, label) => ({
      name,
      ask: ({ mind }, { dice }) =>
        mind.insanity === 'permanent' ? null : amountRoll(label, dice, m('san.toll'), 'bad'),
      rolled: (turn, { cause }, amount) => lose(turn, amount, cause),
    }),
    suffer(turn, step, threat) {
      if (threat.dice.dice.length) turn.next(step, threat);
      else lose(turn, greatest(threat.dice), threat.cause);
    },
  };
}
