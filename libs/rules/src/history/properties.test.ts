import { describe, expect, it } from 'vitest';
import { SYSTEMS } from '../systems/index.ts';
import { amendAtRandom, KEEPER, pick, playAtRandom, player, SCREEN, TestTable } from '../testing/index.ts';
import { noHalfRolls } from '../testing/random-play.ts';
import { viewFor } from '../views/view.ts';
import { isHistory } from './undo-index.ts';

// For a longer search: VITE_RUNS=100 npm test -- history/properties
const seeds = (count: number) =>
  Array.from({ length: Number(import.meta.env.VITE_RUNS ?? count) }, (_, index) => index + 1);

/** The views, less what must move on even when nothing else does: the entry's number, and prompts' ids. */
function looks(state) {
  return [KEEPER, SCREEN, player('seat-1')].map((viewer) => {
    const view = viewFor(state, viewer);
    const characters = view.characters.map((each) => ({
      ...each,
      prompt: each.prompt && { ...each.prompt, id: '' },
    }));
    return { ...view, seq: 0, redo: null, redoLifts: null, characters };
  });
}

/** What stands, for each kind of viewer. */
const storiesOf = (table: TestTable) =>
  [KEEPER, SCREEN, player('seat-1')].map((viewer) =>
    table
      .log(viewer)
      .filter(({ seq }) => !isHistory(table.entries[seq - 1].command))
      .flatMap(({ seq, title, clock, undone, lines }) =>
        [
          undone ? [] : { seq, title, clock },
          lines
            .filter((line) => !line.undone)
            .map((line) => ({ ...line, amended: false }))
            .sort((one, other) => one.character.localeCompare(other.character)),
        ].flat(),
      ),
  );

// A rewind leaves these alone.
const onlyPlay = (draft) =>
  ['notes.set', 'table.configure'].includes(draft.type) ? { type: 'scene.end' } : noHalfRolls(draft);

describe.each(SYSTEMS.map(({ id }) => id))('undo in %s', (system) => {
  it('changes nothing in the minds or the story when it is redone, whatever was undone before', async () => {
    for (const seed of seeds(6)) {
      const table = new TestTable(system, { seed });
      for (let round = 0; round < 8; round++) {
        playAtRandom(table, 10, { secrets: true, shape: noHalfRolls });
        await amendAtRandom(table);
        playAtRandom(table, round % 3, { secrets: true, shape: noHalfRolls });
        const [before, story] = [table.state, storiesOf(table)];
        const { seq } = await amendAtRandom(table);
        await table.amend({ type: 'history.undo', seq });
        expect(looks(table.state), `seed ${seed}, entry ${seq}`).toEqual(looks(before));
        expect(storiesOf(table), `seed ${seed}, entry ${seq}`).toEqual(story);
      }
    }
  });

  it('rewinds to exactly the table of that moment', async () => {
    for (const seed of seeds(6)) {
      const table = new TestTable(system, { seed });
      for (let round = 0; round < 4; round++) {
        playAtRandom(table, 12, { shape: onlyPlay });
        await amendAtRandom(table);
      }
      const then = pick(table, table.states.slice(8, -1));
      await table.amend({ type: 'history.rewind', to: then.seq });
      expect(looks(table.state), `seed ${seed}, to ${then.seq}`).toEqual(looks(then));
    }
  });
});
