import { z } from 'zod';
import { Audience, Id, Seq, Settings, Start, Values, Visibility } from './basics.ts';
import { Message } from './message.ts';
import { RollIdentity } from './rolls.ts';

/** One step of the rules that is still to be played. */
export const Task = z.object({ step: z.string(), args: z.unknown().optional() });
export type Task = z.infer<typeof Task>;

/** What is left of one action for one character. Its first task is the next to play. */
export const Chain = z.object({
  action: Seq,
  title: Message,

  visibility: Visibility,
  /** The game time that its steps are played at, which lags the table's clock while time is being passed. */
  at: z.number(),
  tasks: z.array(Task),
  /** How often each step has been asked for, which numbers the occurrences. */
  asked: z.record(z.string(), z.int()),
  auto: z.boolean().optional(),
  /** The other characters that it reads or acts on. */
  with: z.array(Id).optional(),
});
export type Chain = z.infer<typeof Chain>;

/** A mind as an audience last saw it. */
export const Seen = z.object({ mind: Values, course: z.array(z.number()) });
export type Seen = z.infer<typeof Seen>;

export const Character = z.object({
  id: Id,
  name: z.string(),
  seat: Id.nullable(),
  away: z.boolean(),
  retired: z.boolean(),
  /** The game time at which they last retired. */
  retiredAt: z.number().optional(),
  notes: z.string(),
  sheet: Values,
  ...Seen.shape,
  /** Null while that audience is up to date. */
  seenByTable: Seen.nullable(),
  seenByOwner: Seen.nullable(),
  queue: z.array(Chain),
  /** Choices that are only colour. They wait for the Keeper and hold nobody up. */
  asides: z.array(Chain),
  /** The prompt at the front of the queue, with the real dice entered so far if one of them aced. */
  prompt: z.object({ id: z.string(), faces: z.array(z.array(z.int())).optional() }).nullable(),
  /** Rolls that the latest undo took back, so that making them again can be marked. */
  takenBack: z.array(z.string()),
});
export type Character = z.infer<typeof Character>;

export const Seat = z.object({ id: Id, name: z.string() });
export type Seat = z.infer<typeof Seat>;

/** What an undo, redo or rewind takes out. `entry` is an action, or an earlier amendment. */
export const Strike = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('entry'), seq: Seq }),
  z.object({ kind: z.literal('target'), seq: Seq, character: Id }),
  z.object({
    kind: z.literal('roll'),
    seq: Seq,
    roll: RollIdentity,
    faces: z.array(z.array(z.int())).optional(),
  }),
  z.object({ kind: z.literal('after'), seq: Seq }),
]);
export type Strike = z.infer<typeof Strike>;

export const Amendment = z.object({
  seq: Seq,
  kind: z.enum(['undo', 'redo', 'rewind']),
  strike: Strike,
  /** The earliest entry that had to be played again. */
  from: Seq,
  /** The actions since `from` that no longer make sense. */
  dropped: z.array(Seq),
  /** Who was told of it. */
  audiences: z.array(Audience),
  /** The first and last of the entries that it retells. */
  retells: z.tuple([Seq, Seq]).optional(),
  /** From each of these entries on, up to itself, game time now differs by so many seconds from what is recorded. */
  shifts: z.array(z.object({ from: Seq, by: z.number() })).optional(),
  /** It concerns notes, prepared horrors or settings, which a rewind leaves alone. */
  upkeep: z.boolean().optional(),
  /** Made in format 1, where a rewind took back everything and nothing was retold. */
  format: z.literal(1).optional(),
});
export type Amendment = z.infer<typeof Amendment>;

/** The part of a table, besides its characters, that undo can change. */
export const TableFields = z.object({
  name: z.string(),
  houseRules: Values,
  settings: Settings,
  start: Start,
  /** Game seconds since then. */
  clock: z.number(),
  scene: z.int(),
  session: z.int(),
  notes: z.string(),
  prepared: z.array(Values),
});
export type TableFields = z.infer<typeof TableFields>;

export const TableState = z.object({
  seq: Seq,
  system: Id,
  ...TableFields.shape,
  archived: z.boolean(),
  seats: z.array(Seat),
  characters: z.array(Character),
  amendments: z.array(Amendment),
});
export type TableState = z.infer<typeof TableState>;
