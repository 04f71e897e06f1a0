import { hasFields } from './patch.ts';

// Format 1 put some of the rules' own English into minds and step arguments, where there are now ids.

const idsFor = (ids: Record<string, string | null>): ((value: unknown) => unknown) => {
  const known = new Map<unknown, string | null>(Object.entries(ids));
  return (value) => (known.has(value) ? known.get(value) : value);
};

/** How the effect began, for each hindrance on Brink's own table. A Keeper's hindrance may have the same id. */
const HINDRANCES: Record<string, string> = {
  jumpy: 'Any sudden noise makes',
  sleepless: 'You will not sleep',
  'small-rituals': 'Each lock must be',
  talisman: 'One trinket keeps you',
  muttering: 'You argue with yourself',
  'unsteady-hands': 'Delicate work takes you',
  'morbid-curiosity': 'You have to look,',
  'dread-of-the-dark': 'You will not be',
  faraway: 'Your attention drifts, and',
  'short-fuse': 'Being doubted makes you',
  'signs-everywhere': 'You find the same',
  'never-alone': 'You find any excuse',
  'lost-hours': 'Now and then you',
  'the-whisperer': 'A voice that nobody',
  watched: 'They have agents everywhere.',
  'rooted-by-fear': 'When the unnatural appears,',
  'stricken-silent': 'You cannot speak of',
  'nothing-matters': 'You have seen how',
  'borrowed-faces': 'At times you are',
  'the-calling': 'Part of you longs',
};

function fracture(whole: Record<string, unknown>): unknown {
  const { name: _, effect, ...ids } = whole;
  const opening = HINDRANCES[whole.id as string];
  return opening && (effect as string).startsWith(opening) ? ids : whole;
}

const symptomName = idsFor({
  Amnesia: 'symptom.amnesia',
  Depression: 'symptom.depression',
  'Shifting identities': 'symptom.identities',
  'Sudden rages': 'symptom.rages',
  'Anxiety, with flashbacks and nightmares': 'symptom.anxiety',
});

const cause = idsFor({
  'A flashback': 'anguish.cause.flashback',
  'A relapse': 'anguish.cause.relapse',
  'A treatment that went wrong': 'anguish.cause.treatment',
});

/** By the key that a value stands under, at any depth. */
const UPCASTS = new Map<string, (value: unknown) => unknown>(
  Object.entries({
    fractures: (list) => (list as Record<string, unknown>[]).map(fracture),
    symptom: (symptom) => (hasFields(symptom) ? { ...symptom, name: symptomName(symptom.name) } : symptom),
    reaction: idsFor({
      Faints: 'reaction.faint',
      'Screams and screams': 'reaction.scream',
      'Runs in blind terror': 'reaction.flee',
    }),
    truth: idsFor({ 'nothing of the kind.': null }),
    handMood: (mood) => (typeof mood === 'string' ? mood.toLowerCase() : mood),
    cause,
    args: (args) => withIds(cause(args)),
    // These hold only what users typed.
    sheet: (sheet) => sheet,
    params: (params) => params,
  } satisfies Record<string, (value: unknown) => unknown>),
);

/** Keys that minds no longer have. */
const DROPPED = new Set(['brokenFor']);

/** For a character, or any part of one. */
export function withIds<T>(value: T): T {
  if (Array.isArray(value)) return value.map(withIds) as T;
  if (!hasFields(value)) return value;
  return Object.fromEntries(
    Object.entries(value)
      .filter(([key]) => !DROPPED.has(key))
      .map(([key, inner]) => [key, (UPCASTS.get(key) ?? withIds)(inner)]),
  ) as T;
}
