import type { Viewer } from '@brink/events';
import type { TestTable } from '../../../testing/table.ts';

/** Faces for a trait die and the Wild Die, with no modifier in play. Neither aces on a d6 or larger. */
export const FAIL = [2, 2];
export const PASS = [5, 2];
export const SNAKE_EYES = [1, 1];

/** The open roll's modifiers, by cause. */
export const modifiersOf = (table: TestTable, id: string) =>
  Object.fromEntries((table.prompt(id)?.modifiers ?? []).map(({ cause, value }) => [cause, value]));

export const netModifier = (table: TestTable, id: string) =>
  (table.prompt(id)?.modifiers ?? []).reduce((sum, { value }) => sum + value, 0);

export const diceOf = (table: TestTable, id: string) => table.prompt(id)?.dice?.map(({ sides }) => sides);

export const lastRoll = (table: TestTable) => table.lines().findLast((line) => line.kind === 'roll');

export const marksOf = (table: TestTable) =>
  table.lines().flatMap((line) => (line.kind === 'note' && line.mark) || []);

/** The sentences of the last entry. */
export const toldTo = (table: TestTable, viewer: Viewer) =>
  table.lines(viewer).flatMap((line) => (line.kind === 'note' ? line.text : []));

export const conditionsOf = (table: TestTable, id: string) =>
  table.card(id).conditions.map(({ label }) => label);

export const statOf = (table: TestTable, id: string, stat: string) =>
  table.card(id).stats.find(({ label }) => label === stat)?.value;

export const offerOf = (table: TestTable, id: string, action: string) =>
  table.offers(id).find((offer) => offer.id === action);

/** Enters faces that bring the open trait roll to `total`: the trait die aces as often as it must, and a Wild Die shows 1. */
export function rollTotal(table: TestTable, id: string, total: number) {
  const [sides = 0, wild] = diceOf(table, id) ?? [];
  let left = total - netModifier(table, id);
  if (left < 2 || left % sides === 0) throw new Error(`A d${sides} cannot be made to show ${left}.`);
  table.roll(id, Math.min(left, sides), ...(wild ? [1] : []));
  for (left -= sides; left > 0; left -= sides) table.roll(id, Math.min(left, sides));
}
