import { z } from 'zod';
import { LIMITS } from './limits.ts';

/** The version of stored entries and of exports. docs/format.md describes it. */
export const FORMAT_VERSION = 2;

export const Id = z.string().min(1).max(64);
export const Name = z.string().trim().min(1).max(LIMITS.nameLength);
export const Text = z.string().max(LIMITS.textLength);
export const Seq = z.int().min(1);

/** A sheet, mind, horror or set of house rules: its shape belongs to the rule system. */
export const Values = z.record(z.string(), z.unknown());
export type Values = z.infer<typeof Values>;

export const Visibility = z.enum(['table', 'private', 'keeper']);
export type Visibility = z.infer<typeof Visibility>;

/** Who an event reaches. The Keeper is part of every audience. */
export const Audience = z.union([z.enum(['table', 'keeper']), z.templateLiteral(['seat:', z.string()])]);
export type Audience = z.infer<typeof Audience>;

export const Tone = z.enum(['good', 'plain', 'bad', 'dire']);
export type Tone = z.infer<typeof Tone>;

const Keeper = z.object({ role: z.literal('keeper') });
const Player = z.object({ role: z.literal('player'), seat: Id });

export const Viewer = z.discriminatedUnion('role', [Keeper, Player, z.object({ role: z.literal('screen') })]);
export type Viewer = z.infer<typeof Viewer>;

/** `host` writes what the server does for itself: creating a table, seating a player, changing keys. */
export const Author = z.discriminatedUnion('role', [Keeper, Player, z.object({ role: z.literal('host') })]);
export type Author = z.infer<typeof Author>;

export const Settings = z.strictObject({
  /** `own` shows players the numbers of their own characters only. */
  numbers: z.enum(['shown', 'own', 'hidden']),
  realDice: z.enum(['anyone', 'keeper']),
  disordersOnScreen: z.boolean(),
  /** Entries struck from the system's disorder tables, each as `table/entry`. */
  struck: z.array(z.string().max(LIMITS.nameLength)).max(200),
});
export type Settings = z.infer<typeof Settings>;

/** When a table's clock began: a time of day such as `19:30`, and perhaps a date such as `1925-01-15`. */
export const Start = z.strictObject({ date: z.iso.date().optional(), time: z.iso.time({ precision: -1 }) });
export type Start = z.infer<typeof Start>;
