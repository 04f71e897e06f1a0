import type { Roll, RollStep, Situation, Step, Turn } from '../../api/steps.ts';
import { greatest } from '../../dice/amount.ts';
import { type Dice, parseLoss } from '../../dice/notation.ts';
import { creatureOf, isAtCap } from './creatures.ts';
import type { Cause, Edition, Percentile } from './edition.ts';
import { learnMythos } from './insanity.ts';
import type { Losses } from './loss.ts';
import { m } from './messages.ts';
import { type Check, type Grade, percentileRoll } from './rolls.ts';

interface Stakes {
  pass: Dice;
  fail: Dice;
  cause: Cause;
  bonusDice: number;
}

export interface Horrors<P extends Percentile> {
  steps: Step<P>[];
  face(turn: Turn<P>, horror: P['horror']): void;
}

/** A roll against current SAN; null for a mind that is past rolling. */
export function sanityRoll<P extends Percentile>(
  { mind }: Situation<P>,
  check: Omit<Check, 'against' | 'chance'>,
): Roll<Grade> | null {
  return mind.insanity === 'permanent'
    ? null
    : percentileRoll({ against: m('san'), chance: mind.san, ...check });
}

export function horrorsIn<P extends Percentile>(edition: Edition<P>, losses: Losses<P>): Horrors<P> {
  const lossOnPass = losses.step('loss-on-pass', m('san.loss'));
  const lossOnFail = losses.step('loss-on-fail', m('san.loss'));
  const lossOutright = losses.step('loss-outright', m('san.loss'));

  const check: RollStep<P, Stakes, Grade> = {
    name: 'sanity',
    ask: (situation, { bonusDice }) =>
      sanityRoll(situation, {
        label: m('san.roll'),
        fumbleFrom: edition.fumbleFrom?.(situation.mind.san),
        bonusDice,
      }),
    rolled(turn, { pass, fail, cause }, grade) {
      if (grade === 'pass') return losses.suffer(turn, lossOnPass, { dice: pass, cause });
      edition.failedCheck?.(turn);
      if (grade === 'fail') return losses.suffer(turn, lossOnFail, { dice: fail, cause });
      turn.say(m('loss.maximized'));
      losses.lose(turn, greatest(fail), cause);
    },
  };

  return {
    steps: [check, lossOnPass, lossOnFail, lossOutright, losses.insight],
    face(turn, horror) {
      if (horror.mythosGain) learnMythos(edition, turn, horror.mythosGain);
      if (turn.mind.insanity === 'permanent') return;
      const immunity = edition.immunity?.(turn);
      if (immunity) return turn.say(immunity);

      const creature = creatureOf(horror);
      if (creature && isAtCap(turn.mind, creature)) return turn.say(m('creature.familiar'));

      const { pass, fail } = parseLoss(horror.loss);
      const cause = { mythos: horror.mythos, creature };
      if (pass) turn.next(check, { pass, fail, cause, bonusDice: edition.bonusDice?.(turn, horror) ?? 0 });
      else losses.suffer(turn, lossOutright, { dice: fail, cause });
    },
  };
}
