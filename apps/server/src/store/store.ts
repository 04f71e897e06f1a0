/** A key as it is kept: never the key itself. */
export interface KeyRecord {
  hash: string;
  /** Lets a server that knows the host key work out the key again, to show an invitation. */
  salt?: string;
}

/** By holder: `keeper`, `invite`, `screen` or `seat:ID`. */
export type KeyRing = Record<string, KeyRecord>;

/** An entry as the store sees it: text, and what is indexed beside it. */
export interface StoredEntry {
  seq: number;
  json: string;
  /** Names the author and their command id. A table takes each only once. */
  commandKey: string;
}

export interface Append extends StoredEntry {
  table: string;
  /** Written in the same atomic step; null removes a key. */
  keys?: Record<string, KeyRecord | null>;
}

export type Appended =
  | { outcome: 'written' }
  | { outcome: 'repeated'; seq: number }
  /** The log does not end at `seq - 1`. A `head` below that means that it went backwards, and 0 that it is gone. */
  | { outcome: 'conflict'; head: number };

export interface Snapshot {
  seq: number;
  json: string;
}

/** A table being brought in whole. Nothing of it can be seen before `commit`, and a crash leaves none of it for long. */
export interface Arrival {
  add(entries: StoredEntry[]): Promise<void>;
  saveSnapshot(snapshot: Snapshot): Promise<void>;
  /** Refuses with `already_exists` rather than replace a table. */
  commit(keys: KeyRing): Promise<void>;
  abandon(): Promise<void>;
}

export interface Listener {
  /** Another server appended, up to `seq`. Null when news may have been missed, as after a reconnection. */
  appended(seq: number | null): void;
  /** The store is back in reach, perhaps as a replica with a shorter log. Comes before any call can get to it. */
  reconnected?(): void;
  /** What another server passed to `tell`. */
  told(message: string): void;
}

/**
 * The log of every table. When it is down, full or read-only, each method rejects within seconds with an `unavailable`
 * Refusal that names the cause, and works again by itself afterwards.
 */
export interface Store {
  /** Which store this is and where, for the start-up message. It holds no password. */
  readonly description: string;
  readonly kind: 'redis' | 'sqlite';
  /** Whether other servers can be using it too. If not, `tell` reaches nobody and `count` costs nothing. */
  readonly shared: boolean;

  /** Resolves once the entry is durable. `seq` 1 creates the table. Other servers' listeners are woken. */
  append(append: Append): Promise<Appended>;
  /** The JSON of up to `limit` entries after `after`, in order. */
  read(table: string, after: number, limit: number): Promise<string[]>;
  /** The last `seq`, or 0 for a table that does not exist. */
  head(table: string): Promise<number>;
  findCommand(table: string, commandKey: string): Promise<number | null>;
  keys(table: string): Promise<KeyRing>;

  tables(): Promise<string[]>;
  receive(table: string): Promise<Arrival>;
  remove(table: string): Promise<void>;

  saveSnapshot(table: string, snapshot: Snapshot): Promise<void>;
  /** The latest one at or before `seq`. */
  loadSnapshot(table: string, seq: number): Promise<Snapshot | null>;
  dropSnapshots(table: string): Promise<void>;

  /** Hears other servers, never this one. Resolves, once it is listening, to the function that stops it. */
  listen(table: string, listener: Listener): Promise<() => Promise<void>>;
  /** Passes a message to the other servers that listen to the table. It is not stored, and may be lost. */
  tell(table: string, message: string): Promise<void>;
  /** Adds to a counter that all servers share, which lapses `windowMs` after it began. */
  count(name: string, amount: number, windowMs: number): Promise<{ total: number; msLeft: number }>;

  /** Rejects unless an append would be taken now. */
  probe(): Promise<void>;
  close(): Promise<void>;
}

export interface StoreOptions {
  dataFolder: string;
  redisUrl?: string;
  /** Accepts a Redis that is set up in a way that can lose acknowledged rolls. */
  allowUnsafeRedis?: boolean;
  /** For upkeep: joins the server that runs on the data folder, where a second server would be refused. */
  besideServer?: boolean;
  warn(message: string): void;
}
