import { z } from 'zod';
import { Audience, Author, Id, Seq, Tone, Values } from './basics.ts';
import { AnyCommand } from './commands.ts';
import { Message } from './message.ts';
import { DieRule, ModifierRule, Reading, RollIdentity, TargetRule } from './rolls.ts';
import { Amendment, Character, Seat, Setting } from './state.ts';

const event = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), audience: Audience, ...shape });

const told = {
  /** The character's name at the time. */
  name: z.string(),
  /** Game time. */
  at: z.number(),
  /** It names a disorder, which a table can keep off the shared screen. */
  disorder: z.boolean().optional(),
  /** Its numbers come from a mind that is hidden, so only the Keeper gets them. */
  guarded: z.boolean().optional(),
  /** Not a new happening: an earlier one told again, by a reveal or a correction. */
  retold: z.boolean().optional(),
  /** Who had been told already, if it is retold. */
  knownTo: Audience.optional(),
};

export const Rolled = event('rolled', {
  ...RollIdentity.shape,
  ...told,
  label: Message,
  dice: z.array(DieRule.extend({ faces: z.array(z.int()) })),
  reading: Reading,
  modifiers: z.array(ModifierRule),
  total: z.int(),
  target: TargetRule.optional(),
  outcome: Message,
  tone: Tone,
  /** Typed in from real dice. */
  entered: z.boolean().optional(),
  /** Made again after an undo. */
  again: z.boolean().optional(),
});
export type Rolled = z.infer<typeof Rolled>;

export const Chose = event('chose', {
  ...RollIdentity.shape,
  ...told,
  label: Message,
  /** Null when the Keeper cancelled the prompt. */
  choice: z.string().nullable(),
  outcome: Message,
});
export type Chose = z.infer<typeof Chose>;

export const Mark = z.enum(['insanity', 'recovery']);
export type Mark = z.infer<typeof Mark>;

export const Noted = event('noted', {
  action: Seq,
  character: Id,
  ...told,
  text: Message,
  /** The same news for an audience that is not shown numbers. */
  inWords: z.string().optional(),
  tone: Tone,
  mark: Mark.optional(),
  /** It was meant for fewer than its action was, so revealing the action leaves it out. */
  confidential: z.boolean().optional(),
});
export type Noted = z.infer<typeof Noted>;

/** The entry's headline, once for each audience that gets one. */
export const Announced = event('announced', {
  title: Message,
  characters: z.array(Id),
  text: z.string().optional(),
  disorder: z.boolean().optional(),
});
export type Announced = z.infer<typeof Announced>;

export const CharacterChanged = event('character.changed', {
  character: Id,
  fields: Character.partial().optional(),
  /** The fields of the mind that changed. */
  mind: Values.optional(),
});
export type CharacterChanged = z.infer<typeof CharacterChanged>;

export const TableEvent = z.discriminatedUnion('type', [
  Announced,
  Rolled,
  Chose,
  Noted,
  /** A prompt that this audience can see opened or closed. */
  event('prompt.changed', { character: Id }),
  event('table.created', { system: Id, setting: Setting }),
  event('table.changed', { fields: Setting.partial() }),
  event('table.archived', { archived: z.boolean() }),
  event('seat.taken', { seat: Seat }),
  event('seat.revoked', { seat: Id }),
  event('character.added', { added: Character, index: z.int().min(0) }),
  event('character.removed', { character: Id }),
  CharacterChanged,
  event('history.amended', { amendment: Amendment }),
]);
export type TableEvent = z.infer<typeof TableEvent>;

/** One command and all that came of it: the unit of the log. It never leaves the server unfiltered, but in an export. */
export const Entry = z.object({
  seq: Seq,
  format: z.int().min(1),
  /** The entry that began the action: its own `seq`, unless it answers a prompt. */
  action: Seq,
  author: Author,
  /** Wall time, in milliseconds since 1970. */
  time: z.int(),
  /** Game time, once the entry is in. */
  clock: z.number(),
  command: AnyCommand,
  events: z.array(TableEvent),
  /** One character's steps read or changed another's. */
  linked: z.boolean().optional(),
});
export type Entry = z.infer<typeof Entry>;
