import type { Message } from '@brink/events';
import { type DisorderTable, entriesInUse, type TableEntry } from '../../api/disorder-table.ts';
import { field, form, optional, withDefault } from '../../api/form.ts';
import type { ChoiceStep, Turn } from '../../api/steps.ts';
import type { Action } from '../../api/system.ts';
import { userText } from '../../words/catalogue.ts';
import { addScar, scarName } from '../percentile/scars.ts';
import { m } from './messages.ts';
import type { Coc6, Symptom } from './types.ts';

export const SYMPTOMS: DisorderTable<TableEntry & Pick<Symptom, 'course'>> = {
  id: 'symptom',
  name: m('symptom.table'),
  entries: [
    { id: 'amnesia', name: m('symptom.amnesia'), course: 'constant', upTo: 1 },
    { id: 'depression', name: m('symptom.depression'), course: 'constant', upTo: 2 },
    { id: 'identities', name: m('symptom.identities'), course: 'sporadic', upTo: 3 },
    { id: 'rages', name: m('symptom.rages'), course: 'sporadic', upTo: 4 },
    { id: 'anxiety', name: m('symptom.anxiety'), course: 'sporadic', upTo: 5 },
  ],
};

export const COURSES = {
  constant: m('symptom.constant.detail'),
  sporadic: m('symptom.sporadic.detail'),
};

const REACTIONS = [
  { id: 'faint', label: m('reaction.faint') },
  { id: 'scream', label: m('reaction.scream') },
  { id: 'flee', label: m('reaction.flee') },
];

const NO_MARK = 'none';
const MARKS = new Map([
  ['phobia', 'A mild phobia'],
  ['stress', 'Post-traumatic stress'],
]);
const MARK_OPTIONS = [
  { id: NO_MARK, label: m('mark.none') },
  ...[...MARKS].map(([id, scar]) => ({ id, label: scarName(scar) })),
];

// A mind holds an id with a prefix, which tells it from a word that the Keeper typed.
const REACTION_NAMES = new Map(REACTIONS.map(({ id, label }) => [`reaction.${id}`, label]));
const SYMPTOM_NAMES = new Map(SYMPTOMS.entries.map(({ id, name }) => [`symptom.${id}`, name]));

export const reactionName = (reaction: string): Message => REACTION_NAMES.get(reaction) ?? userText(reaction);
export const symptomName = (name: string): Message => SYMPTOM_NAMES.get(name) ?? userText(name);

export const pickReaction: ChoiceStep<Coc6> = {
  name: 'reaction',
  aside: true,
  ask: ({ mind }) =>
    mind.insanity === 'temporary'
      ? { label: m('reaction.pick'), by: 'keeper', options: REACTIONS, freeText: true }
      : null,
  chose({ mind }, _, choice) {
    mind.reaction = REACTIONS.some(({ id }) => id === choice) ? `reaction.${choice}` : choice;
  },
};

export const pickMark: ChoiceStep<Coc6> = {
  name: 'lasting-mark',
  aside: true,
  disorder: true,
  ask: () => ({ label: m('mark.pick'), by: 'keeper', options: MARK_OPTIONS, freeText: true }),
  chose(turn, _, choice) {
    if (choice !== NO_MARK) addScar(turn, { kind: 'mark', name: MARKS.get(choice) ?? choice });
  },
};

function settle(turn: Turn<Coc6>, { name, course }: Symptom): void {
  turn.mind.symptom = { name, course };
  turn.say(m('symptom.gained', { symptom: symptomName(name) }));
}

export const pickSymptom: ChoiceStep<Coc6> = {
  name: 'symptom',
  aside: true,
  disorder: true,
  ask({ mind, struck }) {
    const options = entriesInUse(SYMPTOMS, struck).map(({ id, name, course }) => ({
      id,
      label: name,
      ...(course && { detail: COURSES[course] }),
    }));
    return mind.insanity === 'indefinite' && !mind.symptom
      ? { label: m('symptom.pick'), by: 'keeper', options, freeText: true }
      : null;
  },
  chose(turn, _, choice) {
    const entry = SYMPTOMS.entries.find(({ id }) => id === choice);
    settle(turn, { name: entry ? `symptom.${entry.id}` : choice, course: entry?.course ?? null });
  },
};

const nameSymptom: Action<Coc6, { name: string | undefined; course: keyof typeof COURSES }> = {
  id: 'symptom',
  label: m('symptom.name'),
  by: 'keeper',
  disorder: true,
  params: form({
    name: optional(field.text(m('symptom.pick'), { hint: m('symptom.name.hint') })),
    course: withDefault(
      field.choice(m('symptom.course'), [
        { id: 'constant', label: m('symptom.constant') },
        { id: 'sporadic', label: m('symptom.sporadic') },
      ]),
      'constant',
    ),
  }),
  applies: ({ mind }) => mind.insanity === 'indefinite',
  initial: ({ mind }) =>
    mind.symptom && !SYMPTOM_NAMES.has(mind.symptom.name) ? { name: mind.symptom.name } : {},
  barredWith: ({ mind }, { name }) => (name || mind.symptom ? null : m('symptom.unnamed')),
  play(turn, { name = turn.mind.symptom?.name, course }) {
    if (name) settle(turn, { name, course });
  },
};

const episode: Action<Coc6> = {
  id: 'episode',
  label: m('symptom.episode'),
  by: 'keeper',
  disorder: true,
  params: form({}),
  applies: ({ mind }) => mind.symptom !== null && mind.symptom.course !== 'constant',
  play(turn) {
    const { symptom } = turn.mind;
    if (symptom) turn.say(m('symptom.surfaced', { symptom: symptomName(symptom.name) }));
  },
};

export const SYMPTOM_ACTIONS = [nameSymptom, episode];
