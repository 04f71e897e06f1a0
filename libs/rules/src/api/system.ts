import type { Card, Condition, Gauge, Message, OptionRule, Values, Visibility } from '@brink/events';
import type { DisorderTable } from './disorder-table.ts';
import type { Form } from './form.ts';
import type { SheetMappings } from './sheet-mappings.ts';
import type { Situation, Step, SystemTypes, Turn } from './steps.ts';

/** Something that a character, or the Keeper on their behalf, can do through `character.act`. */
export interface Action<P extends SystemTypes, Params = unknown> {
  id: string;
  label: Message;
  hint?: Message;
  /** The Keeper can take a player's actions too. */
  by: 'player' | 'keeper';
  params: Form<Params>;
  /** `table` if left out. */
  visibility?: Visibility;
  /** Its headline in the log, if `label` would give something away. */
  title?: Message;
  /** It names a disorder. */
  disorder?: boolean;
  /** It asks nothing, and takes effect ahead of any open prompt, as a switch that bears on that roll should. */
  atOnce?: boolean;
  /** It never leads to a roll. `atOnce` implies it. */
  noRoll?: boolean;
  /** It can be taken for a character who is out of play. */
  whenOut?: boolean;
  /** False leaves it off the list, as for a disorder that the character does not have. */
  applies?(situation: Situation<P>): boolean;
  /** True gives it a button of its own. */
  urgent?(situation: Situation<P>): boolean;
  /** Why it cannot be taken now, in a sentence. */
  barred?(situation: Situation<P>): Message | null;
  /** Why it cannot be taken with these parameters. It is also asked of each candidate for a `character` field. */
  barredWith?(situation: Situation<P>, params: Params): Message | null;
  /** The options of its `pick` fields, by key. Anything else is refused. */
  options?(situation: Situation<P>): Record<string, OptionRule[]>;
  /** What its form starts from, and what a parameter is when left out. */
  initial?(situation: Situation<P>): Partial<Params>;
  play(turn: Turn<P>, params: Params): void;
}

export interface ConditionRule extends Pick<Condition, 'tone' | 'until'> {
  label: Message;
  detail?: Message;
  /** Narrows who sees it. */
  only?: 'owner' | 'keeper';
  /** Added to the detail for the Keeper: the place for a cause, such as a horror's name, which may be hidden. */
  keeperDetail?: Message;
  disorder?: boolean;
}

/** `word` and condition labels hold no numbers, as they are what a table that hides numbers is shown. */
export interface CardRule extends Pick<Card, 'fray'> {
  word: Message;
  stats: { label: Message; value: Message }[];
  timers: { label: Message; until: number }[];
  conditions: ConditionRule[];
  minor?: boolean;
}

/** `text` is a figure with no words in it, such as `56`, `2/4` or `d8`. */
export interface GaugeRule extends Omit<Gauge, 'label'> {
  label: Message;
}

/** As `horror.call` takes it, but for its name, which is worded for whoever asks. */
export type StarterHorror = Values & { name: Message };

export interface Fleeting<P extends SystemTypes> {
  /** Stored in minds, so it never changes. */
  id: string;
  /** How many of it the mind holds. Most are 0 or 1. */
  count(situation: Situation<P>): number;
  /** Ends the oldest so many, or queues the closing roll that does. That roll must be `compulsory`. */
  end(turn: Turn<P>, count: number): void;
}

/** A rule system: data, and pure functions of one character. docs/adding-a-system.md walks through it. */
export interface System<P extends SystemTypes = SystemTypes> {
  id: string;
  /** Raised whenever a rule changes, so that an undo can say when it judges old play by newer rules. */
  version: number;
  name: Message;
  /** The game that the rules come from. */
  game: Message;
  /** `name` already says which game it is, so the lobby need not. */
  namedForGame?: boolean;
  summary: Message;

  sheet: Form<P['sheet']>;
  horror: Form<P['horror']>;
  /** Every field has a default. */
  houseRules: Form<P['houseRules']>;
  /** Every field has a default. The engine keeps it in `mind.regimen`. */
  regimen: Form<P['mind']['regimen']>;
  /** Why a regimen makes no sense, if it does not. */
  regimenFault?(regimen: P['mind']['regimen']): Message | null;
  /** The fields of `mind.set`, all optional. */
  override: Form<object>;
  /** The parts of a mind that bear on the odds though no override sets them, all optional. */
  memory?: Form<object>;

  newMind(sheet: P['sheet'], houseRules: P['houseRules']): Omit<P['mind'], 'regimen'>;
  /** Applies `mind.set`, triggering nothing. Throws an `invalid` Refusal for a value out of range. */
  setMind(situation: Situation<P>, fields: object): void;
  /** Brings the mind in line with an edited sheet, in place. */
  sheetChanged?(situation: Situation<P>, previous: P['sheet']): void;

  /** Every step that `next` or `send` is ever given. */
  steps: readonly Step<P>[];
  actions: readonly Action<P>[];
  /** Called when the horror reaches the front of the character's queue. */
  face(turn: Turn<P>, horror: P['horror']): void;
  /** Seconds until something next falls due; Infinity if nothing will. */
  untilDue(situation: Situation<P>): number;
  /** `seconds` have passed, up to `now`: never more than `untilDue` gave. Whatever has fallen due must be settled or queued. */
  passTime(turn: Turn<P>, seconds: number): void;
  /** Whatever lasts a scene or less. The engine ends each with the scene, or an hour after it began. */
  fleeting: readonly Fleeting<P>[];
  /** Counts that start afresh at dawn, or at a safe moment. Spread `DAY_RULES` into the house rules with it. */
  daily?: { isCounting(situation: Situation<P>): boolean; restart(turn: Turn<P>): void };
  /** When the Keeper ends the day: eight hours before the night is over, and at its end. */
  fallAsleep?(turn: Turn<P>, dayEndedAt: number): void;
  wakeUp?(turn: Turn<P>): void;
  startSession?(turn: Turn<P>): void;

  /** Why the character can face no horror, in a sentence; null while they are in play. */
  outOfPlay(situation: Situation<P>): Message | null;
  /** Neither `gauge` nor `card` may depend on `now`. */
  gauge(situation: Situation<P>): GaugeRule;
  card(situation: Situation<P>): CardRule;
  /** The fields of the mind that players and the screen may see. Whatever is not listed stays with the Keeper. */
  visibleMind(mind: P['mind']): Values;

  outcomes: readonly OptionRule[];
  /** Played after a horror, for the odds alone, where an outcome is only known later. `reached` is its outcomes so far. */
  afterHorror?(turn: Turn<P>, reached: readonly string[]): void;

  disorderTables?(houseRules: P['houseRules']): readonly DisorderTable[];
  horrors: readonly StarterHorror[];
  exampleLine: Message;
  /** A ready party for the demo table. */
  demoParty: readonly { name: string; sheet: Values }[];
  /** The sheet that "add Extras" starts from. */
  extra?: Values;
  /** Where other tools' character files keep this system's values. */
  imports?: SheetMappings;
}

/** The engine treats every system alike, and needs none of their types. */
export function defineSystem<P extends SystemTypes>(system: System<P>): System {
  return system as unknown as System;
}
