import type { ClientEvents, ServerEvents } from '@brink/events';
import type { Reader } from '@brink/rules';
import type { Refusal } from '@brink/rules/words';
import type { Server, Socket } from 'socket.io';
import { PacketType } from 'socket.io-parser';
import type { Bucket } from '../access/allowance.ts';
import type { Visit } from '../access/gatekeeper.ts';
import { jsonParser } from './json-parser.ts';

export interface Admission extends Visit {
  /** For what is shown. What is written takes its author from `pass`, which has no language. */
  reader: Required<Reader>;
  since: number | null;
}

export type TableServer = Server<ClientEvents, ServerEvents, Record<string, never>, Admission>;
export type Guest = Socket<ClientEvents, ServerEvents, Record<string, never>, Admission>;

/** socket.io buffers without limit for a client that does not read. */
const UNREAD_CHARACTERS = 8 * 1024 * 1024;
const HANDSHAKES_PER_CONNECTION = 5;

const encoder = new jsonParser.Encoder();
const handshakes = new WeakMap<Guest['conn'], number>();
const unread = new WeakMap<Guest, { characters: number }>();

/** Serializes an event once for all who get it. socket.io's rooms would too, but look each socket up afresh. */
export function broadcast<Event extends keyof ServerEvents>(
  guests: Guest[],
  ...data: [Event, ...Parameters<ServerEvents[Event]>]
): void {
  const [message] = encoder.encode({ type: PacketType.EVENT, nsp: '/', data });
  for (const guest of guests) guest.conn.send(message);
}

/** Closes the socket for good: a stock client does not come back by itself. */
export function sendAway(guest: Guest, refusal: Refusal): void {
  guest.emit('closing', refusal.toAck(guest.data.reader.language).error);
  guest.disconnect(true);
}

/** Closes only the connection beneath the socket, once it has sent what it holds, so that a stock client reconnects. */
export function askToReconnect(guest: Guest, refusal: Refusal): void {
  guest.emit('closing', refusal.toAck(guest.data.reader.language).error);
  guest.conn.close();
}

export function watchForSlowReading(guest: Guest, cutOff: () => void): void {
  const backlog = { characters: 0, largest: 0 };
  unread.set(guest, backlog);
  const count = ({ data = '' }: { data?: string }): void => {
    backlog.characters += data.length;
    backlog.largest = Math.max(backlog.largest, data.length);
    // The largest message is let off, so that no view is ever too much for a client that does read.
    if (backlog.characters - backlog.largest <= UNREAD_CHARACTERS) return;
    guest.conn.off('packetCreate', count);
    queueMicrotask(cutOff);
  };
  const clear = (): void => void (backlog.characters = backlog.largest = 0);
  guest.conn.on('packetCreate', count).on('drain', clear);
  guest.once('disconnect', () => guest.conn.off('packetCreate', count).off('drain', clear));
}

/** Counts every message, whatever it holds. */
export function watchForFlooding(guest: Guest, bucket: Bucket, cutOff: () => void): void {
  const count = (): void => {
    if (!bucket.take() && guest.connected) cutOff();
  };
  guest.conn.on('packet', count);
  guest.once('disconnect', () => guest.conn.off('packet', count));
}

/** Counts a handshake. One connection can carry any number of them, and a stock client's carries one. */
export function isKnockingAgainAndAgain({ conn }: Guest): boolean {
  const count = (handshakes.get(conn) ?? 0) + 1;
  handshakes.set(conn, count);
  return count > HANDSHAKES_PER_CONNECTION;
}

export function isBehind(guest: Guest): boolean {
  return (unread.get(guest)?.characters ?? 0) > UNREAD_CHARACTERS / 16;
}

/** Resolves when the client has taken what was waiting for it, or has gone. */
export function caughtUp(guest: Guest): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      guest.conn.off('drain', done);
      guest.off('disconnect', done);
      resolve();
    };
    guest.conn.on('drain', done);
    guest.on('disconnect', done);
  });
}
