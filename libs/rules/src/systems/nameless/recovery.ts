import type { Message } from '@brink/events';
import { form } from '../../api/form.ts';
import type { Action } from '../../api/system.ts';
import { WEEK } from '../../words/time.ts';
import { type TraitCheck, traitCheck } from '../savage/trait-check.ts';
import { liftHindrances } from './hindrances.ts';
import { m } from './messages.ts';
import {
  type Fracture,
  type Investigator,
  isInsane,
  type Nameless,
  type NamelessTurn,
  ranksLost,
  shiftSanity,
} from './mind.ts';
import { sanityRoll } from './sanity-roll.ts';

function recoveryRoll(name: string, label: Message): TraitCheck<Nameless, null> {
  return traitCheck<Nameless>({
    name,
    roll: (investigator) =>
      ranksLost(investigator) > 0
        ? sanityRoll(investigator, {
            label,
            detail: m('nameless.roll.recovers'),
            raises: ranksLost(investigator) > 1 ? 1 : 0,
          })
        : null,
    settle(turn, _, { successes }) {
      if (!successes) return turn.say(m('rank.unchanged'));
      shiftSanity(turn, successes);
      turn.say(m('rank.regained', { sides: turn.mind.sanity }));
    },
  });
}

const convalesce = recoveryRoll('rest', m('roll.rested'));
const takeHeart = recoveryRoll('victory', m('roll.victory'));

export const victory: Action<Nameless> = {
  id: 'victory',
  label: m('act.victory'),
  hint: m('act.victory.hint'),
  by: 'keeper',
  params: form({}),
  barred: (investigator) => (ranksLost(investigator) > 0 ? null : m('nameless.nothing-lost')),
  play: (turn) => turn.next(takeHeart, null),
};

/** Seconds of rest that it still needs. */
export function restToLift({ houseRules }: Investigator, { severity, permanent, rested }: Fracture): number {
  const weeks = severity === 'minor' ? houseRules.minorWeeks : houseRules.majorWeeks;
  return permanent ? Infinity : weeks * WEEK - rested;
}

export const restToRoll = (investigator: Investigator): number =>
  ranksLost(investigator) > 0 ? WEEK - investigator.mind.rested : Infinity;

export const isResting = ({ mind }: Investigator): boolean => mind.regimen.resting && !isInsane(mind);

export function untilDue(investigator: Investigator): number {
  if (!isResting(investigator)) return Infinity;
  const soonest = investigator.mind.fractures.reduce(
    (least, fracture) => Math.min(least, restToLift(investigator, fracture)),
    restToRoll(investigator),
  );
  // A house rule can shorten a rest to less than has been had already.
  return Math.max(1, soonest);
}

export function passTime(turn: NamelessTurn, seconds: number): void {
  if (!isResting(turn)) return;
  const { mind } = turn;
  for (const fracture of mind.fractures) if (!fracture.permanent) fracture.rested += seconds;
  liftHindrances(turn, (fracture) => restToLift(turn, fracture) <= 0);
  mind.rested = ranksLost(turn) > 0 ? mind.rested + seconds : 0;
  if (mind.rested < WEEK) return;
  mind.rested -= WEEK;
  turn.next(convalesce, null);
}

export const RECOVERY_STEPS = [...convalesce.steps, ...takeHeart.steps];
