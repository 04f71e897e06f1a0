import { expect, it } from 'vitest';
import { SYSTEMS } from '../systems/index.ts';
import { playAtRandom } from '../testing/random-play.ts';
import { TestTable } from '../testing/table.ts';

it('an action offered as needing no roll neither rolls nor asks for one', () => {
  const tried = new Set<string>();
  for (const { id: system, demoParty } of SYSTEMS) {
    const table = new TestTable(system, { seed: 7 });
    const ids = demoParty.map((_, index) => `c${index}`);
    for (const [index, id] of ids.entries()) table.add(id, demoParty[index]!.sheet);
    for (let round = 0; round < 25; round++) {
      playAtRandom(table, 6);
      for (const { id } of table.view().characters) {
        for (const { id: action } of table.offers(id).filter(({ noRoll }) => noRoll)) {
          const offer = table.offers(id).find((each) => each.id === action);
          if (!offer || offer.barred || table.prompt(id)) continue;
          if (action === 'delusion' && (table.mind(id).delusions as unknown[]).length) continue;
          const params = offer.fields.flatMap(({ key, kind, options }) =>
            kind === 'text' ? [[key, 'Rats']] : options?.[0] ? [[key, options[0].id]] : [],
          );
          table.act(id, action, Object.fromEntries(params));
          tried.add(action);
          expect([action, table.prompt(id)?.dice, table.lines().some(({ kind }) => kind === 'roll')]).toEqual(
            [action, undefined, false],
          );
        }
      }
    }
  }
  const marked = SYSTEMS.flatMap(({ actions }) => actions).filter(({ noRoll }) => noRoll);
  expect(marked.map(({ id }) => id).filter((id) => !tried.has(id))).toEqual([]);
});
