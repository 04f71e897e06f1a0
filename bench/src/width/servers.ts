import assert from 'node:assert/strict';
import { embeddedStoreIn } from '../../../apps/server/src/store/open-store.ts';
import { Brink } from '../../../tests/support/brink.ts';
import type { Options } from '../support/suite.ts';

const STORES = ['redis', 'sqlite'] as const;
export type StoreKind = (typeof STORES)[number];

export function storesFor({ only }: Options): StoreKind[] {
  const named = STORES.filter((store) => only?.includes(store));
  return named.length ? named : [...STORES];
}

/** Brink falls back to SQLite where it finds no Redis on the PATH. */
export async function withBrink<T>(
  store: StoreKind,
  args: string[],
  work: (brink: Brink) => Promise<T>,
): Promise<T> {
  const brink = await Brink.start({ args, env: store === 'sqlite' ? { PATH: '' } : {} });
  try {
    assert.equal(embeddedStoreIn(brink.data), store, `Brink did not start on ${store}.`);
    return await work(brink);
  } finally {
    await brink.stop();
  }
}
