import { z } from 'zod';
import { Audience, Author, Id, Seq, Tone } from './basics.ts';
import { AnyCommand } from './commands.ts';
import { Fact, Message } from './message.ts';
import { DieRule, ModifierRule, Reading, RollIdentity, TargetRule } from './rolls.ts';
import { Amendment, Character, Seat, TableFields } from './state.ts';

/** What an entry is called, once for each audience that hears of it. */
export const Headline = z.object({ audience: Audience, title: Message, characters: z.array(Id) });
export type Headline = z.infer<typeof Headline>;

const told = {
  audience: Audience,
  /** The character's name at the time. */
  name: z.string(),
  /** Game time. */
  at: z.number(),
  /** What its action is called, if that is not the entry's own. */
  title: Message.optional(),
  /** It names a disorder, which a table can keep off the shared screen. */
  disorder: z.boolean().optional(),
  /** Its numbers come from a mind that is hidden, so only the Keeper gets them. */
  guarded: z.boolean().optional(),
  /** Not a new happening: a hidden one told again by a reveal. */
  copy: z.boolean().optional(),
  /** Who had been told already, if it is a copy. */
  knownTo: Audience.optional(),
};

const answered = {
  ...RollIdentity.shape,
  ...told,
  label: Message,
  outcome: Message,
  /** Nobody made it: an amendment needed it, and Brink supplied it. Counts from 1, and goes up when it is taken back. */
  supplied: z.int().min(1).optional(),
  /** The entry that recorded it, if an amendment has moved it to another. */
  recordedIn: Seq.optional(),
};

export const Rolled = z.object({
  type: z.literal('rolled'),
  ...answered,
  dice: z.array(DieRule.extend({ faces: z.array(z.int()) })),
  reading: Reading,
  modifiers: z.array(ModifierRule),
  total: z.int(),
  target: TargetRule.optional(),
  tone: Tone,
  /** Typed in from real dice. */
  entered: z.boolean().optional(),
  /** Made again after an undo. */
  again: z.boolean().optional(),
});
export type Rolled = z.infer<typeof Rolled>;

export const Chose = z.object({
  type: z.literal('chose'),
  ...answered,
  /** Null when the Keeper cancelled the prompt. */
  choice: z.string().nullable(),
});
export type Chose = z.infer<typeof Chose>;

export const Mark = z.enum(['insanity', 'recovery']);
export type Mark = z.infer<typeof Mark>;

export const Noted = z.object({
  type: z.literal('noted'),
  action: Seq,
  character: Id,
  ...told,
  fact: Fact,
  tone: Tone,
  mark: Mark.optional(),
  /** It was meant for fewer than its action was, so revealing the action leaves it out. */
  confidential: z.boolean().optional(),
});
export type Noted = z.infer<typeof Noted>;

/** Something that happened to one character in one action. */
export const Told = z.discriminatedUnion('type', [Rolled, Chose, Noted]);
export type Told = z.infer<typeof Told>;

/** The fields that changed, each by its difference. docs/format.md describes it. */
export const Patch = z.record(z.string(), z.unknown());
export type Patch = z.infer<typeof Patch>;

const change = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape });

export const Change = z.discriminatedUnion('type', [
  change('table.created', { system: Id, fields: TableFields }),
  change('table.changed', { patch: Patch }),
  change('table.archived', { archived: z.boolean() }),
  change('seat.taken', { seat: Seat }),
  change('seat.revoked', { seat: Id }),
  change('character.added', { added: Character, index: z.int().min(0) }),
  change('character.removed', { character: Id }),
  change('character.changed', { character: Id, patch: Patch }),
  /** A prompt opened or closed for an audience that is told nothing else of this character. */
  change('prompt.changed', { character: Id, audience: Audience }),
  change('history.amended', { amendment: Amendment }),
]);
export type Change = z.infer<typeof Change>;

/** What a timeline needs of a card. */
export const CardSample = z.object({
  value: z.number(),
  max: z.number(),
  text: z.string(),
  fray: z.int(),
  word: Message,
});
export type CardSample = z.infer<typeof CardSample>;

/** A mind after an entry, for each level of audience whose sight of it the entry changed. */
export const CardSamples = z.object({ keeper: CardSample, private: CardSample, table: CardSample }).partial();
export type CardSamples = z.infer<typeof CardSamples>;

/** What an earlier entry now says of one character. `audience` is who has been told so. */
export const CharacterRetelling = z.object({
  seq: Seq,
  audience: Audience,
  character: Id,
  told: z.array(Told),
  samples: CardSamples,
});
export type CharacterRetelling = z.infer<typeof CharacterRetelling>;

/** What an earlier entry is now called. With no headline it has dropped out. */
export const HeadlineRetelling = z.object({ seq: Seq, audience: Audience, headlines: z.array(Headline) });
export type HeadlineRetelling = z.infer<typeof HeadlineRetelling>;

export const Retelling = z.union([CharacterRetelling, HeadlineRetelling]);
export type Retelling = z.infer<typeof Retelling>;

/**
 * One command and all that came of it: the unit of the log, with every default filled in. It never leaves the server
 * unfiltered, but in an export.
 */
export const Entry = z.object({
  seq: Seq,
  /** The format that it is stored in. */
  format: z.int().min(1),
  /** The version of the rule system that decided it. */
  rules: z.int().min(1),
  /** The entry that began the action: its own `seq`, unless it answers a prompt. */
  action: Seq,
  author: Author,
  /** Wall time, in milliseconds since 1970. */
  time: z.int(),
  /** Game time, once the entry is in. */
  clock: z.number(),
  command: AnyCommand,
  headlines: z.array(Headline),
  told: z.array(Told),
  changes: z.array(Change),
  /** An amendment's alone. */
  retellings: z.array(Retelling).optional(),
  /** One character's steps read or changed another's. */
  linked: z.boolean().optional(),
});
export type Entry = z.infer<typeof Entry>;
