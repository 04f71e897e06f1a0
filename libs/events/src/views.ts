import { z } from 'zod';
import { Id, Seq, Settings, Start, Tone, Values, Visibility } from './basics.ts';
import { Mark } from './events.ts';
import { Fact } from './message.ts';
import { Die, Modifier, Option, Reading, RollIdentity, Target } from './rolls.ts';
import { Amendment, Seat } from './state.ts';

export const Gauge = z.object({ label: z.string(), value: z.number(), max: z.number(), text: z.string() });
export type Gauge = z.infer<typeof Gauge>;

export const Condition = z.object({
  label: z.string(),
  tone: Tone,
  detail: z.string().optional(),
  /** The game time at which it ends. */
  until: z.number().optional(),
  /** Not everyone at the table sees it. */
  secret: z.boolean().optional(),
});
export type Condition = z.infer<typeof Condition>;

/** A mind as any screen draws it, whatever the system. Where numbers are hidden there is no gauge, stat or timer. */
export const Card = z.object({
  /** Fuller is saner. */
  gauge: Gauge.nullable(),
  word: z.string(),
  /** From 0, whole, to 4, gone. */
  fray: z.int().min(0).max(4),
  stats: z.array(z.object({ label: z.string(), value: z.string() })),
  conditions: z.array(Condition),
  timers: z.array(z.object({ label: z.string(), until: z.number() })),
  /** Out of play, and so left out of "everyone". */
  out: z.boolean(),
  /** An Extra, or the like. */
  minor: z.boolean(),
});
export type Card = z.infer<typeof Card>;

/** A roll (`dice`), a choice (`options`), or either. An optional roll has the option `decline`. */
export const Prompt = z.object({
  id: z.string(),
  /** The horror or action that it belongs to. */
  title: z.string(),
  label: z.string(),
  detail: z.string().optional(),
  by: z.enum(['player', 'keeper']),
  visibility: Visibility,
  /** Game time. */
  at: z.number(),
  /** The dice to roll now, in the order that `faces` takes. After an ace, only those that aced. */
  dice: z.array(Die).optional(),
  /** Faces already entered for this roll, for each of its dice. */
  entered: z.array(z.array(z.int())).optional(),
  reading: Reading.optional(),
  modifiers: z.array(Modifier).optional(),
  target: Target.optional(),
  options: z.array(Option).optional(),
  /** `choice` may be any text. */
  freeText: z.boolean().optional(),
  /** The Keeper's view only: what `prompt.cancel` does with it. Brink `rolls` or `chooses` what cannot be done without. */
  cancelling: z.enum(['drops', 'declines', 'rolls', 'chooses']).optional(),
});
export type Prompt = z.infer<typeof Prompt>;

export const CharacterView = z.object({
  id: Id,
  name: z.string(),
  seat: Id.nullable(),
  away: z.boolean(),
  retired: z.boolean(),
  /** Empty, like `mind` and `course`, where numbers are hidden. */
  sheet: Values,
  mind: Values,
  card: Card,
  /** The gauge's recent values, oldest first. */
  course: z.array(z.number()),
  prompt: Prompt.nullable(),
  /** Actions waiting behind the prompt. */
  queued: z.int(),
  /** The Keeper's view only, as are the three below. */
  notes: z.string().optional(),
  asides: z.array(Prompt).optional(),
  /** The card that the table, or the character's player, still sees; null while they are up to date. */
  seenByTable: Card.nullable().optional(),
  seenByOwner: Card.nullable().optional(),
});
export type CharacterView = z.infer<typeof CharacterView>;

export const TableView = z.object({
  name: z.string(),
  system: Id,
  start: Start,
  clock: z.number(),
  scene: z.int(),
  /** It goes up at each dawn. */
  day: z.int(),
  session: z.int(),
  archived: z.boolean(),
  houseRules: Values,
  settings: Settings,
  seats: z.array(Seat),
  /** The Keeper's view only, as are the three below. */
  notes: z.string().optional(),
  prepared: z.array(Values).optional(),
  /** The undo or rewind that `history.redo` would lift. */
  redo: Seq.nullable().optional(),
  /** What that one is. Lifting a correction brings back the die as it first fell. */
  redoLifts: z.enum(['undo', 'correction', 'rewind']).nullable().optional(),
});
export type TableView = z.infer<typeof TableView>;

export const View = TableView.extend({
  seq: Seq,
  role: z.enum(['keeper', 'player', 'screen']),
  seat: Id.nullable(),
  characters: z.array(CharacterView),
});
export type View = z.infer<typeof View>;

const line = {
  /** The action that it belongs to, which need not be its entry's. */
  action: Seq,
  character: Id,
  name: z.string(),
  at: z.number(),
  tone: Tone,
  /** Left out when everyone sees it. */
  visibility: Visibility.optional(),
  /** It no longer stands: it was undone, or an amendment has replaced it. */
  undone: z.boolean().optional(),
  /** An amendment put it here. */
  amended: z.boolean().optional(),
  /** This viewer has had it before, in an earlier entry: a reveal tells it again. */
  retold: z.boolean().optional(),
};

