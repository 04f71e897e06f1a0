import type {
  Ack,
  ClientEvents,
  Command,
  Draft,
  LogPage,
  Presence,
  RefusalCode,
  Refused,
  ServerEvents,
  Update,
  View,
} from '@brink/events';
import { applyUpdate } from '@brink/rules/client';
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { io, type Socket } from 'socket.io-client';
import { toast } from '../components/toast.ts';
import { askedLanguage } from '../shell/language.ts';
import { type Call, call } from './http.ts';
import { Outbox } from './outbox.ts';
import { RecentLog } from './recent-log.ts';
import { t } from './text.ts';

/** `waiting`: the server is there but its store is not. `closed`: for good, and `refusal` says why. */
export type Status = 'connecting' | 'live' | 'offline' | 'waiting' | 'closed';

export interface ConnectionOptions {
  /** Keep `log` filled. */
  log?: boolean;
  /** Called for each live update, once `view` includes it. */
  onUpdate?(update: Update, before: View): void;
  /** Called with the whole view, on connecting and on each return. */
  onView?(view: View): void;
}

const ACK_TIMEOUT_MS = 8000;
const RECONNECT_MS = 2000;
/** A page hidden for this long may hold a socket that only looks open. */
const DOZE_MS = 5000;
const FINAL = new Set<RefusalCode>(['unauthorized', 'not_found', 'forbidden', 'invalid', 'damaged']);

/** One key's live view of a table. In a page: `readonly connection = new TableConnection(this, { log: true })`. */
export class TableConnection implements ReactiveController {
  view: View | null = null;
  status: Status = 'connecting';
  refusal: Refused['error'] | null = null;
  presence: Presence = { keeper: false, screen: false, seats: [] };
  /** The `seq` that the Keeper has the table screen showing; null for the live game. */
  recap: number | null = null;
  readonly log = new RecentLog(
    async (before, limit) => (await this.call<LogPage>(`/log?before=${before}&limit=${limit}`)).entries,
    () => this.changed(),
  );

  private socket!: Socket<ServerEvents, ClientEvents>;
  private outbox?: Outbox;
  private listening = new AbortController();
  private readonly watchers = new Set<ReactiveControllerHost>();

  constructor(
    private readonly page: ReactiveControllerHost & { table: string; key: string },
    private readonly options: ConnectionOptions = {},
  ) {
    this.watch(page);
    page.addController(this);
  }

  get table(): string {
    return this.page.table;
  }

  get key(): string {
    return this.page.key;
  }

  /** Commands sent and not yet acked. */
  get pending(): Command[] {
    return this.outbox?.commands ?? [];
  }

  /** Resolves with the final ack, however long the connection takes. A refusal is the caller's to show. */
  send(draft: Draft): Promise<Ack> {
    return this.outbox!.send(draft);
  }

  /** Sends, shows any refusal as a toast, and says whether the command landed. */
  async attempt(draft: Draft): Promise<boolean> {
    const ack = await this.send(draft);
    report(ack);
    return ack.ok;
  }

  /** Calls a route under `/api/tables/:id` with this key. */
  call<Answer>(path: string, options?: Call): Promise<Answer> {
    return call(`/tables/${this.table}${path}`, { key: this.key, ...options });
  }

  showRecap(at: number | null): void {
    this.socket.emit('recap', { at });
  }

  /** Renders `host` again on every change, until the returned function is called. */
  watch(host: ReactiveControllerHost): () => void {
    this.watchers.add(host);
    return () => this.watchers.delete(host);
  }

  hostConnected(): void {
    this.socket = io({
      auth: { table: this.table, key: this.key, lang: askedLanguage },
      transports: ['websocket', 'polling'],
      tryAllTransports: true,
      forceNew: true,
      reconnectionDelay: 400,
      reconnectionDelayMax: RECONNECT_MS,
      timeout: ACK_TIMEOUT_MS,
    });
    this.outbox ??= new Outbox(`outbox/${this.table}/${this.key.slice(-8)}`, {
      deliver: (command) => this.deliver(command),
      connected: () => this.socket.connected,
      changed: () => this.changed(),
      answeredLate: report,
    });
    this.listening = new AbortController();
    this.followTable();
    this.followSocket();
    this.followDevice();
  }

  hostDisconnected(): void {
    this.listening.abort();
    this.socket.off().disconnect();
  }

  private followTable(): void {
    this.socket.on('view', (view) => {
      this.view = view;
      // A recap that is still showing is sent again after the view.
      this.recap = null;
      this.become('live');
      if (this.options.log) void this.log.refresh(view.seq);
      this.options.onView?.(view);
      void this.outbox?.flush();
    });
    this.socket.on('update', (update) => {
      const before = this.view;
      if (!before || update.seq <= before.seq) return;
      this.view = applyUpdate(before, update);
      if (this.options.log) this.log.add(update);
      this.changed();
      this.options.onUpdate?.(update, before);
    });
    this.socket.on('presence', (presence) => {
      this.presence = presence;
      this.changed();
    });
    this.socket.on('recap', ({ at }) => {
      this.recap = at;
      this.changed();
    });
    this.socket.on('status', ({ available }) => this.become(available ? 'live' : 'waiting'));
  }

  private followSocket(): void {
    this.socket.on('closing', (error) => this.refused(error));
    this.socket.on('disconnect', () => this.dropped());
    this.socket.on('connect_error', (error: Error & { data?: Refused['error'] }) => {
      if (error.data) this.refused(error.data);
      this.dropped();
    });
  }

  private followDevice(): void {
    const { signal } = this.listening;
    let hiddenAt = Date.now();
    const woke = (): void => {
      if (document.hidden) hiddenAt = Date.now();
      else if (!this.socket.connected || Date.now() - hiddenAt > DOZE_MS) this.resync();
    };
    document.addEventListener('visibilitychange', woke, { signal });
    // A table on this very machine still works offline, so going offline is only a reason to find out.
    for (const change of ['online', 'offline']) addEventListener(change, () => this.resync(), { signal });
  }

  private async deliver(command: Command): Promise<Ack | null> {
    const { id } = this.socket;
    try {
      const ack: Ack = await this.socket.timeout(ACK_TIMEOUT_MS).emitWithAck('command', command);
      return ack.ok
        ? ack
        : { ok: false, error: { ...ack.error, message: ack.error.plain ?? ack.error.message } };
    } catch {
      if (this.socket.connected && this.socket.id === id) this.resync();
      return null;
    }
  }

  private refused(error: Refused['error']): void {
    if (!FINAL.has(error.code)) return;
    this.refusal = error;
    this.become('closed');
    this.hostDisconnected();
  }

  private dropped(): void {
    if (this.refusal) return;
    this.become('offline');
    // socket.io does not try again by itself once the server has turned it away.
    setTimeout(() => {
      if (!this.socket.active && !this.listening.signal.aborted) this.socket.connect();
    }, RECONNECT_MS);
  }

  private resync(): void {
    this.socket.disconnect().connect();
    this.become('connecting');
  }

  private become(status: Status): void {
    this.status = status;
    this.changed();
  }

  private changed(): void {
    for (const watcher of this.watchers) watcher.requestUpdate();
  }
}

function report(ack: Ack): void {
  if (ack.ok) return;
  if (ack.error.code === 'stale_prompt') toast(t('connection.stale'));
  else toast(ack.error.message, { tone: 'dire' });
}
