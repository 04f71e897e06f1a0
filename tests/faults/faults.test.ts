import { afterEach, describe, expect, it } from 'vitest';
import { Scratch } from '../../apps/server/src/store/testing/stores.ts';
import { check } from './checker.ts';
import type { TableHistory } from './history.ts';
import { ordeal, type Plan } from './ordeal.ts';
import { privateRedis, sqlite, twoServers } from './rigs.ts';

const scratch = new Scratch();
afterEach(() => scratch.clear());

const SHORT: Omit<Plan, 'faults'> = {
  seed: process.env.SEED ?? '1928',
  tables: 2,
  commands: 400,
  pausesMs: [250],
};
const kindsIn = (history: TableHistory) => new Set(check(history).map(({ kind }) => kind));

describe('an acknowledged command is in the log once, and every screen shows the log', () => {
  it.each([
    ['two servers on one Redis', twoServers, 'redis'],
    ['a private Redis', privateRedis, 'redis'],
    ['SQLite', sqlite, 'sqlite'],
  ])('through every kind of fault, on %s', async (_, build, storeKind) => {
    const rig = await build(scratch);
    const kinds = Object.keys(rig.faults);
    const outcome = await ordeal(scratch, rig, { ...SHORT, faults: kinds.length });
    expect(outcome.histories.flatMap(check)).toEqual([]);
    expect(outcome.storeKind).toBe(storeKind);
    expect(Object.keys(outcome.faults).sort()).toEqual(kinds.sort());
    const sendings = outcome.histories.flatMap(({ testimonies }) =>
      testimonies.flatMap((each) => each.sendings),
    );
    expect(sendings.filter(({ ack }) => ack.ok).length).toBeGreaterThanOrEqual(SHORT.commands);
    expect(sendings.some(({ inDoubt }) => inDoubt)).toBe(true);
  });
});

describe('the checker', () => {
  const CALM = { ...SHORT, tables: 1, commands: 120, faults: 0 };

  it('finds the entries that a broken append loses or doubles', async () => {
    const rig = await twoServers(scratch);
    const [first, second] = rig.proxies;
    const prepare = () => {
      first!.breakAppends('acknowledge without writing', 10);
      second!.breakAppends('forget command ids', 1);
    };
    const { histories } = await ordeal(scratch, rig, { ...CALM, commands: 300, settleMs: 500, prepare });
    expect([...kindsIn(histories[0]!)]).toEqual(expect.arrayContaining(['lost', 'update']));
    expect(check(histories[0]!)).toContainEqual({
      kind: 'doubled',
      detail: expect.stringMatching(/is at \d+ and at/),
    });
  });

  it('finds each other kind of violation in a sound history that has been tampered with', async () => {
    const { log, setUpAt, testimonies } = (await ordeal(scratch, await sqlite(scratch), CALM)).histories[0]!;
    const after = (tamper: (keeper: TableHistory['testimonies'][number]) => unknown) => {
      const copies = testimonies.map(({ name, viewer, joinedAt, sendings, heard, view }) =>
        structuredClone({ name, viewer, joinedAt, sendings, heard, view }),
      );
      tamper(copies[0]!);
      return [...kindsIn({ log, setUpAt, testimonies: copies })];
    };
    expect(after(() => {})).toEqual([]);
    expect(after(({ sendings }) => sendings.pop())).toEqual(['unasked']);
    expect(after(({ sendings }) => (sendings.at(-1)!.answeredAt = 0))).toEqual(['order']);
    expect(after(({ heard }) => heard.splice(5, 1))).toEqual(['update']);
    expect(after(({ heard }) => heard.push(heard.at(-1)!))).toEqual(['update']);
    expect(after(({ heard }) => (heard[5]!.digest = 'other dice'))).toEqual(['update']);
    expect(after(({ view }) => (view.clock += 1))).toEqual(['view']);
  });
});
