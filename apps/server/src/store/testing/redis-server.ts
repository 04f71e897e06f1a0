import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from 'redis';

export const isInstalled = (program: string) => spawnSync(program, ['--version']).status === 0;

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await new Promise((closed) => server.close(closed));
  return port;
}

/** Tries until `attempt` no longer throws. */
export async function eventually<T>(attempt: () => Promise<T> | T, withinMs = 30_000): Promise<T> {
  for (const until = Date.now() + withinMs; ; await sleep(25)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > until) throw error;
    }
  }
}

/** A real Redis on loopback, set up safely unless `settings` say otherwise. */
export class TestRedis {
  readonly folder = mkdtempSync(join(tmpdir(), 'brink-redis-'));
  readonly socket = join(this.folder, 'redis.sock');
  private child?: ChildProcess;

  private constructor(
    readonly port: number,
    private readonly settings: Record<string, string>,
    private readonly program: string,
  ) {}

  static async start(settings: Record<string, string> = {}, program = 'redis-server'): Promise<TestRedis> {
    const redis = new TestRedis(await freePort(), settings, program);
    await redis.restart();
    return redis;
  }

  get url(): string {
    return `redis://127.0.0.1:${this.port}`;
  }

  async restart(): Promise<void> {
    await this.kill();
    const base = { bind: '127.0.0.1', port: `${this.port}`, unixsocket: this.socket, save: '' };
    const settings = { ...base, appendonly: 'yes', appendfsync: 'always', ...this.settings };
    const args = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, value]);
    this.child = spawn(this.program, args, { cwd: this.folder, stdio: 'ignore' });
    await eventually(() => this.send('PING'));
  }

  async send<Reply>(...command: string[]): Promise<Reply> {
    const socket = { path: this.socket, tls: false, reconnectStrategy: false } as const;
    const client = createClient({ socket, password: this.settings.requirepass }).on('error', () => {});
    try {
      await client.connect();
      return await client.sendCommand<Reply>(command);
    } finally {
      if (client.isOpen) client.destroy();
    }
  }

  signal(signal: NodeJS.Signals): void {
    this.child?.kill(signal);
  }

  async kill(): Promise<void> {
    if (this.child?.kill('SIGKILL')) await once(this.child, 'exit');
  }

  async stop(): Promise<void> {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }
}

const SLOTS = 16_384;

/** Three primaries that share the slots evenly. */
export async function startCluster(program?: string): Promise<TestRedis[]> {
  const nodes: TestRedis[] = [];
  let firstBus = '';
  for (const third of [0, 1, 2]) {
    const bus = `${await freePort()}`;
    const node = await TestRedis.start({ 'cluster-enabled': 'yes', 'cluster-port': bus }, program);
    const [from, to] = [third, third + 1].map((edge) => Math.floor((SLOTS * edge) / 3));
    await node.send('CLUSTER', 'ADDSLOTSRANGE', `${from}`, `${to! - 1}`);
    await node.send('CLUSTER', 'SET-CONFIG-EPOCH', `${third + 1}`);
    if (nodes[0]) await node.send('CLUSTER', 'MEET', '127.0.0.1', `${nodes[0].port}`, firstBus);
    else firstBus = bus;
    nodes.push(node);
  }
  for (const node of nodes) {
    await eventually(async () => {
      const info = String(await node.send('CLUSTER', 'INFO'));
      if (!info.includes('cluster_state:ok')) throw new Error(info);
    });
  }
  return nodes;
}
