import { expect, it } from 'vitest';
import { forecastRows } from './forecast-rows.ts';

it('puts the soonest first, and those to whom the same comes together', () => {
  const care = { at: 900, text: 'Care', times: 3 };
  const characters = [
    { id: 'Ada', ends: [], due: [care] },
    { id: 'Bram', ends: [{ at: 950, text: 'Over', times: 1 }], due: [{ ...care, at: 60 }] },
    { id: 'Cleo', ends: [], due: [care] },
  ];
  const party = ['Ada', 'Bram', 'Cleo', 'Dov'].map((name) => ({ id: name, name }));
  expect(forecastRows({ until: 1000, characters }, party)).toMatchObject([
    {
      names: ['Bram'],
      coming: [
        { kind: 'due', at: 60 },
        { kind: 'ends', at: 950 },
      ],
    },
    { names: ['Ada', 'Cleo'], coming: [care] },
  ]);
});
