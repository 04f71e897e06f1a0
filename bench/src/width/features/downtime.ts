import assert from 'node:assert/strict';
import type { Values } from '@brink/events';
import { SYSTEMS } from '@brink/rules';
import type { Brink } from '../../../../tests/support/brink.ts';
import { Figures } from '../figures.ts';
import { demoSheets, INTERFACES, withParty } from '../parties.ts';

const YEAR_SECONDS = 365 * 86_400;

/** For each system, a horror that leaves most of a party with something to get over, and the busiest way to do so. */
const CURES: Record<string, { horror: Values; regimen: Values }> = {
  coc7: { horror: { loss: '2D6/4D6' }, regimen: { resting: true, care: 'institution', therapist: 60 } },
  coc6: { horror: { loss: '2D6/4D6' }, regimen: { therapist: 60 } },
  anguish: { horror: { anguish: '4d8' }, regimen: { care: 'therapy' } },
  nameless: { horror: { modifier: -2 }, regimen: { resting: true } },
  stark: { horror: { points: 8 }, regimen: { resting: true } },
};

export async function timeDowntime(
  brink: Brink,
  store: string,
  sizes: number[],
  rounds: number,
): Promise<Figures> {
  const figures = new Figures(`A year of downtime after a bad shock, on ${store}: ms, by characters`, sizes);
  for (let round = 0; round < rounds; round++)
    for (const system of SYSTEMS)
      for (const way of INTERFACES)
        for (const size of sizes)
          await withParty(brink, system.id, demoSheets(system, size), async ({ ids, keeper, screen, by }) => {
            const { horror, regimen } = CURES[system.id]!;
            const shock = { name: 'The thing in the vault', ...horror };
            await screen.reached(
              await keeper.run({ type: 'horror.call', targets: ids, horror: shock, auto: true }),
            );
            const regimens = [{ targets: ids, regimen }];
            await figures.time(`${system.id}: downtime, by ${way}`, size, async () =>
              keeper.reached(
                await by[way]({ type: 'party.downtime', regimens, seconds: YEAR_SECONDS, auto: true }),
              ),
            );
            assert.equal(keeper.view.clock, YEAR_SECONDS);
            assert.ok(keeper.view.characters.every(({ prompt }) => !prompt));
            assert.ok(keeper.updates.at(-1)!.lines.length > size / 4, `Little happened in ${system.id}.`);
          });
  return figures;
}