const answered = {
  ...line,
  /** For the Keeper, who can take it back. */
  roll: RollIdentity.optional(),
  label: z.string(),
  outcome: z.string(),
  /** Nobody made it: an amendment needed it, and Brink supplied it. */
  supplied: z.boolean().optional(),
};

/** A roll with its working. Where numbers are hidden it has only its label and outcome. */
export const RollLine = z.object({
  kind: z.literal('roll'),
  ...answered,
  dice: z.array(Die.extend({ faces: z.array(z.int()) })).optional(),
  reading: Reading.optional(),
  modifiers: z.array(Modifier).optional(),
  total: z.int().optional(),
  target: Target.optional(),
  /** Typed in from real dice. */
  entered: z.boolean().optional(),
  /** Made again after an undo. */
  again: z.boolean().optional(),
});
export type RollLine = z.infer<typeof RollLine>;

export const Line = z.discriminatedUnion('kind', [
  RollLine,
  z.object({ kind: z.literal('choice'), ...answered }),
  z.object({
    kind: z.literal('note'),
    ...line,
    text: z.string(),
    /** Its type, and the parameters that the viewer may see. */
    fact: Fact,
    mark: Mark.optional(),
  }),
]);
export type Line = z.infer<typeof Line>;

/** An entry as one audience may see it. */
export const LogEntry = z.object({
  seq: Seq,
  /** Entries with the same `action` are one command and the answers that followed from it. */
  action: Seq,
  /** The command's type, or `prompt.change` when all that this audience may know is that a prompt opened or closed. */
  type: z.string(),
  by: z.string(),
  time: z.int(),
  clock: z.number(),
  title: z.string(),
  /** Its title before an amendment changed it. */
  formerTitle: z.string().optional(),
  /** A whisper's words, and in the Keeper's search a note's. */
  text: z.string().optional(),
  visibility: Visibility,
  characters: z.array(Id),
  /** Those of its characters who have since been taken out of it. */
  spared: z.array(Id).optional(),
  lines: z.array(Line),
  /** The other actions that its lines belong to. */
  actions: z.array(z.object({ action: Seq, title: z.string() })).optional(),
  undone: z.boolean().optional(),
  /** It can never be undone. */
  permanent: z.boolean().optional(),
  /** An undo, redo or rewind: the telling may have changed for any entry from `from` on. */
  amends: Amendment.pick({ kind: true, from: true }).optional(),
});
export type LogEntry = z.infer<typeof LogEntry>;

export const Changes = z.object({
  table: TableView.partial().optional(),
  /** The fields that changed; a character that is new to the view comes whole. */
  characters: z.array(CharacterView.partial().required({ id: true })).optional(),
  /** Every character's id, when one has come or gone. */
  order: z.array(Id).optional(),
});
export type Changes = z.infer<typeof Changes>;

export const Update = LogEntry.extend({ changes: Changes });
export type Update = z.infer<typeof Update>;

/** What an undo, redo or rewind would do. Send the command with `expect: seq` to get exactly this. */
export const Preview = z.object({
  seq: Seq,
  /** Its headline in the log. */
  title: z.string(),
  /** What it does, and to what: the action or roll by name, or nothing for a rewind. */
  does: z.enum(['undo', 'redo', 'correct', 'withdraw-correction', 'rewind', 'lift-rewind']),
  subject: z.string(),
  clock: z.object({ before: z.number(), after: z.number() }),
  /** The table's own fields that would change. */
  table: z.object({ before: TableView.partial(), after: TableView.partial() }),
  characters: z.array(z.object({ before: CharacterView.nullable(), after: CharacterView.nullable() })),
  /** Later actions that would no longer make sense, and drop out. */
  dropped: z.array(z.object({ seq: Seq, title: z.string() })),
  /**
   * The entries that would read differently, oldest first, with only the lines that go (`undone`) and come (`amended`).
   * An entry that goes whole is `undone`, and one that comes back is `restored`.
   */
  retold: z.array(LogEntry.extend({ restored: z.boolean().optional() })),
  /** How many more there are than `retold` has room for. */
  moreRetold: z.int(),
  /** The dice that never fell, and the choices never made, as Brink would supply them. */
  supplied: z.array(Line),
  /** Some of the play that is decided again was first decided by an older version of the rules. */
  newerRules: z.boolean(),
});
export type Preview = z.infer<typeof Preview>;

const Foreseen = z.object({
  /** The game time of the first. */
  at: z.number(),
  text: z.string(),
  times: z.int(),
  /** The forecast stopped counting. */
  orMore: z.boolean().optional(),
});

/** What passing time would bring, if no roll on the way changed anything. It lists only those to whom something comes. */
export const Forecast = z.object({
  /** The clock afterwards. */
  until: z.number(),
  characters: z.array(z.object({ id: Id, ends: z.array(Foreseen), due: z.array(Foreseen) })),
});
export type Forecast = z.infer<typeof Forecast>;

/** The other hidden actions whose work a reveal would show, since it shows whole minds. */
export const Disclosure = z.object({
  /** The last entry when this was worked out, to send as the reveal's `expect`. */
  seq: z.int(),
  secrets: z.array(z.object({ action: z.int(), title: z.string(), characters: z.array(Id) })),
});
export type Disclosure = z.infer<typeof Disclosure>;
