import { setTimeout as sleep } from 'node:timers/promises';
import type { Ack, Command, Draft, Update, View, Viewer } from '@brink/events';
import { applyUpdate } from '@brink/rules';
import { io, type Socket } from 'socket.io-client';
import type { Chance } from './chance.ts';
import { digestOf, type Heard, type Sending, type Testimony } from './history.ts';

export interface Place {
  name: string;
  viewer: Viewer;
  table: string;
  key: string;
}

const IMPATIENCE_MS = 2000;
const RETRY_MS = 40;
const ONE_IN = { overHttp: 10, sentAgain: 10 };

/** A client that does as the protocol asks, on whichever server will have it, and remembers all that it was told. */
export class Witness implements Testimony {
  readonly name: string;
  readonly viewer: Viewer;
  readonly sendings: Sending[] = [];
  readonly heard: Heard[] = [];
  joinedAt = 0;
  view!: View;
  private socket!: Socket;
  private ready = false;
  private closed = false;

  constructor(
    private readonly place: Place,
    private readonly urls: string[],
    private server: number,
    private readonly chance: Chance,
  ) {
    this.name = place.name;
    this.viewer = place.viewer;
    this.connect();
  }

  /** Whether it has been sent everything up to `seq`, an entry that everyone sees. */
  isLevelWith(seq: number): boolean {
    return this.ready && (this.heard.at(-1)?.seq ?? this.joinedAt) >= seq;
  }

  /** Makes sure that a server has clients, who would otherwise all have left it while it was down. */
  moveTo(server: number): void {
    if (this.server !== server) this.move(this.socket, server);
  }

  /** Sends the same command until a server says what became of it. */
  async send(draft: Draft): Promise<Ack> {
    const command = { id: `${this.name}-${this.sendings.length}`, ...draft } as Command;
    const overHttp = this.chance.below(ONE_IN.overHttp) === 0;
    const again = this.chance.below(ONE_IN.sentAgain) === 0;
    const sentAt = performance.now();
    const { ack, inDoubt } = await this.settle(command, overHttp);
    const sending: Sending = { id: command.id, sentAt, answeredAt: performance.now(), ack, inDoubt };
    this.sendings.push(sending);
    if (ack.ok && again) sending.ackAgain = (await this.settle(command, !overHttp)).ack;
    return ack;
  }

  close(): void {
    this.closed = true;
    this.socket.close();
  }

  private async settle(command: Command, overHttp: boolean): Promise<{ ack: Ack; inDoubt: boolean }> {
    for (let inDoubt = false; !this.closed; await sleep(RETRY_MS)) {
      if (!this.ready) continue;
      const ack = await (overHttp && !inDoubt ? this.post(command) : this.emit(command));
      if (ack && (ack.ok || ack.error.code !== 'unavailable')) return { ack, inDoubt };
      inDoubt = true;
    }
    throw new Error(`${command.id} was never answered.`);
  }

  private async emit(command: Command): Promise<Ack | null> {
    const { socket } = this;
    try {
      return (await socket.timeout(IMPATIENCE_MS).emitWithAck('command', command)) as Ack;
    } catch {
      this.move(socket);
      return null;
    }
  }

  /** Goes to another server than the socket's, where there is one. */
  private async post(command: Command): Promise<Ack | null> {
    const { table, key } = this.place;
    try {
      const response = await fetch(`${this.urls.at(this.server - 1)}/api/tables/${table}/commands`, {
        method: 'POST',
        headers: { authorization: `Bearer ${key}`, 'content-type': 'application/json' },
        body: JSON.stringify(command),
        signal: AbortSignal.timeout(IMPATIENCE_MS),
      });
      return (await response.json()) as Ack;
    } catch {
      return null;
    }
  }

  private move(from: Socket, server = (this.server + 1) % this.urls.length): void {
    if (from !== this.socket || this.closed || !from.hasListeners('view')) return;
    from.off().close();
    this.ready = false;
    this.server = server;
    setTimeout(() => this.closed || this.connect(), RETRY_MS);
  }

  private connect(): void {
    const { table, key } = this.place;
    const since = this.heard.at(-1)?.seq ?? (this.joinedAt || undefined);
    const options = {
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
      timeout: IMPATIENCE_MS,
    };
    const socket = (this.socket = io(this.urls[this.server], { ...options, auth: { table, key, since } }));
    socket.on('connect_error', () => this.move(socket)).on('disconnect', () => this.move(socket));
    socket.on('view', (view: View) => {
      this.view = view;
      this.joinedAt ||= view.seq;
      this.ready = true;
    });
    socket.on('update', (update: Update) => {
      const live = update.seq > this.view.seq;
      this.heard.push({ seq: update.seq, digest: live ? digestOf(update) : null });
      if (live) this.view = applyUpdate(this.view, update);
    });
  }
}
