import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { NewTable, SeatKey, TableKeys } from '@brink/events';
import { HttpClient } from './http-client.ts';
import { SocketClient, type SocketOptions } from './socket-client.ts';

export const BIN = join(import.meta.dirname, '../../dist/brink.js');
export const HOST_KEY = 'a-host-key-for-the-tests-only';

export interface BrinkOptions {
  /** By default a new temp folder, which `stop` removes. */
  data?: string;
  /** By default the data folder's private Redis. */
  redisUrl?: string;
  port?: number;
  /** By default 0, which lifts every rate limit. */
  rateLimit?: number;
  args?: string[];
  /** By default the checkout's own build. */
  bin?: string;
  /** `undefined` unsets a variable. */
  env?: Record<string, string | undefined>;
}

export interface Ran {
  code: number | null;
  stdout: string;
  stderr: string;
}

/** Starts the built program, with none of this shell's own settings for Brink. */
export function launch(
  args: string[],
  env: BrinkOptions['env'] = {},
  bin = BIN,
): { child: ChildProcess; output: Ran; ended: Promise<Ran> } {
  if (!existsSync(BIN)) throw new Error(`${BIN} is missing. Run \`npm run build\` first.`);
  const inherited = Object.entries(process.env).filter(([name]) => !/^(BRINK_.*|REDIS_URL|PORT)$/.test(name));
  const child = spawn(process.execPath, [bin, ...args], {
    env: { ...Object.fromEntries(inherited), ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const output: Ran = { code: null, stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text: string) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text: string) => (output.stderr += text));
  const ended = once(child, 'close').then(([code]) => Object.assign(output, { code: code as number | null }));
  return { child, output, ended };
}

/** Runs `brink` to its end. */
export function runBrink(args: string[], env?: BrinkOptions['env']): Promise<Ran> {
  return launch(args, env).ended;
}

/** The built `brink`, serving on loopback. */
export class Brink {
  readonly data: string;
  port: number;
  hostKey = HOST_KEY;
  private running?: ReturnType<typeof launch>;
  private killed = false;
  private readonly sockets = new Set<SocketClient>();

  private constructor(private readonly options: BrinkOptions) {
    this.data = options.data ?? mkdtempSync(join(tmpdir(), 'brink-test-'));
    this.port = options.port ?? 0;
  }

  static async start(options: BrinkOptions = {}): Promise<Brink> {
    const brink = new Brink(options);
    await brink.restart();
    return brink;
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  get host(): HttpClient {
    return this.as(this.hostKey);
  }

  /** What the latest process has printed. */
  get output(): Ran {
    return this.running!.output;
  }

  get pid(): number {
    return this.running!.child.pid!;
  }

  as(key?: string): HttpClient {
    return new HttpClient(this.url, key);
  }

  createTable(table: Partial<NewTable> = {}): Promise<TableKeys> {
    return this.host.post('/api/tables', { name: 'The Lighthouse', system: 'anguish', ...table });
  }

  join({ id, inviteKey }: TableKeys, name: string): Promise<SeatKey> {
    return this.as(inviteKey).post(`/api/tables/${id}/seats`, { name });
  }

  /** Resolves once the view has come; rejects with the `connect_error`. `stop` closes the socket. */
  async connect(table: string, key: string, options: SocketOptions = {}): Promise<SocketClient> {
    const client = await SocketClient.connect(this.url, table, key, options);
    this.sockets.add(client);
    return client;
  }

  closeSockets(): void {
    for (const client of this.sockets) client.close();
    this.sockets.clear();
  }

  /** Starts it on the same data folder and port, after killing it if it is still running. */
  async restart(): Promise<void> {
    await this.kill();
    const { redisUrl, rateLimit = 0, args = [], env, bin } = this.options;
    const flags = [
      '--json',
      '--host',
      '127.0.0.1',
      '--port',
      `${this.port}`,
      '--data',
      this.data,
      '--rate-limit',
      `${rateLimit}`,
    ];
    const { child, output, ended } = (this.running = launch(
      [...flags, ...args],
      {
        BRINK_HOST_KEY: HOST_KEY,
        REDIS_URL: redisUrl,
        ...env,
      },
      bin,
    ));
    await Promise.race([once(child.stdout!, 'data'), ended]);
    const welcome = JSON.parse(output.stdout || '{}') as {
      ok?: boolean;
      port: number;
      hostLink: string | null;
    };
    if (!welcome.ok) throw new Error(`Brink did not start:\n${(await ended).stderr}`);
    this.killed = false;
    this.port = welcome.port;
    this.hostKey = welcome.hostLink?.split('#key=')[1] ?? env?.BRINK_HOST_KEY ?? HOST_KEY;
  }

  signal(signal: NodeJS.Signals): void {
    this.running?.child.kill(signal);
  }

  /** Sends the signal and waits for the exit. The data folder and the sockets stay, for `restart`. */
  async kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<Ran | undefined> {
    if (this.running?.child.kill(signal) && signal === 'SIGKILL') this.killed = true;
    return this.running?.ended;
  }

  /** Ends it cleanly, and clears away its sockets and the data folder that it made. */
  async stop(): Promise<void> {
    this.closeSockets();
    // A private Redis can outlive a killed server. The next server adopts it, and stops it.
    if (this.killed && !this.options.redisUrl) {
      this.port = 0;
      await this.restart();
    }
    this.signal('SIGCONT');
    await this.kill('SIGTERM');
    if (!this.options.data) rmSync(this.data, { recursive: true, force: true });
  }
}
