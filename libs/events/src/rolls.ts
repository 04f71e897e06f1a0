import { z } from 'zod';
import { Id, Seq } from './basics.ts';
import { Message } from './message.ts';

export const Die = z.object({
  sides: z.int().min(2).max(100),
  /** Rolled again, and added, for as long as it shows its top face. */
  aces: z.boolean().optional(),
  subtracted: z.boolean().optional(),
  label: z.string().optional(),
});
export type Die = z.infer<typeof Die>;

/**
 * How dice make one number: added up, or the best of them. With `bonus` and `penalty` the first die is a d100,
 * and each further d10 offers another tens digit (10 reads as 0).
 */
export const Reading = z.enum(['sum', 'best', 'bonus', 'penalty']);
export type Reading = z.infer<typeof Reading>;

export const Modifier = z.object({
  value: z.int(),
  cause: z.string(),
  /** It is a number of another character's, which the one who rolls may not be shown. */
  ofAnother: z.boolean().optional(),
});
export type Modifier = z.infer<typeof Modifier>;

export const Target = z.object({
  value: z.int(),
  passes: z.enum(['atMost', 'atLeast']),
  /** What the roll is made against. A plain target number has none. */
  label: z.string().optional(),
});
export type Target = z.infer<typeof Target>;

export const Option = z.object({ id: z.string(), label: z.string(), detail: z.string().optional() });
export type Option = z.infer<typeof Option>;

// The same as the rules make them and the log keeps them, before they are worded.
export const DieRule = Die.extend({ label: Message.optional() });
export type DieRule = z.infer<typeof DieRule>;

export const ModifierRule = Modifier.extend({ cause: Message });
export type ModifierRule = z.infer<typeof ModifierRule>;

export const TargetRule = Target.extend({ label: Message.optional() });
export type TargetRule = z.infer<typeof TargetRule>;

export const OptionRule = Option.extend({ label: Message, detail: Message.optional() });
export type OptionRule = z.infer<typeof OptionRule>;

/** What a roll or choice is, apart from when it was made. Undo finds recorded dice by it. */
export const RollIdentity = z.object({
  action: Seq,
  character: Id,
  step: z.string().max(100),
  occurrence: z.int().min(0),
});
export type RollIdentity = z.infer<typeof RollIdentity>;
