import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import type { Contender, Table } from './contender.ts';

export interface Program {
  pid: number;
  port: number;
  stop(): Promise<void>;
}

/** Compiles a file of servers/ ahead of time, so that no measured process runs a TypeScript loader. */
export function compile(name: string): string {
  const outfile = join(import.meta.dirname, '../../dist', `${name}.js`);
  const entryPoints = [join(import.meta.dirname, '../servers', `${name}.ts`)];
  buildSync({ entryPoints, outfile, bundle: true, packages: 'external', platform: 'node', format: 'esm' });
  return outfile;
}

export async function startProgram(name: string, ...args: string[]): Promise<Program> {
  const child = fork(compile(name), args, {
    execArgv: [],
    env: { ...process.env, NODE_ENV: 'production', DEBUG: undefined },
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit');
  const [message] = await Promise.race([once(child, 'message'), exited]);
  const port = (message as { port?: number } | null)?.port;
  if (!port) throw new Error(`The ${name} server did not start; its own message is above.`);
  return {
    pid: child.pid!,
    port,
    async stop() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}

/** Makes a contender of a program, for each set of arguments. */
export function contendersOf(
  program: string,
  openTable: (port: number) => Promise<Table>,
): (name: string, label: string, ...args: string[]) => Contender {
  return (name, label, ...args) => ({
    name,
    label,
    async start() {
      const started = await startProgram(program, ...args);
      return { ...started, openTable: () => openTable(started.port) };
    },
  });
}
