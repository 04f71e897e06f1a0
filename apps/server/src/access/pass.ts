import type { Viewer } from '@brink/events';

export type TableRole = 'keeper' | 'player' | 'screen' | 'invite';
export type Role = TableRole | 'host';

/** What a table's key turned out to be. It is good for as long as the table keeps that hash for that holder. */
export interface Pass {
  /** `keeper`, `invite`, `screen` or `seat:ID`. */
  holder: string;
  hash: string;
  role: TableRole;
  /** Null for an invitation, which shows nothing of the game. */
  viewer: Viewer | null;
}

const SEAT = 'seat:';

export const seatHolder = (seat: string): string => SEAT + seat;

export const seatOf = (holder: string): string | null =>
  holder.startsWith(SEAT) ? holder.slice(SEAT.length) : null;

export function passFor(holder: string, hash: string): Pass {
  if (holder === 'keeper' || holder === 'screen')
    return { holder, hash, role: holder, viewer: { role: holder } };
  const seat = seatOf(holder);
  if (seat !== null) return { holder, hash, role: 'player', viewer: { role: 'player', seat } };
  return { holder, hash, role: 'invite', viewer: null };
}
