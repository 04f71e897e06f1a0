import type { Message, ModifierRule } from '@brink/events';
import { sentences } from '../../words/phrases.ts';
import { DISORDERS, type DisorderId } from './disorders.ts';
import { m } from './messages.ts';
import { type Mind, stacksOf } from './mind.ts';
import { type Fear, fearName, fearsOf, mostAlikeMemories, STACKS_OF_ONE_FEAR } from './stacks.ts';
import { objectName } from './stored-names.ts';
import type { TraitId } from './trait-names.ts';

/** What a disorder does, given how many times it has stacked. */
interface Effects {
  onRoll?(stacks: number, trait: TraitId | null, mind: Mind): number;
  onCharisma?(stacks: number): number;
  /** On the Spirit roll that the disorder itself calls for. */
  onOwnRoll?(stacks: number): number;
  describe(stacks: number, mind: Mind): Message;
}

const PHOBIA_PENALTY = -2;

const forEveryTwo = (stacks: number): number => -Math.floor(stacks / 2);
const afterTheFirst = (stacks: number): number => 1 - stacks;
const fearPenalty = ({ stacks }: Fear): number => PHOBIA_PENALTY * Math.min(stacks, STACKS_OF_ONE_FEAR);
const episodePenalty = (stacks: number): number => 2 * afterTheFirst(stacks);
const weakness = (stacks: number): number => -1 - stacks;

export const FLASHBACK_ANGUISH = '2d4';

const EFFECTS: Record<DisorderId, Effects> = {
  amnesia: {
    onOwnRoll: afterTheFirst,
    describe(_, mind) {
      const alike = mostAlikeMemories(mind);
      return alike > 1
        ? m('effect.amnesia.stacked', { modifier: afterTheFirst(alike), anguish: FLASHBACK_ANGUISH })
        : m('effect.amnesia', { anguish: FLASHBACK_ANGUISH });
    },
  },
  delusions: {
    onRoll: (stacks, trait) => (trait === 'notice' || trait === 'resilience' ? -stacks : 0),
    describe: (stacks) => m('effect.delusions', { modifier: -stacks }),
  },
  depression: {
    describe: (stacks) => m('effect.depression', { modifier: -stacks }),
  },
  anxiety: {
    onRoll: (stacks, trait) => (trait === 'notice' ? stacks : -stacks),
    describe: (stacks) => m('effect.anxiety', { modifier: -stacks, notice: stacks }),
  },
  mania: {
    onRoll: (stacks) => -stacks,
    onCharisma: forEveryTwo,
    describe: (stacks) =>
      stacks > 1
        ? m('effect.mania.stacked', { modifier: -stacks, charisma: forEveryTwo(stacks) })
        : m('effect.mania', { modifier: -stacks }),
  },
  'night-terrors': {
    onOwnRoll: afterTheFirst,
    describe: (stacks) =>
      stacks > 1
        ? m('effect.night-terrors.stacked', { modifier: afterTheFirst(stacks) })
        : m('effect.night-terrors'),
  },
  obsession: {
    onRoll: (stacks, _, mind) => (mind.obsessionGone ? -stacks : 0),
    describe(stacks, mind) {
      const named = mind.stacks.find(({ id }) => id === 'obsession')?.object;
      const object = named ? objectName(named) : m('object.unchosen');
      return m('effect.obsession', { modifier: -stacks, object, inForce: mind.obsessionGone });
    },
  },
  'obsessive-compulsive': {
    onRoll: (stacks, _, mind) => (mind.ritualsPrevented ? -stacks : 0),
    onCharisma: (stacks) => -stacks,
    describe: (stacks, mind) =>
      m('effect.obsessive-compulsive', {
        modifier: -stacks,
        charisma: -stacks,
        inForce: mind.ritualsPrevented,
      }),
  },
  paranoia: {
    onRoll: (stacks, _, mind) => (mind.othersPresent ? -stacks : 0),
    describe: (stacks, mind) => m('effect.paranoia', { modifier: -stacks, inForce: mind.othersPresent }),
  },
  phobia: {
    onRoll: (_stacks, _trait, mind) =>
      fearsOf(mind)
        .filter(({ subject }) => mind.fearsPresent.includes(subject))
        .reduce((sum, fear) => sum + fearPenalty(fear), 0),
    describe: (_, mind) =>
      sentences(
        ...fearsOf(mind).map((fear) =>
          m('effect.phobia', {
            modifier: fearPenalty(fear),
            object: fearName(fear),
            inForce: mind.fearsPresent.includes(fear.subject),
          }),
        ),
      ),
  },
  'psychotic-episodes': {
    onOwnRoll: episodePenalty,
    describe: (stacks) =>
      stacks > 1
        ? m('effect.psychotic-episodes.stacked', { modifier: episodePenalty(stacks) })
        : m('effect.psychotic-episodes'),
  },
  'sociopathic-tendencies': {
    onRoll: (stacks, trait) => (trait === 'intimidation' ? stacks : 0),
    onCharisma: (stacks) => -stacks,
    describe: (stacks) => m('effect.sociopathic-tendencies', { modifier: stacks, charisma: -stacks }),
  },
  'weak-mind': {
    onRoll: (stacks, trait) => (trait === 'resilience' || trait === 'spirit' ? weakness(stacks) : 0),
    onCharisma: forEveryTwo,
    describe: (stacks) =>
      stacks > 1
        ? m('effect.weak-mind.stacked', { modifier: weakness(stacks), charisma: forEveryTwo(stacks) })
        : m('effect.weak-mind', { modifier: weakness(stacks) }),
  },
};

const causedBy = (id: DisorderId, value = 0): ModifierRule => ({ value, cause: DISORDERS[id].name });

export const disorderModifiers = (mind: Mind, trait: TraitId | null): ModifierRule[] =>
  mind.disorders.map(({ id, stacks }) => causedBy(id, EFFECTS[id].onRoll?.(stacks, trait, mind)));

export const charismaModifiers = (mind: Mind): ModifierRule[] =>
  mind.disorders.map(({ id, stacks }) => causedBy(id, EFFECTS[id].onCharisma?.(stacks)));

export const ownRollModifier = (id: DisorderId, stacks: number): ModifierRule =>
  causedBy(id, EFFECTS[id].onOwnRoll?.(stacks));

export const describeEffects = (mind: Mind, id: DisorderId): Message =>
  EFFECTS[id].describe(stacksOf(mind, id), mind);
