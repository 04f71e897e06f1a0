import { Entry, LIMITS, TableState, Update, View } from '@brink/events';
import { Refusal } from '../words/refusal.ts';
import { describe, expect, it } from 'vitest';
import { SYSTEMS } from '../systems/index.ts';
import {
  amendAtRandom,
  KEEPER,
  playAtRandom,
  player,
  randomCommand,
  SCREEN,
  seatParty,
  TestTable,
} from '../testing/index.ts';
import { applyUpdate } from '../views/apply-update.ts';
import { audienceKey, updateFor } from '../story/update.ts';
import { viewFor } from '../views/view.ts';
import { evolve } from './evolve.ts';

const VIEWERS = [KEEPER, SCREEN, player('seat-1'), player('seat-2'), player('seat-3')];
const SETTINGS = [
  { numbers: 'own' },
  { disordersOnScreen: false },
  { numbers: 'hidden' },
  { numbers: 'shown', disordersOnScreen: true },
] as const;

const overTheWire = (value) => JSON.parse(JSON.stringify(value));

function freeze(value) {
  if (typeof value === 'object' && value && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(freeze);
}

async function longGame(system: string, seed: number) {
  const table = new TestTable(system, { seed });
  for (let round = 0; round < 16; round++) {
    playAtRandom(table, 12, { secrets: true });
    await amendAtRandom(table);
    if (round >= 10 && SETTINGS[round - 10])
      table.run({ type: 'table.configure', settings: SETTINGS[round - 10] });
  }
  return table;
}

describe.each(SYSTEMS.map(({ id }) => id))('random play in %s', (system) => {
  it.each([1, 2])(
    'stores what the schemas describe, and the state is the fold of the log (seed %i)',
    async (seed) => {
      const { entries, state } = await longGame(system, seed);
      const reread = entries.map((entry) => Entry.parse(entry));
      expect(reread).toEqual(entries);
      expect(TableState.parse(reread.reduce(evolve, null))).toEqual(state);
      expect(entries.map(({ seq }) => seq)).toEqual(entries.map((_, index) => index + 1));
    },
  );

  it.each([3, 4, 5])(
    'keeps each viewer, by updates alone, at their view of the table (seed %i)',
    async (seed) => {
      const { entries, states } = await longGame(system, seed);
      const views = VIEWERS.map((viewer) => overTheWire(viewFor(states[0], viewer)));
      entries.slice(1).forEach((entry, index) => {
        const [before, after] = [states[index], states[index + 1]];
        const byKey = new Map();
        VIEWERS.forEach((viewer, at) => {
          const update = JSON.stringify(updateFor(before, entry, after, viewer));
          const key = audienceKey(before, entry, after, viewer);
          expect(update, `entry ${entry.seq} for the audience ${key}`).toBe(byKey.get(key) ?? update);
          byKey.set(key, update);
          views[at] =
            update === 'null'
              ? { ...views[at], seq: entry.seq }
              : applyUpdate(views[at], Update.parse(JSON.parse(update)));
          expect(views[at], `entry ${entry.seq} for ${JSON.stringify(viewer)}`).toEqual(
            viewFor(after, viewer),
          );
        });
      });
      for (const view of views) expect(View.parse(view)).toEqual(view);
    },
  );

  it('never uses a prompt id twice', async () => {
    const { states } = await longGame(system, 6);
    const closed = new Set();
    let open = new Set();
    for (const { characters } of states) {
      const now = new Set(characters.flatMap(({ prompt }) => prompt?.id ?? []));
      expect([...now].filter((id) => closed.has(id))).toEqual([]);
      for (const id of open) if (!now.has(id)) closed.add(id);
      open = now;
    }
    expect(closed.size).toBeGreaterThan(10);
  });

  it('leaves the state that it decides from untouched, whether it accepts or refuses', () => {
    const table = new TestTable(system, { seed: 7 });
    seatParty(table);
    const faults = [];
    for (let turn = 0; turn < 400; turn++) {
      freeze(table.state);
      try {
        table.run(randomCommand(table, { secrets: true }), turn % 5 ? KEEPER : player('seat-1'));
      } catch (error) {
        faults.push(error);
      }
    }
    expect(faults.filter((fault) => !(fault instanceof Refusal))).toEqual([]);
    expect(faults.length).toBeGreaterThan(20);
    expect(table.entries.length).toBe(400 - faults.length + 1 + 3 + table.state.characters.length);
  });
});

describe('a table', () => {
  const GHOUL = { name: 'Ghoul', loss: '0/1D6' };
  const refusal = (code: string, message: RegExp) =>
    expect.objectContaining({ code, message: expect.stringMatching(message) });

  function withAmanda() {
    const table = new TestTable('coc7');
    table.add('amanda', { pow: 60, int: 60 }, { name: 'Amanda', seat: 'ann' });
    table.seat('bob');
    return table;
  }

  it('queues a second horror behind the open prompt, and judges it when it reaches the front', () => {
    const table = withAmanda();
    table.call('amanda', GHOUL);
    table.call('amanda', { name: 'Shadow', loss: '0/1' });
    expect(table.character('amanda')).toMatchObject({ queued: 1, prompt: { title: 'Ghoul' } });
    table.roll('amanda', 70);
    table.roll('amanda', 3);
    expect(table.prompt('amanda')).toMatchObject({ title: 'Shadow', target: { value: 57 } });
  });

  it('rolls once for a double tap', () => {
    const table = withAmanda();
    table.call('amanda', GHOUL);
    const tap = {
      type: 'prompt.answer',
      character: 'amanda',
      prompt: table.prompt('amanda').id,
      faces: [70],
    } as const;
    table.run(tap, player('ann'));
    expect(() => table.run(tap, player('ann'))).toThrow(refusal('stale_prompt', /no longer open/));
  });

  it.each([
    [[101], /101 is not on a d100/],
    [[0], /0 is not on a d100/],
    [[5, 5], /takes 1 face \(d100\), not 2/],
  ])('refuses the real dice %j', (faces, message) => {
    const table = withAmanda();
    table.call('amanda', GHOUL);
    expect(() => table.roll('amanda', ...faces)).toThrow(refusal('invalid', message));
  });

  it('asks again for a real die that aced, and records one roll', () => {
    const table = new TestTable('anguish');
    table.add('amanda', { spirit: 8, smarts: 6, resilience: 8, bennies: 0 });
    table.call('amanda', { anguish: '2d6' });
    table.roll('amanda', 8, 3);
    expect(table.prompt('amanda')).toMatchObject({ dice: [{ sides: 8 }], entered: [[8], [3]] });
    table.roll('amanda', 2);
    expect(table.lines()[0]).toMatchObject({
      total: 10,
      entered: true,
      dice: [{ faces: [8, 2] }, { faces: [3] }],
    });
  });

  it('lets a switch that bears on an open roll take effect ahead of it', () => {
    const table = new TestTable('anguish');
    table.add('amanda', { spirit: 8, smarts: 6, resilience: 8 });
    table.call('amanda', { anguish: '2d6' });
    const { id } = table.prompt('amanda');
    table.act('amanda', 'wounds', { wounds: 2 });
    expect(table.prompt('amanda')).toMatchObject({ id, modifiers: [{ value: -2, cause: 'Wounds' }] });
  });

  it('lets nobody but the Keeper and its player answer for a character', () => {
    const table = withAmanda();
    table.call('amanda', GHOUL);
    const answer = { type: 'prompt.answer', character: 'amanda', prompt: table.prompt('amanda').id } as const;
    expect(() => table.run(answer, player('bob'))).toThrow(refusal('forbidden', /not your character/));
    table.run({ type: 'table.configure', settings: { realDice: 'keeper' } });
    expect(() => table.run({ ...answer, faces: [1] }, player('ann'))).toThrow(
      refusal('forbidden', /real dice/),
    );
  });

  it('rolls by itself for a character who is away', () => {
    const table = withAmanda();
    table.call('amanda', GHOUL);
    table.run({ type: 'character.edit', character: 'amanda', away: true });
    expect(table.prompt('amanda')).toBeNull();
    expect(table.lines()[0]).toMatchObject({ kind: 'roll', label: 'Sanity roll' });
  });

  it('moves no time over an open roll, unless auto plays it first', () => {
    const table = withAmanda();
    table.call('amanda', GHOUL);
    expect(() => table.advance(60)).toThrow(refusal('open_prompt', /Amanda/));
    table.advance(60, { auto: true });
    expect(table.lines()[0]).toMatchObject({ label: 'Sanity roll', at: 0 });
    expect(table.view().clock).toBe(60);
  });

  it('refuses a command that expects an earlier table', () => {
    expect(() => withAmanda().run({ type: 'scene.end', expect: 2 })).toThrow(
      refusal('moved_on', /entry 4, not 2/),
    );
  });

  it('holds 200 characters and no more', () => {
    const table = new TestTable('coc7');
    const characters = Array.from({ length: LIMITS.characters }, (_, index) => ({
      character: `${index}`,
      name: 'Extra',
      sheet: { pow: 50, int: 50 },
    }));
    table.run({ type: 'party.add', characters });
    expect(() => table.add('one more', { pow: 50, int: 50 })).toThrow(refusal('over_limit', /200/));
  });

  it('takes __proto__ as an id like any other', () => {
    const table = new TestTable('coc7');
    table.add('__proto__', { pow: 60, int: 60 }, { seat: 'constructor' });
    table.call('__proto__', { name: '__proto__', loss: '2', creature: true });
    expect(table.mind('__proto__').san).toBe(58);
  });
});

describe('a sheet', () => {
  it('takes null for a field that is left out', () => {
    const table = new TestTable('anguish');
    table.add('amanda', { spirit: 8, smarts: 6, resilience: null, bennies: null });
    expect(table.character('amanda').sheet).toEqual({
      spirit: 8,
      smarts: 6,
      wildCard: true,
      bennies: 3,
      pace: 6,
    });
    expect(() => table.add('harvey', { spirit: null, smarts: 6 })).toThrow(/^sheet.spirit: /);
  });
});
