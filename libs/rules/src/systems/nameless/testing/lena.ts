import type { Values } from '@brink/events';
import { TestTable } from '../../../testing/table.ts';
import { FAIL } from '../../savage/testing/readings.ts';

/** Faces of the Insanity table. */
export const JUMPY = 1;
export const LOST_HOURS = 13;

/** She has no bennies, so that no reroll is offered unless a test gives her some. */
export function withLena(sheet: Values = {}, houseRules: Values = {}) {
  const table = new TestTable('nameless', { houseRules });
  table.add('lena', { sanity: 8, bennies: 0, ...sheet }, { name: 'Lena' });
  return table;
}

export function fracture(table: TestTable, face: number, faces = FAIL) {
  table.call('lena', { name: 'The well' });
  table.roll('lena', ...faces);
  table.roll('lena', face);
}
