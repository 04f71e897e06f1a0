import { z } from 'zod';
import { Id, Values, Visibility } from './basics.ts';
import { Option } from './rolls.ts';

/** One input, described so that a screen can draw it and an importer can find it without knowing the system. */
export const Field = z.object({
  key: z.string(),
  /**
   * `die`: a number of sides. `dice`: notation such as `2d6`. `loss`: notation such as `0/1D6`.
   * `choice` and `character`: an id. `lines`: long text.
   */
  kind: z.enum(['integer', 'die', 'switch', 'text', 'lines', 'choice', 'dice', 'loss', 'character']),
  label: z.string(),
  hint: z.string().optional(),
  required: z.boolean(),
  /** What it is when left out. */
  initial: z.unknown().optional(),
  min: z.int().optional(),
  max: z.int().optional(),
  sides: z.array(z.int()).optional(),
  options: z.array(Option).optional(),
  /** It may be `null`, and this is what that is called. */
  none: z.string().optional(),
  /** Other headings that it goes by in a spreadsheet. */
  aliases: z.array(z.string()).optional(),
});
export type Field = z.infer<typeof Field>;

/** All that a screen knows of a rule system. */
export const SystemInfo = z.object({
  id: Id,
  name: z.string(),
  game: z.string(),
  /** `name` already says which game it is. */
  namedForGame: z.boolean(),
  summary: z.string(),
  sheet: z.array(Field),
  horror: z.array(Field),
  houseRules: z.array(Field),
  regimen: z.array(Field),
  /** What `mind.set` can override from a form. */
  override: z.array(Field),
  /** The sheet that "add Extras" starts from, in a system that has them. */
  extra: Values.optional(),
  horrors: z.array(Values),
  /** A horror as one typed line, for a placeholder. */
  exampleLine: z.string(),
  outcomes: z.array(Option),
  /** The tables that entries can be struck from. An entry's id is what `settings.struck` holds. */
  disorderTables: z.array(z.object({ name: z.string(), entries: z.array(Option) })),
});
export type SystemInfo = z.infer<typeof SystemInfo>;

/** A system's action as it stands for one character now. `barred` says why it cannot be taken. */
export const Offer = z.object({
  id: Id,
  label: z.string(),
  hint: z.string().optional(),
  by: z.enum(['player', 'keeper']),
  /** It is what the character most likely wants now, so it is worth a button of its own. */
  urgent: z.boolean(),
  barred: z.string().nullable(),
  /** Who sees it unless the Keeper says otherwise. `table` if left out. */
  visibility: Visibility.optional(),
  /** It leads to no roll, and so shows nobody a hidden number. */
  noRoll: z.boolean().optional(),
  fields: z.array(Field),
});
export type Offer = z.infer<typeof Offer>;
