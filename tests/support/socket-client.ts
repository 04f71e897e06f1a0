import type { Ack, ServerEvents, Update, View } from '@brink/events';
import { applyUpdate } from '@brink/rules';
import { io, type ManagerOptions, type Socket } from 'socket.io-client';
import { type Sendable, withId } from './http-client.ts';

export type SocketOptions = Partial<ManagerOptions> & { since?: number; lang?: string };

const PATIENCE_MS = 30_000;

/** A stock socket.io client that keeps its view up to date, and everything that it was sent. */
export class SocketClient {
  view!: View;
  readonly heard: { event: string; payload: unknown }[] = [];

  private constructor(readonly socket: Socket) {
    socket.onAny((event: string, payload: unknown) => {
      this.heard.push({ event, payload });
      if (event === 'view') this.view = payload as View;
      if (event === 'update' && (payload as Update).seq > this.view.seq)
        this.view = applyUpdate(this.view, payload as Update);
    });
  }

  static connect(
    url: string,
    table: string,
    key: string,
    { since, lang, ...options }: SocketOptions = {},
  ): Promise<SocketClient> {
    const socket = io(url, {
      auth: { table, key, since, lang },
      transports: ['websocket'],
      forceNew: true,
      reconnectionDelay: 50,
      reconnectionDelayMax: 250,
      ...options,
    });
    const client = new SocketClient(socket);
    return new Promise((resolve, reject) => {
      const fail = (error: Error) => {
        socket.close();
        reject(error);
      };
      socket.once('connect_error', fail).once('view', () => {
        socket.off('connect_error', fail);
        resolve(client);
      });
    });
  }

  get updates(): Update[] {
    return this.all('update');
  }

  /** The payload of each such event so far. */
  all<Event extends keyof ServerEvents>(event: Event): Parameters<ServerEvents[Event]>[0][] {
    return this.heard.filter((each) => each.event === event).map(({ payload }) => payload as never);
  }

  /** Resolves to the ack, whether or not it is a refusal. */
  send(command: Sendable): Promise<Ack> {
    return this.sendRaw('command', withId(command));
  }

  sendRaw(event: string, ...args: unknown[]): Promise<Ack> {
    return this.socket.timeout(PATIENCE_MS).emitWithAck(event, ...args) as Promise<Ack>;
  }

  /** Resolves to the command's `seq`, and throws on a refusal. */
  async run(command: Sendable): Promise<number> {
    const ack = await this.send(command);
    if (!ack.ok) throw new Error(`${command.type} was refused as ${ack.error.code}: ${ack.error.message}`);
    return ack.seq;
  }

  /** Resolves once the view holds the entry `seq`, which must be one that this key can see. */
  reached(seq: number): Promise<void> {
    return this.until(() => this.view.seq >= seq);
  }

  /** Resolves once `condition` holds. It is tried after each event, and when the socket closes. */
  until(condition: () => unknown): Promise<void> {
    return new Promise((resolve, reject) => {
      const timeout = new Error(`Gave up waiting for ${condition.toString()}`);
      const finish = (settle: () => void) => {
        clearTimeout(timer);
        this.socket.offAny(check).off('disconnect', check);
        settle();
      };
      const check = () => {
        if (condition()) finish(resolve);
      };
      const timer = setTimeout(() => finish(() => reject(timeout)), PATIENCE_MS);
      this.socket.onAny(check).on('disconnect', check);
      check();
    });
  }

  /** Leaves the connection open but reads nothing from it, as a sleeping phone does. Returns what wakes it. */
  fallAsleep(): () => void {
    const { ws } = this.socket.io.engine.transport as unknown as { ws: { pause(): void; resume(): void } };
    ws.pause();
    return () => ws.resume();
  }

  close(): void {
    this.socket.close();
  }
}
