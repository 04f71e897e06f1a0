import { describe, expect, it } from 'vitest';
import { SYSTEMS } from '../systems/index.ts';
import { playAtRandom, TestTable } from '../testing/index.ts';
import { starterHorrors } from '../views/system-info.ts';
import { oddsOf, tableOdds } from './odds.ts';

describe.each(SYSTEMS)("a mind copied whole from the Keeper's view, in $id", (rules) => {
  const [system, horrors] = [rules.id, starterHorrors(rules)];
  it('has the odds that it has at the table, and changes nothing as an override', () => {
    const table = new TestTable(system, { seed: 5 });
    for (let round = 0; round < 8; round++) {
      playAtRandom(table, 15);
      const call = table.entries.findLast(({ command }) => command.type === 'horror.call');
      const horror = call?.command.horror ?? horrors[0];
      for (const { id, sheet, mind } of table.view().characters) {
        const { outcomes } = oddsOf({ system, sheet, mind, horror, houseRules: table.state.houseRules });
        expect(outcomes).toEqual(tableOdds(table.state, { horror, targets: [id] }).targets[0].outcomes);
        table.set(id, mind);
        expect(table.mind(id)).toEqual(mind);
      }
    }
  });
});

describe('a mind with a field that cannot be set', () => {
  const sheet = { pow: 60, int: 60 };

  it('is refused as an override if that field differs', () => {
    const table = new TestTable('coc7');
    table.add('amanda', sheet);
    expect(() => table.set('amanda', { ...table.mind('amanda'), initiated: true })).toThrow(/initiated/);
  });

  it.each([{ sanity: 3 }, { familiar: 3 }])('is refused for the odds if no mind holds %j', (mind) => {
    expect(() => oddsOf({ system: 'coc7', sheet, mind, horror: { loss: '1' } })).toThrow(
      Object.keys(mind)[0],
    );
  });
});
