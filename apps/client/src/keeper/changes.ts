import type { CharacterView, Values } from '@brink/events';
import { t } from './text.ts';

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
    [t('keeper.character.name'), name],
    ...(card.gauge ? [[card.gauge.label, card.gauge.text] as const] : []),
    ...card.stats.map(({ label, value }) => [label, value] as const),
  ]);
}

function states({ card, prompt, asides = [], away, retired, seenByTable }: CharacterView): Set<string> {
  return new Set([
    ...card.conditions.map(({ label }) => label),
    ...(prompt ? [t('keeper.changes.owes', { prompt: prompt.label })] : []),
    ...asides.map(({ label }) => t('keeper.changes.aside', { prompt: label })),
    ...(away ? [t('keeper.character.away')] : []),
    ...(retired ? [t('keeper.changes.retired')] : []),
    ...(seenByTable ? [t('keeper.changes.hidden')] : []),
  ]);
}

/** Changes that no card shows. */
function unseenChanges(before: CharacterView, after: CharacterView): Change[] {
  const parts = [
    [t('keeper.changes.sheet'), before.sheet, after.sheet],
    [t('keeper.changes.player'), before.seat, after.seat],
    [t('keeper.changes.notes'), before.notes, after.notes],
    [t('keeper.changes.regimen'), before.mind.regimen, after.mind.regimen],
  ] as const;
  return parts.filter(([, was, is]) => !same(was, is)).map(([label]) => ({ label }));
}

/** What differs between two states of a character, as the Keeper would say it. */
export function changesBetween(before: CharacterView | null, after: CharacterView | null): Change[] {
  if (!before || !after)
    return [
      before ? { before: t('keeper.changes.at-the-table') } : { after: t('keeper.changes.at-the-table') },
    ];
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
