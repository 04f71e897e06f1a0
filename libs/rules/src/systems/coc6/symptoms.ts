import type { Message } from '@brink/events';
import { type DisorderTable, entriesInUse, type TableEntry } from '../../api/disorder-table.ts';
import { field, form, withDefault } from '../../api/form.ts';
import type { ChoiceStep, Turn } from '../../api/steps.ts';
import type { Action } from '../../api/system.ts';
import { userText } from '../../words/catalogue.ts';
import { addScar, scarName } from '../percentile/scars.ts';
import { m } from './messages.ts';
import type { Coc6, Symptom } from './types.ts';

interface Suggestion {
  id: string;
  /** What a mind holds once it is picked. Old campaigns hold these too, so they never change. */
  stored: string;
}

export const SYMPTOMS: DisorderTable<TableEntry & Suggestion & Pick<Symptom, 'course'>> = {
  id: 'symptom',
  name: m('symptom.table'),
  entries: [
    { id: 'amnesia', stored: 'Amnesia', name: m('symptom.amnesia'), course: 'constant', upTo: 1 },
    { id: 'depression', stored: 'Depression', name: m('symptom.depression'), course: 'constant', upTo: 2 },
    {
      id: 'identities',
      stored: 'Shifting identities',
      name: m('symptom.identities'),
      course: 'sporadic',
      upTo: 3,
    },
    { id: 'rages', stored: 'Sudden rages', name: m('symptom.rages'), course: 'sporadic', upTo: 4 },
    {
      id: 'anxiety',
      stored: 'Anxiety, with flashbacks and nightmares',
      name: m('symptom.anxiety'),
      course: 'sporadic',
      upTo: 5,
    },
  ],
};

export const COURSES = {
  constant: m('symptom.constant.detail'),
  sporadic: m('symptom.sporadic.detail'),
};

const REACTIONS = [
  { id: 'faint', stored: 'Faints', label: m('reaction.faint') },
  { id: 'scream', stored: 'Screams and screams', label: m('reaction.scream') },
  { id: 'flee', stored: 'Runs in blind terror', label: m('reaction.flee') },
];

const NO_MARK = 'none';
const MARKS: Suggestion[] = [
  { id: 'phobia', stored: 'A mild phobia' },
  { id: 'stress', stored: 'Post-traumatic stress' },
];
const MARK_OPTIONS = [
  { id: NO_MARK, label: m('mark.none') },
  ...MARKS.map(({ id, stored }) => ({ id, label: scarName(stored) })),
];

const storedFor = (suggestions: readonly Suggestion[], choice: string): string =>
  suggestions.find(({ id }) => id === choice)?.stored ?? choice;

export const reactionName = (reaction: string): Message =>
  REACTIONS.find(({ stored }) => stored === reaction)?.label ?? userText(reaction);

export const symptomName = (name: string): Message =>
  SYMPTOMS.entries.find(({ stored }) => stored === name)?.name ?? userText(name);

export const pickReaction: ChoiceStep<Coc6> = {
  name: 'reaction',
  aside: true,
  ask: ({ mind }) =>
    mind.insanity === 'temporary'
      ? { label: m('reaction.pick'), by: 'keeper', options: REACTIONS, freeText: true }
      : null,
  chose({ mind }, _, choice) {
    mind.reaction = storedFor(REACTIONS, choice);
  },
};

export const pickMark: ChoiceStep<Coc6> = {
  name: 'lasting-mark',
  aside: true,
  disorder: true,
  ask: () => ({ label: m('mark.pick'), by: 'keeper', options: MARK_OPTIONS, freeText: true }),
  chose(turn, _, choice) {
    if (choice !== NO_MARK) addScar(turn, { kind: 'mark', name: storedFor(MARKS, choice) });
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
    settle(turn, { name: entry?.stored ?? choice, course: entry?.course ?? null });
  },
};

const nameSymptom: Action<Coc6, { name: string; course: keyof typeof COURSES }> = {
  id: 'symptom',
  label: m('symptom.name'),
  by: 'keeper',
  disorder: true,
  params: form({
    name: field.text(m('symptom.pick')),
    course: withDefault(
      field.choice(m('symptom.course'), [
        { id: 'constant', label: m('symptom.constant') },
        { id: 'sporadic', label: m('symptom.sporadic') },
      ]),
      'constant',
    ),
  }),
  applies: ({ mind }) => mind.insanity === 'indefinite',
  initial: ({ mind }) => (mind.symptom ? { name: mind.symptom.name } : {}),
  play: settle,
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
