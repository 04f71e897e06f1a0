import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openStore } from '../open-store.ts';
import type { Append, Listener, Store, StoreOptions } from '../store.ts';

/** Makes folders and stores, and clears them all away. */
export class Scratch {
  readonly warnings: string[] = [];
  private readonly endings: (() => unknown)[] = [];

  folder(): string {
    const folder = mkdtempSync(join(tmpdir(), 'brink-store-'));
    this.endings.push(() => rmSync(folder, { recursive: true, force: true }));
    return folder;
  }

  async open(options: Partial<StoreOptions> = {}): Promise<Store> {
    const dataFolder = options.dataFolder ?? this.folder();
    const store = await openStore({ warn: (message) => this.warnings.push(message), ...options, dataFolder });
    this.endings.push(() => store.close());
    return store;
  }

  own<Thing extends { stop(): unknown }>(thing: Thing): Thing {
    this.endings.push(() => thing.stop());
    return thing;
  }

  async clear(): Promise<void> {
    for (const end of this.endings.splice(0).reverse()) await end();
    this.warnings.length = 0;
  }
}

export function redisPid(dataFolder: string): number {
  const pid = Number(readFileSync(join(dataFolder, 'redis', 'redis.pid'), 'utf8'));
  // Signalling 0 would reach the whole process group.
  if (!(pid > 0)) throw new Error('The private Redis has not written its process id yet.');
  return pid;
}

/** Runs `work` as on a machine with no Redis. */
export async function withoutRedis<T>(work: () => Promise<T>): Promise<T> {
  const { PATH } = process.env;
  process.env.PATH = join(tmpdir(), 'brink-no-programs');
  try {
    return await work();
  } finally {
    process.env.PATH = PATH;
  }
}

export function entry(table: string, seq: number, more: Partial<Append> = {}): Append {
  return { table, seq, json: `{"seq":${seq}}`, commandKey: `keeper ${seq}`, ...more };
}

export const entries = (table: string, from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, index) => entry(table, from + index));

export function ear(): Listener & { heard: (number | string)[]; gaps: number } {
  return {
    heard: [],
    gaps: 0,
    appended(seq) {
      if (seq === null) this.gaps++;
      else this.heard.push(seq);
    },
    told(message) {
      this.heard.push(message);
    },
  };
}
