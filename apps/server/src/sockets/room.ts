import type { Entry, TableState } from '@brink/events';
import type { Refusal } from '@brink/rules/words';
import { audienceKey, type Reader, updateFor, viewFor } from '@brink/rules';
import type { Logger } from 'pino';
import { asRefusal, isOutage } from '../operations/failures.ts';
import type { LiveTable, Watcher } from '../tables/live-table.ts';
import { stoppedKey } from '../tables/replica.ts';
import { Attendance } from './attendance.ts';
import { askToReconnect, broadcast, type Guest, sendAway } from './guest.ts';
import { sendMissedUpdates } from './missed-updates.ts';

/** One table's sockets on this server. */
export class Room implements Watcher {
  readonly attendance: Attendance;
  /** The sockets of each key's holder. */
  private readonly parties = new Map<string, Set<Guest>>();
  /** Those who have been sent the whole log so far. The others are still catching up. */
  private readonly level = new Map<Guest, Required<Reader>>();
  private shown = { presence: '', recapAt: null as number | null };

  constructor(
    private readonly table: LiveTable,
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
    return this.parties.get(holder)?.size ?? 0;
  }

  enter(guest: Guest): void {
    const { pass, reader, since } = guest.data;
    const party = this.parties.get(pass.holder) ?? new Set();
    this.parties.set(pass.holder, party);
    party.add(guest);
    if (!this.table.passFor(pass.hash)) return sendAway(guest, stoppedKey());

    guest.emit('view', viewFor(this.table.state, reader));
    if (since !== null && since < this.table.state.seq) this.bringLevel(guest, since);
    else this.level.set(guest, reader);

    const { presence } = this.shown;
    if (party.size === 1) this.attendance.setHolders([...this.parties.keys()]);
    // A change has been told to everyone already.
    if (this.shown.presence === presence) guest.emit('presence', this.attendance.presence);
    if (reader.role === 'screen' && this.shown.recapAt !== null) guest.emit('recap', this.attendance.recap);
  }

  leave(guest: Guest): void {
    const { holder } = guest.data.pass;
    const party = this.parties.get(holder);
    if (!party?.delete(guest)) return;
    this.level.delete(guest);
    if (party.size > 0) return;
    this.parties.delete(holder);
    this.attendance.setHolders([...this.parties.keys()]);
  }

  /** Builds and serializes an update once for each audience and language present. */
  entered(before: TableState, entry: Entry, after: TableState): void {
    try {
      const audiences = new Map<string, { reader: Reader; guests: Guest[] }>();
      this.level.forEach((reader, guest) => {
        const key = `${reader.language.code} ${audienceKey(before, entry, after, reader)}`;
        const audience = audiences.get(key);
        if (audience) audience.guests.push(guest);
        else audiences.set(key, { reader, guests: [guest] });
      });
      for (const { reader, guests } of audiences.values()) {
        const update = updateFor(before, entry, after, reader);
        if (update) broadcast(guests, 'update', update);
      }
    } catch (error) {
      // The entry is durable and must be acknowledged. Those who missed it get a fresh view when they return.
      const refusal = asRefusal(error, this.log);
      for (const guest of this.guests()) askToReconnect(guest, refusal);
    }
  }

  reset(): void {
    for (const guest of this.guests()) {
      const { reader } = guest.data;
      this.level.set(guest, reader);
      guest.emit('view', viewFor(this.table.state, reader));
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

  private bringLevel(guest: Guest, since: number): void {
    const wanted = (): boolean => guest.connected && !this.level.has(guest);
    const level = (): void => void this.level.set(guest, guest.data.reader);
    sendMissedUpdates(guest, since, { wanted, level }).catch((error: unknown) => {
      if (!wanted()) return;
      if (isOutage(error)) askToReconnect(guest, error);
      else sendAway(guest, asRefusal(error, this.log));
    });
  }

  private showAttendance(): void {
    const { presence, recap } = this.attendance;
    const before = this.shown;
    this.shown = { presence: JSON.stringify(presence), recapAt: recap.at };
    if (this.shown.presence !== before.presence) broadcast(this.guests(), 'presence', presence);
    if (recap.at === before.recapAt) return;
    const screens = this.guests().filter(({ data }) => data.reader.role === 'screen');
    broadcast(screens, 'recap', recap);
  }

  private guests(): Guest[] {
    return [...this.parties.values()].flatMap((party) => [...party]);
  }
}
