import type { Modifier } from '@brink/events';
import { signed } from '../../words/legacy.ts';
import { DISORDERS, type DisorderId } from './disorders.ts';
import { type Mind, stacksOf } from './mind.ts';
import { type Fear, fearName, fearsOf, STACKS_OF_ONE_FEAR } from './stacks.ts';
import type { TraitId } from './trait-names.ts';

/** What a disorder does, given how many times it has stacked. */
interface Effects {
  onRoll?(stacks: number, trait: TraitId | null, mind: Mind): number;
  onCharisma?(stacks: number): number;
  /** On the Spirit roll that the disorder itself calls for. */
  onOwnRoll?(stacks: number): number;
  describe(stacks: number, mind: Mind): string;
}

const PHOBIA_PENALTY = -2;

const forEveryTwo = (stacks: number): number => -Math.floor(stacks / 2);
const afterTheFirst = (stacks: number): number => 1 - stacks;
const fearPenalty = ({ stacks }: Fear): number => PHOBIA_PENALTY * Math.min(stacks, STACKS_OF_ONE_FEAR);
const episodePenalty = (stacks: number): number => 2 * afterTheFirst(stacks);
const weakness = (stacks: number): number => -1 - stacks;

const spiritAt = (modifier: number): string => (modifier ? `Spirit at ${signed(modifier)}` : 'Spirit');
const andCharisma = (modifier: number): string => (modifier ? `, ${signed(modifier)} Charisma` : '');
const when = (inForce: boolean): string => (inForce ? ' (in force)' : '');

const EFFECTS: Record<DisorderId, Effects> = {
  amnesia: {
    onOwnRoll: afterTheFirst,
    describe: (stacks) => `When reminded, ${spiritAt(afterTheFirst(stacks))} or 2d4 Mental Anguish`,
  },
  delusions: {
    onRoll: (stacks, trait) => (trait === 'notice' || trait === 'resilience' ? -stacks : 0),
    describe: (stacks) => `${signed(-stacks)} to Notice and Resilience`,
  },
  depression: {
    describe: (stacks) => `${signed(-stacks)} to each game session's bennies`,
  },
  anxiety: {
    onRoll: (stacks, trait) => (trait === 'notice' ? stacks : -stacks),
    describe: (stacks) => `${signed(-stacks)} to trait rolls, but ${signed(stacks)} to Notice`,
  },
  mania: {
    onRoll: (stacks) => -stacks,
    onCharisma: forEveryTwo,
    describe: (stacks) => `${signed(-stacks)} to trait rolls${andCharisma(forEveryTwo(stacks))}`,
  },
  'night-terrors': {
    onOwnRoll: afterTheFirst,
    describe: (stacks) => `On sleeping, ${spiritAt(afterTheFirst(stacks))} or a day of Fatigue`,
  },
  obsession: {
    onRoll: (stacks, _, mind) => (mind.obsessionGone ? -stacks : 0),
    describe(stacks, mind) {
      const object = mind.stacks.find(({ id }) => id === 'obsession')?.object ?? 'its object';
      return `${signed(-stacks)} to trait rolls while parted from ${object}${when(mind.obsessionGone)}`;
    },
  },
  'obsessive-compulsive': {
    onRoll: (stacks, _, mind) => (mind.ritualsPrevented ? -stacks : 0),
    onCharisma: (stacks) => -stacks,
    describe: (stacks, mind) =>
      `${signed(-stacks)} to trait rolls when denied a full round for rituals${when(mind.ritualsPrevented)}${andCharisma(-stacks)}`,
  },
  paranoia: {
    onRoll: (stacks, _, mind) => (mind.othersPresent ? -stacks : 0),
    describe: (stacks, mind) => `${signed(-stacks)} to trait rolls in company${when(mind.othersPresent)}`,
  },
  phobia: {
    onRoll: (_stacks, _trait, mind) =>
      fearsOf(mind)
        .filter(({ subject }) => mind.fearsPresent.includes(subject))
        .reduce((sum, fear) => sum + fearPenalty(fear), 0),
    describe: (_, mind) =>
      fearsOf(mind)
        .map((fear) => {
          const present = mind.fearsPresent.includes(fear.subject);
          return `${signed(fearPenalty(fear))} to trait rolls near ${fearName(fear)}${when(present)}`;
        })
        .join('; '),
  },
  'psychotic-episodes': {
    onOwnRoll: episodePenalty,
    describe: (stacks) => `After any Resilience roll, ${spiritAt(episodePenalty(stacks))} or Shaken`,
  },
  'sociopathic-tendencies': {
    onRoll: (stacks, trait) => (trait === 'intimidation' ? stacks : 0),
    onCharisma: (stacks) => -stacks,
    describe: (stacks) => `${signed(stacks)} to Intimidation${andCharisma(-stacks)}`,
  },
  'weak-mind': {
    onRoll: (stacks, trait) => (trait === 'resilience' || trait === 'spirit' ? weakness(stacks) : 0),
    onCharisma: forEveryTwo,
    describe: (stacks) =>
      `${signed(weakness(stacks))} to Resilience and Spirit${andCharisma(forEveryTwo(stacks))}`,
  },
};

const causedBy = (id: DisorderId, value = 0): Modifier => ({ value, cause: DISORDERS[id].name });

export const disorderModifiers = (mind: Mind, trait: TraitId | null): Modifier[] =>
  mind.disorders.map(({ id, stacks }) => causedBy(id, EFFECTS[id].onRoll?.(stacks, trait, mind)));

export const charismaModifiers = (mind: Mind): Modifier[] =>
  mind.disorders.map(({ id, stacks }) => causedBy(id, EFFECTS[id].onCharisma?.(stacks)));

export const ownRollModifier = (id: DisorderId, stacks: number): Modifier =>
  causedBy(id, EFFECTS[id].onOwnRoll?.(stacks));

export const describeEffects = (mind: Mind, id: DisorderId): string =>
  EFFECTS[id].describe(stacksOf(mind, id), mind);
