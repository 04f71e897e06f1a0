import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

const PROGRAMS = ['redis-server', 'valkey-server'];
const OLDEST_MAJOR = 6;

/** The first Redis on the PATH that is recent enough. The builds for Windows have no unix sockets. */
export async function findRedisProgram(): Promise<string | null> {
  if (process.platform === 'win32') return null;
  for (const program of PROGRAMS) {
    const { stdout } = await promisify(execFile)(program, ['--version']).catch(() => ({ stdout: '' }));
    if (Number(/\bv=(\d+)/.exec(stdout)?.[1]) >= OLDEST_MAJOR) return program;
  }
  return null;
}
