import { traitCheck } from '../savage/trait-check.ts';
import { bodilyPenalties, type TraitRoll } from '../savage/trait-roll.ts';
import { rollHindrance } from './hindrances.ts';
import {
  type Investigator,
  isInsane,
  type Nameless,
  type NamelessTurn,
  rankOf,
  shiftSanity,
} from './mind.ts';

type Incident = Nameless['horror'];

/** Null once there is no die left to roll. */
export function sanityRoll(
  { mind }: Investigator,
  { modifiers = [], ...particulars }: Partial<TraitRoll> & { label: string },
): TraitRoll | null {
  if (isInsane(mind)) return null;
  return {
    trait: 'Sanity',
    sides: mind.sanity,
    wildCard: true,
    modifiers: [...bodilyPenalties(mind), ...modifiers],
    ...particulars,
  };
}

const onlyRattles = ({ houseRules }: Investigator, { rattledOnly }: Incident): boolean =>
  rattledOnly && !houseRules.rattledIsFullRoll;

function loseRank(turn: NamelessTurn): void {
  const { mind, name } = turn;
  shiftSanity(turn, -1);
  turn.reach('rankLost');
  if (!isInsane(mind))
    return turn.say({
      text: `It leaves its mark: ${name}'s Sanity drops to d${mind.sanity}.`,
      inWords: `It leaves its mark: ${name}'s Sanity wears thinner.`,
      tone: 'bad',
    });
  turn.reach('insane');
  turn.say({
    text: `The last of ${name}'s Sanity gives way. They are indefinitely insane, and pass into the Keeper's hands.`,
    tone: 'dire',
    mark: 'insanity',
  });
}

export const faceIncident = traitCheck<Nameless, Incident>({
  name: 'sanity',
  roll: (investigator, incident) =>
    sanityRoll(investigator, {
      label: 'Sanity',
      modifiers: [{ value: incident.modifier, cause: 'The horror' }],
      ...(onlyRattles(investigator, incident)
        ? { detail: 'Failing it leaves you Rattled.', noReroll: investigator.mind.rattled }
        : {
            detail:
              'Failing it brings a hindrance. A natural one on the Sanity die costs a rank, pass or fail.',
            naturalOne: rankOf(investigator.mind.sanity) > 1 ? 'costly' : 'ruinous',
          }),
    }),
  settle(turn, incident, { successes, critical, naturalOne }) {
    if (successes) turn.say({ text: `${turn.name} finds a way to explain it.`, tone: 'good' });
    if (onlyRattles(turn, incident)) {
      if (successes) return;
      turn.mind.rattled = true;
      return turn.say({ text: `${turn.name} is Rattled until the scene ends.`, tone: 'bad' });
    }
    if (naturalOne) loseRank(turn);
    if (successes) return;
    turn.reach('hindrance');
    turn.next(rollHindrance, { permanent: critical, cause: incident.name });
  },
});
