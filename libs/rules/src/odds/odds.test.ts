import { describe, expect, it } from 'vitest';
import { decide } from '../table/decide.ts';
import { evolve } from '../table/evolve.ts';
import { findSystem } from '../table/registry.ts';
import { KEEPER, TestTable } from '../testing/index.ts';
import { oddsOf, tableOdds } from './odds.ts';

const RUNS = 3000;

const insanities = ({ mind }) => [mind.insanity];

// Outcomes are read from the minds that real play leaves, not from what the rules report to the odds.
const CASES = [
  {
    system: 'coc7',
    sheet: { pow: 45, int: 70 },
    horror: { loss: '1D10/1D100', mythos: true },
    read: insanities,
  },
  { system: 'coc7', sheet: { pow: 60, int: 60 }, horror: { loss: '1D4/2D8+1' }, read: insanities },
  { system: 'coc6', sheet: { pow: 10, int: 13 }, horror: { loss: '1D6/3D20' }, read: insanities },
  {
    system: 'anguish',
    sheet: { spirit: 6, smarts: 6, resilience: 4, madness: 1 },
    horror: { anguish: '3d6', modifier: -1 },
    read: ({ mind, events }) => [
      mind.madness > 1 && 'madness',
      events.some(({ mark }) => mark === 'insanity') && 'insane',
    ],
  },
  {
    system: 'nameless',
    sheet: { sanity: 4 },
    horror: { modifier: -1 },
    read: ({ mind }) => [
      mind.hindrances.length && 'hindrance',
      mind.sanity < 4 && 'rankLost',
      mind.sanity === 0 && 'insane',
    ],
  },
  {
    system: 'stark',
    sheet: { wisdom: 1, save: 12, points: 6 },
    horror: { points: 3 },
    read: ({ mind, later }) => [mind.breakdown && 'breakdown', later.madnesses.length && 'madness'],
  },
];

describe('the odds', () => {
  it.each(CASES)(
    'agree with a long run of real play in $system, facing $horror',
    ({ system, sheet, horror, read }) => {
      const table = new TestTable(system, { seed: 5 });
      table.add('target', sheet);
      const context = { author: KEEPER, time: 0, random: table.random };
      const tally = Object.fromEntries(findSystem(system).outcomes.map(({ id }) => [id, 0]));
      for (let run = 0; run < RUNS; run++) {
        const entry = decide(
          table.state,
          { id: 'call', type: 'horror.call', targets: ['target'], horror, auto: true },
          context,
        );
        const after = evolve(table.state, entry);
        const later = evolve(after, decide(after, { id: 'end', type: 'scene.end', auto: true }, context));
        for (const outcome of read({
          mind: after.characters[0].mind,
          later: later.characters[0].mind,
          events: entry.told,
        }))
          if (outcome) tally[outcome]++;
      }
      const { outcomes } = oddsOf({ system, sheet, horror });
      expect(tableOdds(table.state, { targets: ['target'], horror }).targets).toEqual([
        { character: 'target', outcomes },
      ]);
      expect(Object.keys(outcomes)).toEqual(Object.keys(tally));
      for (const [outcome, chance] of Object.entries(outcomes)) {
        const fourDeviations = 4 * Math.sqrt((chance * (1 - chance)) / RUNS);
        expect(Math.abs(tally[outcome] / RUNS - chance), outcome).toBeLessThanOrEqual(fourDeviations);
      }
    },
  );

  it('are exact: 40% to fail, a third of losses are 5 or 6, and 60% then understand', () => {
    const { outcomes } = oddsOf({ system: 'coc7', sheet: { pow: 60, int: 60 }, horror: { loss: '0/1D6' } });
    expect(outcomes.temporary).toBeCloseTo((0.39 / 3 + 0.01) * 0.6, 9);
  });

  it('start from the mind that is given', () => {
    const { outcomes } = oddsOf({
      system: 'coc7',
      sheet: { pow: 60, int: 60 },
      mind: { san: 1 },
      horror: { loss: '0/1' },
    });
    expect(outcomes).toEqual({ temporary: 0, indefinite: 0, permanent: 0.99 });
  });

  it('refuse work past the limit', () => {
    const query = { system: 'anguish', sheet: { spirit: 6, smarts: 6 }, horror: { anguish: '20d100' } };
    expect(() => oddsOf(query)).toThrow(expect.objectContaining({ code: 'over_limit' }));
  });
});
