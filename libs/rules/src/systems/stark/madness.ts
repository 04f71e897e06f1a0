import type { Message, OptionRule } from '@brink/events';
import { entriesInUse, rollOn } from '../../api/disorder-table.ts';
import { field, form } from '../../api/form.ts';
import type { ChoiceStep, RollStep, Situation, Turn } from '../../api/steps.ts';
import type { Action } from '../../api/system.ts';
import { handReaction } from './checks.ts';
import { m } from './messages.ts';
import { ALIASES, KEEPERS_CHOICE, MADNESS_TABLE, MADNESSES, OTHER } from './tables.ts';
import { holds, keyOf, type Madness, MOST_MADNESSES, nameOf, type Stark, type StarkMind } from './types.ts';

export const effectOf = ({ id }: Madness): Message | undefined =>
  MADNESSES.find((entry) => entry.id === id)?.effect;

export function setMadnesses(mind: StarkMind, madnesses: Madness[]): void {
  mind.madnesses = madnesses;
  if (!holds(mind, 'alien-hand')) mind.handMood = null;
}

/** The madnesses that the table uses and the character does not have yet. */
function openTo({ mind, struck }: Situation<Stark>): OptionRule[] {
  return entriesInUse({ ...MADNESS_TABLE, entries: MADNESSES }, struck)
    .filter(({ id }) => !holds(mind, id))
    .map(({ id, name, effect }) => ({ id, label: name, detail: effect }));
}

/** `choice` is a madness's id or English name, or else the name of one that the Keeper has made up. */
function madnessFor(choice: string): Madness {
  const known = MADNESSES.find(({ id }) => [id, ALIASES[id]].includes(choice.toLowerCase()));
  return known ? { id: known.id } : { id: OTHER, name: choice };
}

function afflict(turn: Turn<Stark>, choice: string): void {
  const { mind } = turn;
  const madness = madnessFor(choice);
  if (holds(mind, keyOf(madness)) || mind.madnesses.length >= MOST_MADNESSES)
    return turn.say(m('madness.deepened'));
  mind.madnesses.push(madness);
  const [name, effect] = [nameOf(madness), effectOf(madness)];
  turn.say(
    effect ? m('madness.acquired', { madness: name, effect }) : m('madness.written', { madness: name }),
  );
  if (madness.id === 'alien-hand') turn.next(handReaction, null);
}

const chooseMadness: ChoiceStep<Stark> = {
  name: 'madness-choice',
  compulsory: true,
  skipInOdds: true,
  disorder: true,
  ask(situation) {
    const options = openTo(situation);
    return options.length ? { label: m('madness.pick'), by: 'keeper', options, freeText: true } : null;
  },
  chose: (turn, _, choice) => afflict(turn, choice),
};

export const rollMadness: RollStep<Stark, null, string | null> = {
  name: 'madness',
  compulsory: true,
  skipInOdds: true,
  disorder: true,
  ask: (situation) => (openTo(situation).length ? rollOn(MADNESS_TABLE, situation.struck) : null),
  rolled(turn, _, id) {
    if (id === null) turn.next(rollMadness, null);
    else if (id === KEEPERS_CHOICE || holds(turn.mind, id)) turn.next(chooseMadness, null);
    else afflict(turn, id);
  },
};

const hasRoom = ({ mind }: Situation<Stark>): Message | null =>
  mind.madnesses.length < MOST_MADNESSES ? null : m('stark.full');

const give: Action<Stark, { madness: string }> = {
  id: 'add-madness',
  label: m('stark.give'),
  by: 'keeper',
  disorder: true,
  params: form({ madness: field.pick(m('stark.madness')) }),
  applies: (situation) => openTo(situation).length > 0,
  barred: hasRoom,
  options: (situation) => ({ madness: openTo(situation) }),
  play: (turn, { madness }) => afflict(turn, madness),
};

const write: Action<Stark, { name: string }> = {
  id: 'write-madness',
  label: m('stark.write'),
  by: 'keeper',
  disorder: true,
  params: form({ name: field.text(m('stark.madness')) }),
  barred: hasRoom,
  play: (turn, { name }) => afflict(turn, name),
};

const lift: Action<Stark, { madness: string }> = {
  id: 'lift-madness',
  label: m('stark.lift'),
  by: 'keeper',
  disorder: true,
  params: form({ madness: field.pick(m('stark.madness')) }),
  applies: ({ mind }) => mind.madnesses.length > 0,
  options: ({ mind }) => ({
    madness: mind.madnesses.map((held) => ({ id: keyOf(held), label: nameOf(held) })),
  }),
  play(turn, { madness }) {
    const kept = turn.mind.madnesses.filter((held) => keyOf(held) !== madness);
    setMadnesses(turn.mind, kept);
    turn.say(m('madness.lifted', { madness: nameOf(madnessFor(madness)) }));
  },
};

export const MADNESS_STEPS = [rollMadness, chooseMadness];
export const MADNESS_ACTIONS = [give, write, lift];
