import { z } from 'zod';
import { Id, Seq } from './basics.ts';
import { LIMITS } from './limits.ts';
import { LogEntry } from './views.ts';

const position = z.coerce.number().int().min(0);

export const TimelineQuery = z.strictObject({ from: position.optional(), to: position.optional() });
export type TimelineQuery = z.infer<typeof TimelineQuery>;

export const TimelineMark = z.object({
  seq: Seq,
  kind: z.enum(['session', 'scene', 'horror', 'insanity', 'recovery']),
  title: z.string(),
  undone: z.boolean().optional(),
});
export type TimelineMark = z.infer<typeof TimelineMark>;

/** A mind from `seq` on. Where numbers are hidden, `level` follows the card's fray and `text` is its word. */
export const GaugeSample = z.object({ seq: Seq, level: z.number().min(0).max(1), text: z.string() });
export type GaugeSample = z.infer<typeof GaugeSample>;

/** One mind over the campaign, with its horrors, insanities and recoveries. */
export const Descent = z.object({
  id: Id,
  name: z.string(),
  soundings: z.array(GaugeSample),
  marks: z.array(TimelineMark),
});
export type Descent = z.infer<typeof Descent>;

export const Timeline = z.object({
  from: Seq,
  /** At most the last entry that the asker may see. */
  to: Seq,
  /** The whole campaign's sessions, and the scenes between `from` and `to`. */
  marks: z.array(TimelineMark),
  descents: z.array(Descent),
  /** The undos, redos and rewinds from `from` to the first after `to`. Between two, the past reads the same. */
  amendments: z.array(Seq),
  /** Some were left out to bound the answer; a narrower range shows more. */
  thinned: z.boolean(),
});
export type Timeline = z.infer<typeof Timeline>;

export const SearchQuery = z
  .strictObject({
    q: z.string().max(LIMITS.nameLength).default(''),
    character: Id.optional(),
    /** Only the entries of this type of command. */
    type: z.string().max(LIMITS.nameLength).optional(),
    before: position.optional(),
    after: position.optional(),
    /** The log ends there, and reads as it did then. */
    at: position.min(1).optional(),
    limit: position.min(1).max(200).default(50),
  })
  .refine(({ before, after }) => before === undefined || after === undefined, {
    path: ['after'],
    params: { reason: { type: 'fault.not-with', field: 'before' } },
  });
export type SearchQuery = z.infer<typeof SearchQuery>;

export const SearchPage = z.object({
  /** Oldest first. */
  entries: z.array(LogEntry),
  /** The `before` (or `after`) that carries the search on; null at the end of the log. */
  next: z.int().nullable(),
});
export type SearchPage = z.infer<typeof SearchPage>;
