import assert from 'node:assert/strict';
import type { Odds, TableOdds, Values } from '@brink/events';
import { oddsOf } from '@brink/rules';
import type { Brink } from '../../../../tests/support/brink.ts';
import { Figures } from '../figures.ts';
import { withParty } from '../parties.ts';

export const USUAL_TARGETS = 6;
const SIZES = [USUAL_TARGETS, 10 * USUAL_TARGETS];

const die = (index: number): number => 4 + 2 * (Math.floor(index) % 5);

/** No two sheets are alike, as the server works alike targets out only once. */
export const QUESTIONS: { system: string; label: string; horror: Values; sheet(index: number): Values }[] = [
  {
    system: 'coc7',
    label: 'coc7, 1D10/1D100',
    horror: { name: 'Great Cthulhu', loss: '1D10/1D100', mythos: true },
    sheet: (index) => ({ pow: 90 - ((index * 7) % 61), int: 50 + (index % 9) * 5 }),
  },
  {
    system: 'coc6',
    label: 'coc6, 1D10/1D100',
    horror: { name: 'Great Cthulhu', loss: '1D10/1D100', mythos: true },
    sheet: (index) => ({ pow: 18, int: 10 + (index % 9), san: 90 - ((index * 7) % 61) }),
  },
  {
    system: 'anguish',
    label: 'anguish, an acing 4d10',
    horror: { name: 'The blind god', anguish: '4d10' },
    sheet: (index) => ({
      spirit: die(index),
      smarts: die(index / 5 + 1),
      resilience: die(index / 25 + index),
    }),
  },
];

function requireChances({ outcomes }: Odds): void {
  const chances = Object.values(outcomes);
  assert.ok(chances.every((chance) => chance >= 0 && chance <= 1) && chances.some((chance) => chance > 0));
}

export async function timeOdds(brink: Brink, store: string, samples: number): Promise<Figures> {
  const figures = new Figures(`Odds by HTTP, on ${store}: ms, by targets`, SIZES);
  for (const { system, label, horror, sheet } of QUESTIONS)
    for (const size of SIZES) {
      const sheets = Array.from({ length: size }, (_, index) => sheet(index));
      assert.equal(new Set(sheets.map((each) => JSON.stringify(each))).size, size);
      const expected = oddsOf({ system, horror, sheet: sheets.at(-1)! });
      await withParty(brink, system, sheets, async ({ keys, ids }) => {
        for (let sample = 0; sample < samples; sample++) {
          const { targets } = await figures.time(label, size, () =>
            brink.as(keys.keeperKey).post<TableOdds>(`/api/tables/${keys.id}/odds`, { targets: ids, horror }),
          );
          targets.forEach(requireChances);
          assert.deepEqual(targets[size - 1]?.outcomes, expected.outcomes);
        }
      });
    }
  return figures;
}
