import { createClient, createCluster, type RedisClientOptions } from 'redis';

export type Send = <Reply>(command: string[]) => Promise<Reply>;
type Hear = (message: string, channel: string) => void;

/** Open connections to one Redis or to a cluster. A Link replaces its wire whenever that fails. */
export interface Wire {
  readonly cluster: boolean;
  /** Sends to the node that holds `key`, in the order of the calls. */
  send<Reply>(key: string, command: string[]): Promise<Reply>;
  /** For large values, which must not hold up appends. */
  sendBulk<Reply>(key: string, command: string[]): Promise<Reply>;
  primaries(): Promise<Send[]>;
  subscribe(channel: string, hear: Hear): Promise<void>;
  unsubscribe(channel: string, hear: Hear): Promise<void>;
  /** Settles once it can be used. */
  connect(events: WireEvents): Promise<void>;
  destroy(): void;
}

export interface WireEvents {
  lost(error: unknown): void;
  /** Part of a cluster is out of reach. The rest can still be used. */
  frayed(): void;
}

type Address = Pick<RedisClientOptions, 'url' | 'socket'>;

/** The Link has the one timer, and nothing may wait to be sent after its caller has been told that it failed. */
const CLIENT = { RESP: 3, disableOfflineQueue: true, maintNotifications: 'disabled' } as const;
const NO_TIMEOUT = { timeout: undefined };

/**
 * Subscriptions share the appends' connection, so an append that arrives can count on them being in place. Bulk has
 * its own, because Redis cuts off a subscriber that has 32 MB waiting for it.
 */
export function singleWire(address: Address): Wire {
  const open = (): ReturnType<typeof createClient<{}, {}, {}, 3, {}>> =>
    createClient({
      ...CLIENT,
      ...address,
      commandOptions: NO_TIMEOUT,
      socket: { ...address.socket, reconnectStrategy: false },
    });
  const main = open();
  const bulk = open();
  return {
    cluster: false,
    send: (_key, command) => main.sendCommand(command),
    sendBulk: (_key, command) => bulk.sendCommand(command),
    primaries: async () => [(command) => main.sendCommand(command)],
    subscribe: (channel, hear) => main.subscribe(channel, hear),
    unsubscribe: (channel, hear) => main.unsubscribe(channel, hear),
    async connect({ lost }) {
      await Promise.all([main, bulk].map((client) => client.on('error', lost).connect()));
      // Refused while Redis loads its data.
      await main.sendCommand(['PING']);
    },
    destroy() {
      for (const client of [main, bulk]) if (client.isOpen) client.destroy();
    },
  };
}

/** `nodes` holds the URLs at which to look for the cluster, and gains those that it turns out to have. */
export function clusterWire(url: URL, nodes: Set<string>): Wire {
  const cluster = createCluster({
    RESP: 3,
    rootNodes: [...nodes].map((node) => ({ url: node, socket: { reconnectStrategy: false } })),
    commandOptions: NO_TIMEOUT,
    // A node that is down must not keep the others' tables from being served.
    minimizeConnections: true,
    defaults: {
      ...CLIENT,
      username: decodeURIComponent(url.username) || undefined,
      password: decodeURIComponent(url.password) || undefined,
      // The client's own reconnection does not bring back sharded subscriptions that span slots.
      socket: { ...(url.protocol === 'rediss:' && { tls: true }), reconnectStrategy: false },
    },
  });
  const send: Wire['send'] = (key, command) => cluster.sendCommand(key, false, command);
  return {
    cluster: true,
    send,
    sendBulk: send,
    async primaries() {
      const clients = await Promise.all(cluster.masters.map((node) => cluster.nodeClient(node)));
      return clients.map((client) => (command) => client.sendCommand(command));
    },
    subscribe: (channel, hear) => cluster.sSubscribe(channel, hear),
    unsubscribe: (channel, hear) => cluster.sUnsubscribe(channel, hear),
    async connect({ frayed }) {
      await cluster
        .on('error', frayed)
        .on('node-error', frayed)
        .on('sharded-channel-moved-error', frayed)
        .connect();
      for (const { host, port } of cluster.masters) {
        nodes.add(`${url.protocol}//${host.includes(':') ? `[${host}]` : host}:${port}`);
      }
    },
    destroy() {
      if (cluster.isOpen) cluster.destroy();
    },
  };
}
