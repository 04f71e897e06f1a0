import { describe, expect, it } from 'vitest';
import { SYSTEMS } from '../systems/index.ts';
import { amendAtRandom, KEEPER, pick, playAtRandom, player, SCREEN, TestTable } from '../testing/index.ts';
import { neverHappened } from '../testing/never-happened.ts';
import { viewFor } from '../views/view.ts';

const seeds = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

/** The views, less what must move on even when nothing else does: the entry's number, and prompts' ids. */
function looks(state) {
  return [KEEPER, SCREEN, player('seat-1')].map((viewer) => {
    const view = viewFor(state, viewer);
    const characters = view.characters.map((each) => ({
      ...each,
      prompt: each.prompt && { ...each.prompt, id: '' },
    }));
    return { ...view, seq: 0, redo: null, characters };
  });
}

/** Real dice that aced belong to their prompt, and go when it does. */
const noHalfRolls = (draft) =>
  draft.faces ? { ...draft, faces: draft.faces.map((face) => Math.max(1, face - 1)) } : draft;

const minds = (table: TestTable) =>
  Object.fromEntries(table.state.characters.map(({ id, mind }) => [id, mind]));

// The second table cannot type dice in for a character who rolls by themselves.
const nobodyAway = (draft) => (draft.type === 'character.edit' ? { ...draft, away: false } : draft);

describe.each(SYSTEMS.map(({ id }) => id))('undo in %s', (system) => {
  it('gives the table where those actions never happened and the later dice fell the same, in any order', async () => {
    const seen = { changed: 0, owed: 0, settled: 0 };
    for (const seed of seeds(25)) {
      const table = new TestTable(system, { seed });
      playAtRandom(table, 45, { shape: nobodyAway });
      const [before, stored] = [minds(table), structuredClone(table.entries)];
      const actions = table.entries
        .filter(({ seq, action, author }) => seq === action && author.role === 'keeper')
        .map(({ seq }) => seq);
      const undone = [...new Set(seeds(1 + (seed % 3)).map(() => pick(table, actions)))];
      for (const seq of undone) await table.amend({ type: 'history.undo', seq });

      const { table: other, owed } = neverHappened(table, undone);
      const settled = table.state.characters.filter(
        ({ id }) => !owed.some(({ character }) => character === id),
      );
      const context = `seed ${seed}, undoing ${undone.join()}`;
      expect(
        table.state.characters.map(({ id }) => id),
        context,
      ).toEqual(other.state.characters.map(({ id }) => id));
      expect(table.state, context).toMatchObject({
        clock: other.state.clock,
        houseRules: other.state.houseRules,
        scene: other.state.scene,
      });
      for (const { id, mind } of settled) {
        expect(mind, `${context}: ${id}`).toEqual(other.mind(id));
        expect(table.prompt(id)?.label, `${context}: ${id}`).toBe(other.prompt(id)?.label);
      }
      expect(table.entries.slice(0, stored.length)).toEqual(stored);
      seen.changed += Number(JSON.stringify(before) !== JSON.stringify(minds(table)));
      seen.owed += owed.filter(({ character, action }) =>
        table.state.characters
          .find(({ id }) => id === character)
          ?.queue.some((chain) => chain.action === action),
      ).length;
      seen.settled += settled.length;
    }
    expect(seen.changed).toBeGreaterThan(8);
    expect(seen.owed).toBeGreaterThan(0);
    expect(seen.settled).toBeGreaterThan(70);
  });

  it('changes nothing when it is redone, whatever was undone before', async () => {
    for (const seed of seeds(6)) {
      const table = new TestTable(system, { seed });
      for (let round = 0; round < 8; round++) {
        playAtRandom(table, 10, { secrets: true, shape: noHalfRolls });
        await amendAtRandom(table);
        playAtRandom(table, round % 3, { secrets: true, shape: noHalfRolls });
        const before = table.state;
        const { seq } = await amendAtRandom(table);
        await table.amend({ type: 'history.undo', seq });
        expect(looks(table.state), `seed ${seed}, entry ${seq}`).toEqual(looks(before));
      }
    }
  });

  it('rewinds to exactly the table of that moment', async () => {
    for (const seed of seeds(6)) {
      const table = new TestTable(system, { seed });
      for (let round = 0; round < 4; round++) {
        playAtRandom(table, 12, { shape: noHalfRolls });
        await amendAtRandom(table);
      }
      const then = pick(table, table.states.slice(8, -1));
      await table.amend({ type: 'history.rewind', to: then.seq });
      expect(looks(table.state), `seed ${seed}, to ${then.seq}`).toEqual(looks(then));
    }
  });
});
