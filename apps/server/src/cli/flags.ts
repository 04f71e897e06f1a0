import { resolve } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import envPaths from 'env-paths';
import type { StoreOptions } from '../store/store.ts';

export interface StoreFlags {
  data: string;
  redis?: string;
  allowUnsafeRedis?: boolean;
}

const USUAL_DATA_FOLDER = envPaths('brink', { suffix: '' }).data;

/** Adds the flags that say where the tables are kept. */
export function withStoreFlags(command: Command): Command {
  return command
    .addOption(new Option('--data <folder>', 'the data folder').env('BRINK_DATA').default(USUAL_DATA_FOLDER))
    .addOption(
      new Option('--redis <url>', 'keep the tables in this Redis: redis://, rediss:// or unix://PATH').env(
        'REDIS_URL',
      ),
    )
    .option(
      '--allow-unsafe-redis',
      'accept a Redis whose settings can lose acknowledged rolls (env: BRINK_ALLOW_UNSAFE_REDIS=1)',
    );
}

export function storeOptions(
  flags: StoreFlags,
  warn = (message: string): void => console.error(`brink: ${message}`),
): StoreOptions {
  return {
    // A variable that is set but empty counts as not set.
    dataFolder: resolve(flags.data || USUAL_DATA_FOLDER),
    redisUrl: flags.redis || undefined,
    // Commander would take any value of a switch's variable as "on", even 0.
    allowUnsafeRedis:
      flags.allowUnsafeRedis ?? /^(1|true)$/i.test(process.env.BRINK_ALLOW_UNSAFE_REDIS ?? ''),
    warn,
  };
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}
