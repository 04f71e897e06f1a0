import type { Command } from '@brink/events';
import { createTable } from '@brink/rules';
import { Refusal, userText } from '@brink/rules/words';
import { pino } from 'pino';
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import type { Store } from '../store/store.ts';
import { Scratch } from '../store/testing/stores.ts';
import { LiveTable } from './live-table.ts';
import { toStored } from './stored-entry.ts';

const scratch = new Scratch();
let store: Store;
let tables = 0;
beforeAll(async () => void (store = await scratch.open()));
afterEach(() => void vi.restoreAllMocks());
afterAll(() => scratch.clear());

const outage = () => new Refusal('unavailable', userText('The connection was lost.'));

async function load(id: string) {
  const table = new LiveTable(id, { store, logger: pino({ level: 'silent' }), storeFailed() {}, lost() {} });
  const shown: number[] = [];
  await table.load();
  table.watcher = {
    entered: (_, { seq }) => shown.push(seq),
    reset() {},
    keysChanged() {},
    lost() {},
    told() {},
  };
  const tick = (commandId: string) => {
    const command: Command = { id: commandId, type: 'clock.advance', seconds: 1 };
    return table.submit({ command, author: { role: 'keeper' } });
  };
  return { table, shown, tick };
}

async function newTable() {
  const id = `table-${++tables}`;
  await store.append({
    table: id,
    ...toStored(createTable({ id, type: 'table.create', name: 'T', system: 'anguish' }, 0)),
  });
  return load(id);
}

describe('a live table', () => {
  it('takes a command in one call to the store, and shows nothing before that returns', async () => {
    const { shown, tick } = await newTable();
    const append = store.append.bind(store);
    const others = (['read', 'head', 'findCommand', 'keys', 'count', 'tell'] as const).map((method) =>
      vi.spyOn(store, method),
    );
    const appending = vi
      .spyOn(store, 'append')
      .mockImplementation((entry) => append(entry).finally(() => expect(shown).toEqual([])));

    expect(await tick('a')).toBe(2);
    expect(shown).toEqual([2]);
    expect(appending).toHaveBeenCalledOnce();
    for (const other of others) expect(other).not.toHaveBeenCalled();
  });

  it('shows an entry whose outcome was unknown, even if it lands after a first look', async () => {
    const { table, shown, tick } = await newTable();
    const appending = vi.spyOn(store, 'append').mockRejectedValueOnce(outage());
    const lookAgain = () => {
      table.recheck(performance.now(), Infinity);
      return table.drained();
    };
    await expect(tick('a')).rejects.toMatchObject({ code: 'unavailable' });
    await lookAgain();
    expect(shown).toEqual([]);

    await store.append(appending.mock.calls[0]![0]);
    await lookAgain();
    expect(shown).toEqual([2]);
    expect([await tick('a'), await tick('b')]).toEqual([2, 3]);
  });

  it('refuses all that was waiting when the store fails, without trying each', async () => {
    const { tick } = await newTable();
    const appending = vi.spyOn(store, 'append').mockRejectedValueOnce(outage());
    const outcomes = await Promise.allSettled(['a', 'b', 'c'].map(tick));
    expect(outcomes).toMatchObject(['a', 'b', 'c'].map(() => ({ reason: { code: 'unavailable' } })));
    expect(appending).toHaveBeenCalledOnce();
    expect(await tick('b')).toBe(2);
  });

  it('opens, and finds any past state, from one snapshot and a few hundred entries', async () => {
    const { table, tick } = await newTable();
    await Promise.all(Array.from({ length: 600 }, (_, index) => tick(`${index}`)));
    const reading = vi.spyOn(store, 'read');
    const entriesRead = () => reading.mock.settledResults.flatMap(({ value }) => value as string[]).length;

    expect((await load(table.id)).table.state).toEqual(table.state);
    expect(entriesRead()).toBe(101);
    reading.mockClear();
    expect((await table.log.stateAt(300)).clock).toBe(299);
    expect(entriesRead()).toBe(50);
  });
});
