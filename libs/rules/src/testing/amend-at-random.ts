import type { Draft, HistoryCommand } from '@brink/events';
import { Refusal } from '../words/refusal.ts';
import { pick } from './random-play.ts';
import type { TestTable } from './table.ts';

/** Any kind of undo, of any age. */
export function randomAmendment(table: TestTable): Draft<HistoryCommand> {
  const entry = pick(table, table.random(3) === 1 ? table.entries : table.entries.slice(-12));
  const { seq, command } = entry;
  const way = table.random(12);
  const roll = pick(table, table.told(seq)?.lines.filter((line) => line.kind === 'roll') ?? []);
  if (way === 1) return { type: 'history.rewind', to: Math.max(seq, table.state.seq - 10) };
  if (way <= 3) return { type: 'history.redo' };
  if (way === 4) return { type: 'history.undo' };
  if (way <= 7 && command.type === 'horror.call')
    return { type: 'history.undo', seq, character: pick(table, command.targets) };
  if (way <= 6 && roll) return { type: 'history.undo', seq, roll: roll.roll };
  if (way <= 8 && roll)
    return {
      type: 'history.undo',
      seq,
      roll: roll.roll,
      faces: roll.dice!.map(({ sides }) => table.random(sides - 1)),
    };
  return { type: 'history.undo', seq };
}

/** Makes one amendment that the table accepts. */
export async function amendAtRandom(table: TestTable) {
  for (;;) {
    try {
      return await table.amend(randomAmendment(table));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
}
