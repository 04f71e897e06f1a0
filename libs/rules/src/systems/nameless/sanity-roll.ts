import type { Message } from '@brink/events';
import { sentences } from '../../words/phrases.ts';
import { traitCheck } from '../savage/trait-check.ts';
import { bodilyPenalties, horrorModifier, type TraitRoll } from '../savage/trait-roll.ts';
import { rollHindrance } from './hindrances.ts';
import { m } from './messages.ts';
import {
  type Investigator,
  isInsane,
  type Nameless,
  type NamelessTurn,
  rankOf,
  restartWeek,
  shiftSanity,
} from './mind.ts';

type Incident = Nameless['horror'];

/** Null once there is no die left to roll. */
export function sanityRoll(
  { mind }: Investigator,
  { modifiers = [], ...particulars }: Partial<TraitRoll> & { label: Message },
): TraitRoll | null {
  if (isInsane(mind)) return null;
  return {
    trait: m('die.sanity'),
    sides: mind.sanity,
    wildCard: true,
    modifiers: [...bodilyPenalties(mind), ...modifiers],
    ...particulars,
  };
}

const onlyRattles = ({ houseRules }: Investigator, { rattledOnly }: Incident): boolean =>
  rattledOnly && !houseRules.rattledIsFullRoll;

function loseRank(turn: NamelessTurn): void {
  const { mind } = turn;
  shiftSanity(turn, -1);
  turn.reach('rankLost');
  if (!isInsane(mind)) return turn.say(m('rank.lost', { sides: mind.sanity }));
  turn.reach('insane');
  turn.say(m('ranks.exhausted'));
}

export const faceIncident = traitCheck<Nameless, Incident>({
  name: 'sanity',
  roll: (investigator, incident) =>
    sanityRoll(investigator, {
      label: m('die.sanity'),
      modifiers: [horrorModifier(incident.modifier)],
      ...(onlyRattles(investigator, incident)
        ? { detail: m('nameless.roll.rattles'), noReroll: investigator.mind.rattled }
        : {
            detail: m('nameless.roll.fractures'),
            naturalOne: rankOf(investigator.mind.sanity) > 1 ? 'costly' : 'ruinous',
          }),
    }),
  cost(investigator, incident, { successes, critical, naturalOne }) {
    if (onlyRattles(investigator, incident)) return successes ? undefined : m('nameless.cost.rattled');
    const sides = investigator.mind.sanity;
    return sentences(
      naturalOne && m(rankOf(sides) > 1 ? 'nameless.cost.rank' : 'nameless.cost.last-rank', { sides }),
      !successes && m(critical ? 'nameless.cost.scar' : 'nameless.cost.hindrance'),
    );
  },
  settle(turn, incident, { successes, critical, naturalOne }) {
    restartWeek(turn.mind);
    if (successes) turn.say(m('horror.explained'));
    if (onlyRattles(turn, incident)) {
      if (successes) return;
      turn.mind.rattled = true;
      return turn.say(m('rattled.began'));
    }
    if (naturalOne) loseRank(turn);
    if (successes) return;
    turn.reach('hindrance');
    turn.next(rollHindrance, { permanent: critical, cause: incident.name });
  },
});
