import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** Where an append is cut: unsent, half sent, landed but unanswered, or landing after its sender has given up. */
export const CUTS = ['before', 'halfway', 'after', 'late'] as const;
export type Cut = (typeof CUTS)[number];

/** Ways to break the append script in flight, each a list of replacements that keep its length. */
const SABOTAGE = {
  'acknowledge without writing': [["if ring then redis.call('HLEN', ring) end", 'do return 0 end']],
  'forget command ids': [
    ['if first then', 'if false then'],
    ["redis.call('HSETNX', index, command, seq) == 0", 'false'],
  ],
} as const;
export type Sabotage = keyof typeof SABOTAGE;

const LATE_MS = 300;

/** Stands on loopback between one server and its Redis. */
export class RedisProxy {
  private readonly server = createServer({ noDelay: true }, (brink) => this.carry(brink));
  private readonly sockets = new Set<Socket>();
  private cutting?: { how: Cut; done(): void };
  private sabotage?: { kind: Sabotage; every: number };
  private appends = 0;

  private constructor(private readonly redisPort: number) {}

  static async start(redisPort: number): Promise<RedisProxy> {
    const proxy = new RedisProxy(redisPort);
    await once(proxy.server.listen(0, '127.0.0.1'), 'listening');
    return proxy;
  }

  get url(): string {
    return `redis://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  /** Resolves once an append has been cut. */
  cutNextAppend(how: Cut): Promise<void> {
    return new Promise((done) => (this.cutting = { how, done }));
  }

  spare(): void {
    this.cutting = undefined;
  }

  breakAppends(kind: Sabotage, every: number): void {
    this.sabotage = { kind, every };
  }

  stop(): void {
    this.server.close();
    for (const socket of this.sockets) socket.destroy();
  }

  private carry(brink: Socket): void {
    const redis = connect({ port: this.redisPort, host: '127.0.0.1', noDelay: true });
    for (const socket of [brink, redis]) {
      this.sockets.add(socket);
      socket.on('error', () => {}).on('close', () => this.sockets.delete(socket));
    }
    const hangUp = () => redis.end();
    redis.pipe(brink);
    redis.on('close', () => brink.destroy());
    brink.on('close', hangUp).on('data', (bytes) => {
      if (!bytes.includes('local function append')) return void redis.write(bytes);
      if (!this.cutting) return void redis.write(this.tampered(bytes));

      const { how, done } = this.cutting;
      this.cutting = undefined;
      redis.unpipe(brink).resume();
      brink.off('close', hangUp).destroy();
      const sent = { before: 0, halfway: bytes.length - 20, after: bytes.length, late: bytes.length }[how];
      setTimeout(() => redis.end(bytes.subarray(0, sent)), how === 'late' ? LATE_MS : 0);
      done();
    });
  }

  private tampered(bytes: Buffer): Buffer {
    if (!this.sabotage || ++this.appends % this.sabotage.every !== 0) return bytes;
    for (const [sound, broken] of SABOTAGE[this.sabotage.kind]) {
      const at = bytes.indexOf(sound);
      if (at >= 0) bytes.write(broken.padEnd(sound.length), at);
    }
    return bytes;
  }
}
