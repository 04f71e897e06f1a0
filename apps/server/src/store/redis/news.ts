import { randomBytes } from 'node:crypto';
import type { Listener } from '../store.ts';
import { logOf } from './layout.ts';
import type { Link } from './link.ts';
import type { Wire } from './wire.ts';

interface Channel {
  listeners: Set<Listener>;
  /** The wire on which it was last asked for, and whether Redis has agreed. */
  subscription?: { wire: Wire; hear(message: string): void; done: Promise<void>; confirmed: boolean };
}

const APPENDED = '+';
const TOLD = '"';
/** A cluster drops subscriptions when it moves a slot, and does not say what was published meanwhile. */
const CLUSTER_RECHECK_MS = 15_000;

/** Pub/sub between servers. A message is the database's number, the sender, a mark for its kind, and its body. */
export class News {
  readonly appendedPrefix: string;
  /** Channels are shared by all of a Redis's numbered databases. */
  private readonly realm: string;
  private readonly sender: string;
  private readonly channels = new Map<string, Channel>();
  private readonly recheck = setInterval(() => {
    if (this.link.wire?.cluster) this.catchUp();
  }, CLUSTER_RECHECK_MS).unref();

  constructor(
    private readonly link: Link,
    database: number,
  ) {
    this.realm = `${database} `;
    this.sender = `${this.realm}${randomBytes(9).toString('base64url')} `;
    this.appendedPrefix = this.sender + APPENDED;
    link.onGap = () => this.catchUp();
  }

  /** Whether one of the channel's subscribers is certain to be this server. On a cluster it never is. */
  hearsItself(wire: Wire, name: string): boolean {
    const subscription = this.channels.get(name)?.subscription;
    return !wire.cluster && subscription?.wire === wire && subscription.confirmed;
  }

  async listen(table: string, listener: Listener): Promise<() => Promise<void>> {
    const name = logOf(table);
    const channel = this.channels.get(name) ?? { listeners: new Set() };
    this.channels.set(name, channel);
    channel.listeners.add(listener);
    const stop = async (): Promise<void> => {
      if (!channel.listeners.delete(listener) || channel.listeners.size > 0) return;
      this.channels.delete(name);
      const { subscription } = channel;
      if (subscription?.wire !== this.link.wire) return;
      // A subscription that cannot be ended is ignored, and goes with its connection.
      await this.link.call((wire) => wire.unsubscribe(name, subscription.hear)).catch(() => {});
    };
    try {
      await this.link.call((wire) => this.subscribe(wire, name, channel));
    } catch (refusal) {
      void stop();
      throw refusal;
    }
    return stop;
  }

  async tell(table: string, message: string): Promise<void> {
    const name = logOf(table);
    await this.link.call((wire) => wire.send(name, [publishOn(wire), name, this.sender + TOLD + message]));
  }

  stop(): void {
    clearInterval(this.recheck);
    this.channels.clear();
  }

  private subscribe(wire: Wire, name: string, channel: Channel): Promise<void> {
    if (channel.subscription?.wire === wire) return channel.subscription.done;
    // A wire that has been replaced stays open for a while, and would say everything twice.
    const hear = (message: string): void => {
      if (wire === this.link.wire) this.pass(message, channel);
    };
    const subscription = { wire, hear, confirmed: false, done: wire.subscribe(name, hear) };
    channel.subscription = subscription;
    subscription.done.then(
      () => (subscription.confirmed = true),
      () => {
        if (channel.subscription === subscription) channel.subscription = undefined;
      },
    );
    return subscription.done;
  }

  /** Listeners look at the log only once their subscription is back, so that nothing falls in between. */
  private catchUp(): void {
    const { wire } = this.link;
    if (!wire) return;
    for (const [name, channel] of this.channels) {
      for (const listener of channel.listeners) listener.reconnected?.();
      this.subscribe(wire, name, channel).then(
        () => channel.listeners.forEach((listener) => listener.appended(null)),
        () => this.link.renew(wire),
      );
    }
  }

  private pass(message: string, channel: Channel): void {
    if (!message.startsWith(this.realm) || message.startsWith(this.sender)) return;
    const body = message.slice(this.sender.length + 1);
    const appended = message[this.sender.length] === APPENDED;
    for (const listener of channel.listeners) {
      if (appended) listener.appended(Number(body));
      else listener.told(body);
    }
  }
}

export const publishOn = (wire: Wire): string => (wire.cluster ? 'SPUBLISH' : 'PUBLISH');
