import type { Entry, Refusal, TableState, Viewer } from '@brink/events';
import { audienceKey, updateFor, viewFor } from '@brink/rules';
import type { Logger } from 'pino';
import { asRefusal, isOutage } from '../operations/failures.ts';
import type { LiveTable, Watcher } from '../tables/live-table.ts';
import { stoppedKey } from '../tables/replica.ts';
import { Attendance } from './attendance.ts';
import { askToReconnect, type Guest, sendAway, type TableServer } from './guest.ts';
import { sendMissedUpdates } from './missed-updates.ts';

/** The sockets that share one key, and so see the same. */
interface Party {
  viewer: Viewer;
  guests: Set<Guest>;
  /** The socket.io room of those among them who are level with the log. */
  channel: string;
}

/** One table's sockets on this server. */
export class Room implements Watcher {
  readonly attendance: Attendance;
  private readonly parties = new Map<string, Party>();
  private readonly catchingUp = new Set<Guest>();
  private shown = { presence: '', recapAt: null as number | null };

  constructor(
    private readonly table: LiveTable,
    private readonly io: TableServer,
    private readonly log: Logger,
  ) {
    this.attendance = new Attendance(
      (message) => table.tell(message),
      () => this.showAttendance(),
    );
  }

  get empty(): boolean {
    return this.parties.size === 0;
  }

  socketsOf(holder: string): number {
    return this.parties.get(holder)?.guests.size ?? 0;
  }

  enter(guest: Guest): void {
    const { pass, viewer, since } = guest.data;
    const party = this.parties.get(pass.holder) ?? {
      viewer,
      guests: new Set(),
      channel: this.channel(pass.holder),
    };
    this.parties.set(pass.holder, party);
    party.guests.add(guest);
    if (!this.table.passFor(pass.hash)) return sendAway(guest, stoppedKey());

    guest.emit('view', viewFor(this.table.state, viewer));
    if (since !== null && since < this.table.state.seq) this.bringLevel(guest, since, party);
    else void guest.join(party.channel);

    if (party.guests.size === 1) this.attendance.setHolders([...this.parties.keys()]);
    guest.emit('presence', this.attendance.presence);
    if (viewer.role === 'screen' && this.shown.recapAt !== null) guest.emit('recap', this.attendance.recap);
    void guest.join([this.table.id, ...(viewer.role === 'screen' ? [this.channel('recaps')] : [])]);
  }

  leave(guest: Guest): void {
    const { holder } = guest.data.pass;
    const party = this.parties.get(holder);
    if (!party?.guests.delete(guest)) return;
    this.catchingUp.delete(guest);
    if (party.guests.size > 0) return;
    this.parties.delete(holder);
    this.attendance.setHolders([...this.parties.keys()]);
  }

  /** Builds and serializes each different update once. */
  entered(before: TableState, entry: Entry, after: TableState): void {
    try {
      const audiences = new Map<string, { viewer: Viewer; channels: string[] }>();
      for (const { viewer, channel } of this.parties.values()) {
        const key = audienceKey(before, entry, after, viewer);
        const audience = audiences.get(key);
        if (audience) audience.channels.push(channel);
        else audiences.set(key, { viewer, channels: [channel] });
      }
      for (const { viewer, channels } of audiences.values()) {
        const update = updateFor(before, entry, after, viewer);
        if (update) this.io.to(channels).emit('update', update);
      }
    } catch (error) {
      // The entry is durable and must be acknowledged. Those who missed it get a fresh view when they return.
      const refusal = asRefusal(error, this.log);
      for (const guest of this.guests()) askToReconnect(guest, refusal);
    }
  }

  reset(): void {
    this.catchingUp.clear();
    for (const { viewer, guests, channel } of this.parties.values()) {
      for (const guest of guests) void guest.join(channel);
      this.io.to(channel).emit('view', viewFor(this.table.state, viewer));
    }
  }

  keysChanged(): void {
    for (const guest of this.guests())
      if (!this.table.passFor(guest.data.pass.hash)) sendAway(guest, stoppedKey());
  }

  lost(refusal: Refusal): void {
    for (const guest of this.guests()) sendAway(guest, refusal);
  }

  told(message: string): void {
    this.attendance.hear(message);
  }

  private bringLevel(guest: Guest, since: number, { channel }: Party): void {
    this.catchingUp.add(guest);
    sendMissedUpdates(guest, since, {
      wanted: () => this.catchingUp.has(guest),
      level: () => {
        this.catchingUp.delete(guest);
        void guest.join(channel);
      },
    }).catch((error: unknown) => {
      if (!this.catchingUp.has(guest)) return;
      if (isOutage(error)) askToReconnect(guest, error);
      else sendAway(guest, asRefusal(error, this.log));
    });
  }

  private showAttendance(): void {
    const { presence, recap } = this.attendance;
    const before = this.shown;
    this.shown = { presence: JSON.stringify(presence), recapAt: recap.at };
    if (this.shown.presence !== before.presence) this.io.to(this.table.id).emit('presence', presence);
    if (recap.at !== before.recapAt) this.io.to(this.channel('recaps')).emit('recap', recap);
  }

  private guests(): Guest[] {
    return [...this.parties.values()].flatMap(({ guests }) => [...guests]);
  }

  private channel(name: string): string {
    return `${this.table.id}/${name}`;
  }
}
