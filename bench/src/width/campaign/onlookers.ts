import { setTimeout as sleep } from 'node:timers/promises';
import type { Brink } from '../../../../tests/support/brink.ts';
import { usageOf } from '../../support/usage.ts';
import { timed } from '../figures.ts';

const PAUSE_MS = 20;
export const MEGABYTE = 2 ** 20;

/** Takes samples, at least one, for as long as `work` runs. */
async function sampleDuring<T>(
  work: () => Promise<T>,
  sample: () => Promise<number>,
): Promise<[samples: number[], result: T]> {
  let over = false;
  const keepSampling = async (): Promise<number[]> => {
    const samples: number[] = [];
    do {
      samples.push(await sample());
      await sleep(PAUSE_MS);
    } while (!over);
    return samples;
  };
  return Promise.all([keepSampling(), work().finally(() => (over = true))]);
}

export type Watch = <T>(work: () => Promise<T>) => Promise<[samples: number[], result: T]>;

/** Another table on the same server. The samples are how long each of its commands waited for the ack, in ms. */
export async function neighbourOn(brink: Brink): Promise<{ watch: Watch; leave(): void }> {
  const { id, keeperKey } = await brink.createTable();
  const keeper = await brink.connect(id, keeperKey);
  let notes = 0;
  const command = async (): Promise<number> =>
    (await timed(() => keeper.run({ type: 'notes.set', text: `Note ${++notes}` })))[0];
  await command();
  return { watch: (work) => sampleDuring(work, command), leave: () => keeper.close() };
}

/** The samples are the server's resident memory, in MB, without its Redis. */
export function memoryOf(brink: Brink): Watch {
  return (work) => sampleDuring(work, async () => (await usageOf(brink.pid)).residentBytes / MEGABYTE);
}
