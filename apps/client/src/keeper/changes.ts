import type { CharacterView, Values } from '@brink/events';

/** One difference: something gone (`before` alone), new (`after` alone) or altered. */
export interface Change {
  label?: string;
  before?: string;
  after?: string;
}

const same = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** The edits that differ from `current`. A field that was blanked becomes `blank`, or is left out. */
export function changedFields(current: Values, edits: Values, blank?: null): Values {
  return Object.fromEntries(
    Object.entries(edits)
      .filter(([key, value]) => !same(value, current[key]))
      .map(([key, value]) => [key, value === undefined ? blank : value] as const)
      .filter(([, value]) => value !== undefined),
  );
}

function readings({ name, card }: CharacterView): Map<string, string> {
  return new Map([
    ['Name', name],
    ...(card.gauge ? [[card.gauge.label, card.gauge.text] as const] : []),
    ...card.stats.map(({ label, value }) => [label, value] as const),
  ]);
}

function states({ card, prompt, asides = [], away, retired, seenByTable }: CharacterView): Set<string> {
  return new Set([
    ...card.conditions.map(({ label }) => label),
    ...(prompt ? [`Owes: ${prompt.label}`] : []),
    ...asides.map(({ label }) => `Yours to choose: ${label}`),
    ...(away ? ['Away'] : []),
    ...(retired ? ['Retired'] : []),
    ...(seenByTable ? ['Hidden from the table'] : []),
  ]);
}

/** Changes that no card shows. */
function unseenChanges(before: CharacterView, after: CharacterView): Change[] {
  const parts = { Sheet: 'sheet', Player: 'seat', Notes: 'notes' } as const;
  const differing = Object.entries(parts).filter(([, key]) => !same(before[key], after[key]));
  return [
    ...differing.map(([label]) => label),
    ...(same(before.mind.regimen, after.mind.regimen) ? [] : ['Regimen']),
  ].map((label) => ({ label: `${label} changes` }));
}

/** What differs between two states of a character, as the Keeper would say it. */
export function changesBetween(before: CharacterView | null, after: CharacterView | null): Change[] {
  if (!before || !after) return [before ? { before: 'At the table' } : { after: 'At the table' }];
  const [was, is] = [readings(before), readings(after)];
  const [had, has] = [states(before), states(after)];
  const words = { before: before.card.word, after: after.card.word };
  return [
    ...[...new Set([...was.keys(), ...is.keys()])]
      .filter((label) => was.get(label) !== is.get(label))
      .map((label) => ({ label, before: was.get(label), after: is.get(label) })),
    // The word is often the gravest condition, which is told below.
    ...(words.before === words.after || (has.has(words.after) && !had.has(words.after)) ? [] : [words]),
    ...[...had].filter((state) => !has.has(state)).map((state) => ({ before: state })),
    ...[...has].filter((state) => !had.has(state)).map((state) => ({ after: state })),
    ...unseenChanges(before, after),
  ];
}
