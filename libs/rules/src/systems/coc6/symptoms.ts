import { type DisorderTable, entriesInUse, type TableEntry } from '../../api/disorder-table.ts';
import { field, form, withDefault } from '../../api/form.ts';
import type { ChoiceStep, Turn } from '../../api/steps.ts';
import type { Action } from '../../api/system.ts';
import { addScar } from '../percentile/scars.ts';
import type { Coc6, Symptom } from './parts.ts';

export const SYMPTOMS: DisorderTable<TableEntry & Symptom> = {
  id: 'symptom',
  name: 'Symptoms of indefinite insanity',
  entries: [
    { id: 'amnesia', name: 'Amnesia', course: 'constant', upTo: 1 },
    { id: 'depression', name: 'Depression', course: 'constant', upTo: 2 },
    { id: 'identities', name: 'Shifting identities', course: 'sporadic', upTo: 3 },
    { id: 'rages', name: 'Sudden rages', course: 'sporadic', upTo: 4 },
    { id: 'anxiety', name: 'Anxiety, with flashbacks and nightmares', course: 'sporadic', upTo: 5 },
  ],
};

export const COURSES = {
  constant: 'Constant: it is always there.',
  sporadic: 'Sporadic: it comes without warning.',
};

const REACTIONS = [
  { id: 'faint', label: 'Faints' },
  { id: 'scream', label: 'Screams and screams' },
  { id: 'flee', label: 'Runs in blind terror' },
];

const NO_MARK = 'none';
const MARKS = [
  { id: NO_MARK, label: 'None' },
  { id: 'phobia', label: 'A mild phobia' },
  { id: 'stress', label: 'Post-traumatic stress' },
];

const wordsFor = (options: typeof MARKS, choice: string): string =>
  options.find(({ id }) => id === choice)?.label ?? choice;

export const pickReaction: ChoiceStep<Coc6> = {
  name: 'reaction',
  aside: true,
  ask: ({ mind }) =>
    mind.insanity === 'temporary'
      ? { label: 'How the insanity shows', by: 'keeper', options: REACTIONS, freeText: true }
      : null,
  chose({ mind }, _, choice) {
    mind.reaction = wordsFor(REACTIONS, choice);
  },
};

export const pickMark: ChoiceStep<Coc6> = {
  name: 'lasting-mark',
  aside: true,
  disorder: true,
  ask: () => ({ label: 'Lasting mark', by: 'keeper', options: MARKS, freeText: true }),
  chose(turn, _, choice) {
    if (choice !== NO_MARK) addScar(turn, { kind: 'mark', name: wordsFor(MARKS, choice) });
  },
};

function settle(turn: Turn<Coc6>, { name, course }: Symptom): void {
  turn.mind.symptom = { name, course };
  const text = `${turn.name}'s insanity takes its shape: ${name}.`;
  turn.say({ text, inWords: text, tone: 'bad', disorder: true });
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
      ? { label: 'Symptom', by: 'keeper', options, freeText: true }
      : null;
  },
  chose: (turn, _, choice) =>
    settle(turn, SYMPTOMS.entries.find(({ id }) => id === choice) ?? { name: choice, course: null }),
};

const nameSymptom: Action<Coc6, { name: string; course: keyof typeof COURSES }> = {
  id: 'symptom',
  label: 'Name the symptom',
  by: 'keeper',
  disorder: true,
  params: form({
    name: field.text('Symptom'),
    course: withDefault(
      field.choice('Course', [
        { id: 'constant', label: 'Constant' },
        { id: 'sporadic', label: 'Sporadic' },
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
  label: 'The symptom surfaces',
  by: 'keeper',
  disorder: true,
  params: form({}),
  applies: ({ mind }) => mind.symptom !== null && mind.symptom.course !== 'constant',
  play(turn) {
    const text = `Without warning, it takes hold of ${turn.name} again: ${turn.mind.symptom?.name}.`;
    turn.say({ text, inWords: text, tone: 'bad', disorder: true });
  },
};

export const SYMPTOM_ACTIONS = [nameSymptom, episode];
