import { Gathering } from '../gathering.ts';
import { LocalCounters } from '../local-counters.ts';
import type { Append, Appended, Arrival, KeyRecord, KeyRing, Listener, Snapshot, Store } from '../store.ts';
import { appendBatch } from './append-batch.ts';
import { counterOf, EVERY_LOG, keyOf, logOf, PROBE, tableOfLog } from './layout.ts';
import { Link, type Dial } from './link.ts';
import { News } from './news.ts';
import { redisArrival } from './redis-arrival.ts';
import { COUNT, evalOf, READ_HEAD, REMOVE, SAVE_SNAPSHOT, WOULD_WRITE } from './scripts.ts';
import type { Send } from './wire.ts';

export interface RedisStoreOptions {
  description: string;
  shared: boolean;
  database?: number;
  dial: Dial;
  warn(message: string): void;
  afterClose?: () => Promise<void>;
}

type StreamEntry = [id: string, fields: [name: string, json: string]];

/** One stream for each table, on one Redis or on a cluster. docs/format.md lists the keys. */
export class RedisStore implements Store {
  readonly kind = 'redis';
  readonly description: string;
  readonly shared: boolean;
  private readonly link: Link;
  private readonly news: News;
  private readonly gathering = new Gathering((batch) => appendBatch(this.link, this.news, batch));
  private readonly counters = new LocalCounters();
  private closing?: Promise<void>;

  private constructor(private readonly options: RedisStoreOptions) {
    this.description = options.description;
    this.shared = options.shared;
    this.link = new Link(options.dial, options.warn);
    this.news = new News(this.link, options.database ?? 0);
  }

  static async open(options: RedisStoreOptions): Promise<RedisStore> {
    const store = new RedisStore(options);
    try {
      await store.link.connect();
    } catch (error) {
      await store.close();
      throw error;
    }
    return store;
  }

  append(append: Append): Promise<Appended> {
    return this.gathering.add(append);
  }

  async read(table: string, after: number, limit: number): Promise<string[]> {
    if (limit <= 0) return [];
    const log = logOf(table);
    const range = ['XRANGE', log, String(after + 1), '+', 'COUNT', String(limit)];
    const entries = await this.link.call((wire) => wire.sendBulk<StreamEntry[]>(log, range));
    return entries.map(([, fields]) => fields[1]);
  }

  head(table: string): Promise<number> {
    return this.send(logOf(table), evalOf(READ_HEAD, [logOf(table)]));
  }

  async findCommand(table: string, commandKey: string): Promise<number | null> {
    const index = keyOf(table, 'commands');
    const seq = await this.send<string | null>(index, ['HGET', index, commandKey]);
    return seq === null ? null : Number(seq);
  }

  async keys(table: string): Promise<KeyRing> {
    const ring = keyOf(table, 'keys');
    const texts = Object.entries(await this.send<Record<string, string>>(ring, ['HGETALL', ring]));
    return Object.fromEntries(texts.map(([holder, json]) => [holder, JSON.parse(json) as KeyRecord]));
  }

  /** Found by scanning: a list of tables would lie in another slot of a cluster, and could come to disagree. */
  async tables(): Promise<string[]> {
    const tables = new Set<string>();
    for (const send of await this.link.call((wire) => wire.primaries())) {
      let cursor = '0';
      do {
        const scan = ['SCAN', cursor, 'MATCH', EVERY_LOG, 'COUNT', '2000'];
        const [next, logs] = await this.link.call(() => send<[string, string[]]>(scan));
        for (const log of logs) tables.add(tableOfLog(log));
        cursor = next;
      } while (cursor !== '0');
    }
    return [...tables].sort();
  }

  async receive(table: string): Promise<Arrival> {
    return redisArrival(this.link, table);
  }

  async remove(table: string): Promise<void> {
    const keys = ['log', 'commands', 'keys', 'snapshots'].map((part) => keyOf(table, part));
    await this.send(logOf(table), evalOf(REMOVE, keys));
  }

  async saveSnapshot(table: string, { seq, json }: Snapshot): Promise<void> {
    const save = evalOf(SAVE_SNAPSHOT, [logOf(table), keyOf(table, 'snapshots')], [String(seq), json]);
    await this.link.call((wire) => wire.sendBulk(logOf(table), save));
  }

  async loadSnapshot(table: string, seq: number): Promise<Snapshot | null> {
    const key = keyOf(table, 'snapshots');
    const latest = ['ZREVRANGEBYSCORE', key, String(seq), '-inf', 'WITHSCORES', 'LIMIT', '0', '1'];
    const [found] = await this.link.call((wire) => wire.sendBulk<[string, number][]>(key, latest));
    return found ? { seq: found[1], json: found[0].slice(found[0].indexOf(' ') + 1) } : null;
  }

  async dropSnapshots(table: string): Promise<void> {
    const key = keyOf(table, 'snapshots');
    await this.link.call((wire) => wire.sendBulk(key, ['UNLINK', key]));
  }

  listen(table: string, listener: Listener): Promise<() => Promise<void>> {
    return this.news.listen(table, listener);
  }

  async tell(table: string, message: string): Promise<void> {
    if (this.shared) await this.news.tell(table, message);
  }

  async count(name: string, amount: number, windowMs: number): Promise<{ total: number; msLeft: number }> {
    if (!this.shared) return this.counters.count(name, amount, windowMs);
    const key = counterOf(name);
    const count = evalOf(COUNT, [key], [String(amount), String(Math.ceil(windowMs))]);
    const [total, msLeft] = await this.send<[number, number]>(key, count);
    return { total, msLeft };
  }

  /** These are refused wherever a write would be, yet write nothing and so cost no fsync. */
  async probe(): Promise<void> {
    await this.link.call(async (wire) => {
      await wire.send(PROBE, ['SET', PROBE, '', 'XX']);
      if (wire.cluster) await Promise.all((await wire.primaries()).map(probeNode));
    });
  }

  close(): Promise<void> {
    return (this.closing ??= this.finish());
  }

  private async finish(): Promise<void> {
    this.gathering.flush();
    this.news.stop();
    await this.link.close();
    await this.options.afterClose?.();
  }

  private send<Reply>(key: string, command: string[]): Promise<Reply> {
    return this.link.call((wire) => wire.send(key, command));
  }
}

async function probeNode(send: Send): Promise<void> {
  const [info] = await Promise.all([send<string>(['CLUSTER', 'INFO']), send(evalOf(WOULD_WRITE, []))]);
  if (!info.includes('cluster_state:ok')) throw new Error('the cluster is down');
}
