import { z } from 'zod';
import { Id, Name, Seq, Values } from './basics.ts';
import { LIMITS } from './limits.ts';
import type { Command } from './commands.ts';
import { Refused } from './refused.ts';
import { LogEntry, type Update, type View } from './views.ts';

export const Ack = z.discriminatedUnion('ok', [z.object({ ok: z.literal(true), seq: Seq }), Refused]);
export type Ack = z.infer<typeof Ack>;

export const Done = z.object({ ok: z.literal(true) });
export type Done = z.infer<typeof Done>;

export const Handshake = z.object({
  table: Id,
  key: Name,
  since: z.int().min(0).nullish(),
  lang: z.string().nullish(),
});
export type Handshake = z.infer<typeof Handshake>;

/** Who has a socket open, on any server. */
export const Presence = z.object({ keeper: z.boolean(), screen: z.boolean(), seats: z.array(Id) });
export type Presence = z.infer<typeof Presence>;

/** The moment that the table screen should show in place of the present; null returns it to the live game. */
export const Recap = z.object({ at: Seq.nullable() });
export type Recap = z.infer<typeof Recap>;

export interface ServerEvents {
  view: (view: View) => void;
  update: (update: Update) => void;
  presence: (presence: Presence) => void;
  recap: (recap: Recap) => void;
  /** The store stopped or started taking commands. */
  status: (status: { available: boolean }) => void;
  /** Why the server is about to close the socket. After `unauthorized` and `not_found`, reconnecting is no use. */
  closing: (error: Refused['error']) => void;
}

export interface ClientEvents {
  command: (command: Command, ack: (ack: Ack) => void) => void;
  /** From the Keeper, passed on to the table screens. */
  recap: (recap: Recap) => void;
}

export const NewTable = z.strictObject({ name: Name, system: Id, houseRules: Values.optional() });
export type NewTable = z.infer<typeof NewTable>;

export const TableKeys = z.object({
  id: Id,
  keeperKey: z.string(),
  inviteKey: z.string(),
  screenKey: z.string(),
});
export type TableKeys = z.infer<typeof TableKeys>;

export const TableSummary = z.object({
  id: Id,
  name: z.string(),
  system: Id,
  archived: z.boolean(),
  /** Its log cannot be read. */
  damaged: z.boolean(),
  characters: z.int(),
  seq: z.int(),
  /** Wall time of its last entry. */
  time: z.int(),
});
export type TableSummary = z.infer<typeof TableSummary>;

export const NewSeat = z.strictObject({
  name: Name,
  /** A random secret. Sent again after a lost answer, it gets the same seat and key. */
  attempt: z.string().min(32).max(64).optional(),
});
export type NewSeat = z.infer<typeof NewSeat>;

export const SeatKey = z.object({ seat: Id, key: z.string() });
export type SeatKey = z.infer<typeof SeatKey>;

/** What an invitation shows before a seat is taken. */
export const Invitation = z.object({ name: z.string(), system: Id });
export type Invitation = z.infer<typeof Invitation>;

/** The keys that the asker may hand on; null where one must be reissued first. */
export const Links = z.object({
  /** The address that phones can reach, for when the page itself was opened on `localhost`. */
  origin: z.string().nullable(),
  inviteKey: z.string().nullable(),
  screenKey: z.string().nullable().optional(),
  keeperKey: z.string().nullable().optional(),
});
export type Links = z.infer<typeof Links>;

export const Reissue = z.strictObject({
  role: z.enum(['keeper', 'invite', 'screen', 'player']),
  seat: Id.optional(),
});
export type Reissue = z.infer<typeof Reissue>;

export const LogPage = z.object({ entries: z.array(LogEntry) });
export type LogPage = z.infer<typeof LogPage>;

export const OddsQuery = z.strictObject({
  system: Id,
  sheet: Values,
  horror: Values,
  mind: Values.optional(),
  houseRules: Values.optional(),
});
export type OddsQuery = z.infer<typeof OddsQuery>;

export const Odds = z.object({ outcomes: z.record(z.string(), z.number()) });
export type Odds = z.infer<typeof Odds>;

export const TableOddsQuery = z.strictObject({
  targets: z.array(Id).min(1).max(LIMITS.characters),
  horror: Values,
});
export type TableOddsQuery = z.infer<typeof TableOddsQuery>;

export const TableOdds = z.object({ targets: z.array(Odds.extend({ character: Id })) });
export type TableOdds = z.infer<typeof TableOdds>;

export const Sheets = z.object({
  characters: z.array(z.object({ name: z.string(), sheet: Values })),
  /** What was blank, converted or left out. */
  notes: z.array(z.string()).optional(),
});
export type Sheets = z.infer<typeof Sheets>;
