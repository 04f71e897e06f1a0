import { copyFileSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { eventually } from '../../../apps/server/src/store/testing/redis-server.ts';
import { compile } from './programs.ts';

/** Profiles one stretch of a server's life, where `--cpu-prof` would take in its start and warm-up too. */
export class Profiler {
  private readonly file: string;

  constructor(
    folder: string,
    private readonly signal: () => void,
  ) {
    this.file = join(folder, 'profile');
  }

  /** For the server to be started with. */
  get environment(): Record<string, string> {
    const preload = `--import ${pathToFileURL(compile('profiling')).href}`;
    return { NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} ${preload}`, BENCH_PROFILE: this.file };
  }

  start(): Promise<void> {
    return this.toggle();
  }

  async save(path: string): Promise<void> {
    await this.toggle();
    copyFileSync(this.file, path);
  }

  private async toggle(): Promise<void> {
    rmSync(this.file, { force: true });
    this.signal();
    await eventually(() => JSON.parse(readFileSync(this.file, 'utf8')) as unknown);
  }
}
