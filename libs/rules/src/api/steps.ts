import type { Fact, Message, OptionRule, TargetRule, Tone } from '@brink/events';
import type { DiceRoll, Result } from '../dice/reading.ts';

/** The types that make up one rule system. All of them are plain JSON, and a mind keeps the same keys for life. */
export interface SystemTypes {
  sheet: object;
  mind: { regimen: object };
  horror: { name: string };
  houseRules: object;
}

/** One character at one moment, to be read only. */
export interface Situation<P extends SystemTypes> {
  readonly id: string;
  readonly name: string;
  readonly sheet: P['sheet'];
  readonly mind: P['mind'];
  readonly houseRules: P['houseRules'];
  /** Game seconds. */
  readonly now: number;
  /** Entries that this table has struck from its disorder tables. */
  readonly struck: readonly string[];
  /** Someone that the action names in a `character` field. */
  other(id: string): Situation<P>;
}

/** Who is told a fact, where that is fewer than see the action. */
export interface Discretion {
  only?: 'owner' | 'keeper';
  /** It tells of another character's mind, and is the Keeper's alone while that mind is hidden. */
  ofAnother?: boolean;
}

/** A step being played. It changes `mind` in place, and the engine records the difference. */
export interface Turn<P extends SystemTypes> extends Situation<P> {
  /** Plays a step once this one is over. Several are played in the order given, each with all that follows from it. */
  next<Args>(step: Step<P, Args>, args: NoInfer<Args>): void;
  /** As `next`, for the character `id`: oneself, or someone that the action names. */
  send<Args>(id: string, step: Step<P, Args>, args: NoInfer<Args>): void;
  /** Records what happened. Its tone, its mark and who may see each parameter are as its catalogue declares. */
  say(fact: Fact, discretion?: Discretion): void;
  /** Records that the horror has had one of the system's `outcomes`, for the odds. */
  reach(outcome: string): void;
}

export interface Verdict<Value> {
  /** All that the step needs to know. The fewer values it can take, the faster the odds. */
  value: Value;
  /** A word or two, such as "Fumble". */
  outcome: Message;
  tone: Tone;
}

export interface Question {
  label: Message;
  detail?: Message;
  /** Who owes it. The Keeper can always answer. */
  by?: 'player' | 'keeper';
  options?: readonly OptionRule[];
  /** The option that `auto` takes. Without it `auto` rolls if there are dice, and else picks at random. */
  auto?: string;
  freeText?: boolean;
}

export interface Roll<Value> extends Question, DiceRoll {
  target?: TargetRule;
  judge(result: Result): Verdict<Value>;
}

interface StepBase {
  /**
   * Part of each roll's identity, and stored in the log, so it never changes. Undo gives recorded dice to the step
   * of the same name: rolls that are not the same roll (the loss for passing, the loss for failing) are different steps.
   */
  name: string;
  /** Neither it nor what follows from it can change a horror's outcomes, so the odds skip it. */
  skipInOdds?: boolean;
  /** The rules cannot go on without it, as with a length or a kind. If the Keeper cancels it, Brink answers it. */
  compulsory?: boolean;
  /** All that it asks and says names a disorder. */
  disorder?: boolean;
}

/** Asks nothing. */
export interface Effect<P extends SystemTypes, Args = null> extends StepBase {
  /** Sent to another character, it goes ahead of their open prompt. It then has no `next`. */
  atOnce?: boolean;
  play(turn: Turn<P>, args: Args): void;
}

/**
 * `ask` is pure, and is called again whenever the prompt is shown or answered. Null means that there is nothing to
 * ask after all, and the step is dropped. If the roll has options, `chose` plays the one picked in its place.
 */
export interface RollStep<P extends SystemTypes, Args = null, Value = unknown> extends StepBase {
  ask(situation: Situation<P>, args: Args): Roll<Value> | null;
  rolled(turn: Turn<P>, args: Args, value: Value): void;
  chose?(turn: Turn<P>, args: Args, choice: string): void;
}

export interface ChoiceStep<P extends SystemTypes, Args = null> extends StepBase {
  /** It is only colour: it waits in the Keeper's own list, holds nobody up, and has no `next`. */
  aside?: boolean;
  ask(situation: Situation<P>, args: Args): Question | null;
  /** What must still be done if it is cancelled, or if as an aside it is never answered. */
  skipped?(turn: Turn<P>, args: Args): void;
  /** `choice` is an option's id, or any text if the question allows it. */
  chose(turn: Turn<P>, args: Args, choice: string): void;
}

export type Step<P extends SystemTypes, Args = unknown> =
  Effect<P, Args> | RollStep<P, Args> | ChoiceStep<P, Args>;

/** The option that turns down an optional roll. Cancelling the roll takes it. */
export const DECLINE = 'decline';
