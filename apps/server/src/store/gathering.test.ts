import { setImmediate } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { BUSY, Gathering } from './gathering.ts';

function slowStore() {
  const batches: number[][] = [];
  const finishes: (() => void)[] = [];
  const gathering = new Gathering((batch) => {
    batches.push(batch.map(({ append }) => append.seq));
    return new Promise((finish) => finishes.push(finish));
  });
  async function addInOneTurn(...seqs: number[]) {
    for (const seq of seqs) void gathering.add({ table: `t${seq}`, seq, json: '{}', commandKey: 'k' });
    await setImmediate();
  }
  return { batches, finishes, addInOneTurn };
}

it('sends the appends of one turn together, and the next at once while the store is quiet', async () => {
  const { batches, addInOneTurn } = slowStore();
  await addInOneTurn(1, 2);
  await addInOneTurn(3);
  expect(batches).toEqual([[1, 2], [3]]);
});

it('gathers behind a busy store until it has finished', async () => {
  const { batches, finishes, addInOneTurn } = slowStore();
  await addInOneTurn(...Array.from({ length: BUSY }, (_, index) => index));
  await addInOneTurn(100);
  await addInOneTurn(101);
  expect(batches).toHaveLength(1);

  finishes[0]!();
  await setImmediate();
  expect(batches.slice(1)).toEqual([[100, 101]]);
});
