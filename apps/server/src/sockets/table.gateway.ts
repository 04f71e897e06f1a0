import { once } from 'node:events';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { type Ack, type Done, Handshake, Recap, type Refused } from '@brink/events';
import { faultIn, parseOrRefuse } from '@brink/rules';
import { findLanguage, Refusal } from '@brink/rules/words';
import proxyAddr from '@fastify/proxy-addr';
import { type BeforeApplicationShutdown, Inject } from '@nestjs/common';
import {
  type OnGatewayConnection,
  type OnGatewayDisconnect,
  type OnGatewayInit,
  SubscribeMessage,
  WebSocketGateway,
} from '@nestjs/websockets';
import type { Logger } from 'pino';
import { Gatekeeper, requireRole } from '../access/gatekeeper.ts';
import { RateLimits } from '../access/rate-limits.ts';
import { Config, LOG } from '../app/config.ts';
import { m } from '../messages.ts';
import { asRefusal } from '../operations/failures.ts';
import { Metrics } from '../operations/metrics.ts';
import { StoreHealth } from '../operations/store-health.ts';
import { Commands } from '../play/commands.ts';
import type { LiveTable } from '../tables/live-table.ts';
import { stoppingRefusal, Tables } from '../tables/tables.ts';
import { BEAT_MS } from './attendance.ts';
import {
  type Admission,
  askToReconnect,
  type Guest,
  isKnockingAgainAndAgain,
  sendAway,
  type TableServer,
  watchForFlooding,
  watchForSlowReading,
} from './guest.ts';
import { Room } from './room.ts';

/** For each key on each server, so that no one holder can crowd out the rest of a table. */
const SOCKETS_PER_KEY = 200;
const PARTING_MS = 2000;

@WebSocketGateway()
export class TableGateway
  implements OnGatewayInit, OnGatewayConnection, OnGatewayDisconnect, BeforeApplicationShutdown
{
  private io!: TableServer;
  private readonly rooms = new Map<LiveTable, Room>();
  private readonly heart = setInterval(
    () => this.rooms.forEach((room) => room.attendance.beat()),
    BEAT_MS,
  ).unref();

  constructor(
    private readonly config: Config,
    private readonly gatekeeper: Gatekeeper,
    private readonly commands: Commands,
    private readonly tables: Tables,
    private readonly limits: RateLimits,
    private readonly health: StoreHealth,
    private readonly metrics: Metrics,
    @Inject(LOG) private readonly log: Logger,
  ) {}

  afterInit(io: TableServer): void {
    this.io = io;
    // Guards do not run on connection.
    io.use((guest, next) => {
      if (isKnockingAgainAndAgain(guest)) return guest.conn.close(true);
      this.admit(guest).then(
        (admission) => {
          guest.data = admission;
          next();
        },
        (error: unknown) => {
          // A stock client gives up after `connect_error`, but tries again, perhaps elsewhere, after a lost connection.
          if (this.tables.stopping) return guest.conn.close();
          const data = asRefusal(error, this.log).toAck(findLanguage(guest.handshake.auth.lang)).error;
          next(Object.assign(new Error(data.message), { data }));
        },
      );
    });
    this.health.onChange((available) => {
      io.emit('status', { available });
      if (available) this.rooms.forEach((room) => room.attendance.report());
    });
  }

  handleConnection(guest: Guest): void {
    const { table } = guest.data;
    this.metrics.sockets.inc();
    this.watchConduct(guest);
    const room = this.rooms.get(table) ?? new Room(table, this.log);
    this.rooms.set(table, room);
    table.watcher = room;
    try {
      room.enter(guest);
    } catch (error) {
      return sendAway(guest, asRefusal(error, this.log));
    }
    if (!this.health.available) guest.emit('status', { available: false });
  }

  handleDisconnect(guest: Guest): void {
    const { table } = guest.data;
    this.metrics.sockets.dec();
    const room = this.rooms.get(table);
    room?.leave(guest);
    if (!room?.empty) return;
    this.rooms.delete(table);
    table.watcher = null;
    table.usedAt = performance.now();
  }

  @SubscribeMessage('command')
  command(guest: Guest, command: unknown): Promise<Ack> {
    return this.commands
      .send(guest.data, command)
      .catch((refusal: Refusal) => refusal.toAck(guest.data.reader.language));
  }

  @SubscribeMessage('recap')
  recap(guest: Guest, recap: unknown): Done | Refused {
    try {
      requireRole(guest.data.pass.role, ['keeper']);
      this.rooms.get(guest.data.table)?.attendance.setRecap(parseOrRefuse(Recap, recap));
      return { ok: true };
    } catch (error) {
      return asRefusal(error, this.log).toAck(guest.data.reader.language);
    }
  }

  /** By now the commands in flight have finished. Their acks go out, and then the connections close. */
  async beforeApplicationShutdown(): Promise<void> {
    clearInterval(this.heart);
    await setImmediate();
    const partings = [...this.io.sockets.sockets.values()].map((guest) => {
      const closed = once(guest.conn, 'close');
      askToReconnect(guest, stoppingRefusal());
      return closed;
    });
    await Promise.race([Promise.allSettled(partings), sleep(PARTING_MS, null, { ref: false })]);
  }

  private async admit({ handshake, request }: Guest): Promise<Admission> {
    if (!handshake.auth.key)
      throw new Refusal(
        'unauthorized',
        faultIn('auth.key', m('server.socket.no-key', { example: 'auth: { table, key }' })),
      );
    const { table, key, since, lang } = parseOrRefuse(Handshake, handshake.auth, 'auth');
    const { trustsProxy } = this.config;
    const visit = await this.gatekeeper.admit({
      key,
      table,
      roles: ['keeper', 'player', 'screen'],
      address: () => (trustsProxy ? proxyAddr(request, trustsProxy) : handshake.address),
    });
    const viewer = visit?.pass.viewer;
    if (!viewer) throw new Error('The gatekeeper admitted a key that sees nothing.');
    if ((this.rooms.get(visit.table)?.socketsOf(visit.pass.holder) ?? 0) >= SOCKETS_PER_KEY) {
      throw new Refusal('over_limit', m('server.socket.too-many', { most: SOCKETS_PER_KEY }));
    }
    return { ...visit, reader: { ...viewer, language: findLanguage(lang) }, since: since ?? null };
  }

  private watchConduct(guest: Guest): void {
    const note = (reason: string): void => {
      this.metrics.cutOff.inc({ reason });
      this.log.warn({ table: guest.data.table.id, holder: guest.data.pass.holder, reason }, 'socket cut off');
    };
    watchForSlowReading(guest, () => {
      note('not_reading');
      guest.conn.close(true);
    });
    const bucket = this.limits.floodBucket();
    if (!bucket) return;
    watchForFlooding(guest, bucket, () => {
      note('flooding');
      sendAway(guest, new Refusal('rate_limited', m('server.socket.flooding')));
    });
  }
}
