import type { Values } from '@brink/events';
import { TestTable } from '../../../testing/table.ts';
import { diceOf, rollTotal } from '../../savage/testing/readings.ts';

/** Sanity 6. She has no bennies, so that no reroll is offered unless a test gives her some. */
export const AMANDA = { spirit: 8, smarts: 8, resilience: 6, psychology: 12, bennies: 0 };

export function withAmanda(sheet: Values = {}, houseRules: Values = {}) {
  const table = new TestTable('anguish', { houseRules });
  table.add('amanda', { ...AMANDA, ...sheet }, { name: 'Amanda' });
  return table;
}

/** Fails a Resilience check against a flat amount of anguish, spending no benny on it. */
export function frighten(table: TestTable, anguish: number | string, id = 'amanda') {
  table.call(id, { name: 'Ghoul', anguish: String(anguish) });
  table.roll(id, ...(diceOf(table, id) ?? []).map(() => 2));
  if (table.prompt(id)?.label.includes('reroll')) table.choose(id, 'decline');
}

export const SPIRIT_TOTALS = { encounter: 8, 'until-cured': 4, indefinite: 0 };

/** Takes Amanda past the third level, and rolls `face` on the disorder table. */
export function driveInsane(table: TestTable, lasts: keyof typeof SPIRIT_TOTALS, face: number) {
  frighten(table, 30);
  rollTotal(table, 'amanda', SPIRIT_TOTALS[lasts]);
  table.roll('amanda', face);
}

export function afflicted(id: string, stacks: number, sheet: Values = {}) {
  const table = withAmanda(sheet);
  table.set('amanda', { disorders: [{ id, stacks }] });
  return table;
}
