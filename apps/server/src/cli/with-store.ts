import { Refusal, userText } from '@brink/rules/words';
import { embeddedStoreIn, openStore } from '../store/open-store.ts';
import type { Store, StoreOptions } from '../store/store.ts';

const INTERRUPTED = 130;

/** Opens the store for one subcommand's job, beside any server that is running on it. */
export async function withStore<Result>(
  options: StoreOptions,
  job: (store: Store) => Promise<Result>,
): Promise<Result> {
  // Exiting, unlike dying of the signal, stops a private Redis that was started for this job.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(INTERRUPTED));
  const store = await openStore({ ...options, besideServer: true });
  try {
    return await job(store);
  } finally {
    await store.close();
  }
}

/** A mistyped folder must not pass as empty. */
export function requireTables({ redisUrl, dataFolder }: StoreOptions): void {
  if (redisUrl || embeddedStoreIn(dataFolder)) return;
  throw new Refusal(
    'not_found',
    userText(`${dataFolder} holds no tables. Give the same --data or --redis that Brink is started with.`),
  );
}
