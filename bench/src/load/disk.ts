import { closeSync, fdatasyncSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { percentile } from '../support/statistics.ts';
import { withFolder } from '../support/temp-folder.ts';
import type { Latency } from './session.ts';

/** About what Redis writes for one of the benchmark's commands. */
const ENTRY = Buffer.alloc(1100, 'x');

/** Appends to a file and syncs it, as Redis does, with no server or socket: no durable answer can come sooner. */
export function diskAlone(perSecond: number, seconds: number): Promise<Latency> {
  return withFolder(async (folder) => {
    const file = openSync(join(folder, 'log'), 'a');
    const times: number[] = [];
    while (times.length < perSecond * seconds) {
      const start = performance.now();
      writeSync(file, ENTRY);
      fdatasyncSync(file);
      times.push(performance.now() - start);
      await sleep(1000 / perSecond);
    }
    closeSync(file);
    return { p50: percentile(times, 0.5), p99: percentile(times, 0.99) };
  });
}
