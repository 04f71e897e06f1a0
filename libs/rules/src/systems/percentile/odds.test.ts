import { expect, test } from 'vitest';
import { oddsOf } from '../../index.ts';
import { EDITIONS, sheetIn } from './testing/investigator.ts';

// SAN 60 and a 60% chance of understanding, unless a row says otherwise. The last three columns were worked out by hand.
test.each([
  ['coc6', {}, { loss: '0/1D6' }, 0.4 * (2 / 6) * 0.6, 0, 0],
  ['coc7', {}, { loss: '0/1D6' }, (0.39 * (2 / 6) + 0.01) * 0.6, 0, 0],
  ['coc7', { san: 49 }, { loss: '0/1D6' }, (0.46 * (2 / 6) + 0.05) * 0.6, 0, 0],
  ['coc7', {}, { loss: '1D20' }, (7 / 20) * 0.6, 9 / 20, 0],
  ['coc7', { san: 4 }, { loss: '0/1D6' }, 0, 0.91 * 0.5, 0.91 * 0.5 + 0.05],
  ['coc6', {}, { loss: '1D10/1D100' }, (0.6 * 0.6 + 0.4 * 0.07) * 0.6, 0.4 * 0.48, 0.4 * 0.41],
  ['coc7', {}, { loss: '1D10/1D100' }, (0.6 * 0.6 + 0.39 * 0.07) * 0.6, 0.39 * 0.48, 0.39 * 0.41 + 0.01],
  ['coc6', { mythos: 95 }, { loss: '0/1', mythos: true }, 0, 0, 0.96],
] as const)('%s, %o facing %o', (system, sheet, horror, temporary, indefinite, permanent) => {
  expect(oddsOf({ system, sheet: sheetIn(system, sheet), horror }).outcomes).toEqual({
    temporary: expect.closeTo(temporary, 9),
    indefinite: expect.closeTo(indefinite, 9),
    permanent: expect.closeTo(permanent, 9),
  });
});

test("the odds start from the day's losses so far", () => {
  const query = { system: 'coc7', sheet: sheetIn('coc7'), horror: { loss: '1D4' } };
  const { outcomes } = oddsOf({ ...query, mind: { san: 51, lostToday: 9 } });
  expect(outcomes.indefinite).toBeCloseTo(2 / 4, 9);
});

test("the odds take the day's limit from SAN, until its first loss", () => {
  const query = { system: 'coc7', sheet: sheetIn('coc7'), horror: { loss: '1D10' } };
  const { outcomes } = oddsOf({ ...query, mind: { san: 50, dayStartSan: 40, lostToday: 0 } });
  expect(outcomes.indefinite).toBeCloseTo(1 / 10, 9);
});

test.each(EDITIONS)('in %s, a creature at its cap is no risk under any title', (system) => {
  const horror = { name: 'Corbitt claws', creatureName: 'Corbitt', loss: '1/1D20' };
  const mind = { familiar: [{ creature: 'corbitt', lost: 20 }] };
  expect(oddsOf({ system, sheet: sheetIn(system), horror, mind }).outcomes).toEqual({
    temporary: 0,
    indefinite: 0,
    permanent: 0,
  });
});
