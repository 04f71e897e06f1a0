import type { Fact, Message } from '@brink/events';
import type { Situation, SystemTypes, Turn } from '../../api/steps.ts';
import type { DurationStep } from './rolls.ts';

export type Insanity = 'temporary' | 'indefinite' | 'permanent';

/** The insanities that a character can recover from. */
export type Passing = Exclude<Insanity, 'permanent'>;

/** What ended an insanity. `scene` is the end of a scene or of a day. */
export type Ending = 'time' | 'scene' | 'sleep' | 'care' | 'release' | 'keeper';

/** A single loss of this much threatens temporary insanity. */
export const TRAUMA = 5;

/** A phobia, a mania or the like, which outlasts the insanity that brought it. */
export interface Scar {
  kind: 'phobia' | 'mania' | 'mark';
  /** One of the suggestions in `scars.ts`, or the Keeper's own words. Null until it is named. */
  name: string | null;
}

export interface Mind {
  san: number;
  mythos: number;
  insanity: Insanity | null;
  /** When the insanity ends, or a permanent one allows release. Null if no time is set. */
  until: number | null;
  /** The Mythos has driven them insane before. */
  initiated: boolean;
  /** What each kind of creature has cost so far. */
  familiar: { creature: string; lost: number }[];
  scars: Scar[];
  /** Seconds into the current month of therapy. */
  therapyServed: number;
  regimen: { therapist: number | null };
}

export interface Percentile extends SystemTypes {
  sheet: { pow: number; int: number; san: number | undefined; mythos: number };
  mind: Mind;
  horror: {
    name: string;
    loss: string;
    creature: boolean;
    creatureName: string | undefined;
    mythos: boolean;
    mythosGain: number | undefined;
  };
}

/** Where a loss comes from. */
export interface Cause {
  mythos: boolean;
  creature: { kind: string; most: number } | null;
}

export const MUNDANE: Cause = { mythos: false, creature: null };

/** All in which one edition of Call of Cthulhu differs from the other, as far as the shared rules are concerned. */
export interface Edition<P extends Percentile> {
  /** What turns POW or INT into a percentage. */
  characteristicScale: number;
  /** The roll that shows whether a shock has been understood. */
  insight: { label: Message; against: Message };
  /** The least that a d100 must show to set therapy back. */
  setbackFrom(psychoanalysis: number): number;
  /** Counts a loss that is about to be taken. */
  countLoss(turn: Turn<P>, lost: number): void;
  /** The losses counted have reached a fifth of the SAN. */
  isFifthGone(situation: Situation<P>): boolean;
  /** Starts that count afresh. */
  restartCount(mind: P['mind']): void;
  /** The roll for how long each insanity lasts, if time ends it. */
  lengths: Partial<Record<Insanity, DurationStep<Percentile>>>;
  /** What follows once an insanity has been set. */
  onset(turn: Turn<P>, insanity: Passing): void;
  /** Removes whatever only an insane mind holds. */
  clearInsanity(mind: P['mind']): void;

  /** The least that a d100 must show to fumble. */
  fumbleFrom?(skill: number): number;
  /** Bonus dice on a horror's Sanity roll; penalty dice if negative. */
  bonusDice?(turn: Turn<P>, horror: P['horror']): number;
  failedCheck?(turn: Turn<P>): void;
  /** What is told in place of a loss, while no SAN can be lost. */
  immunity?(situation: Situation<P>): Fact | null;
  /** What is left of a loss once the creature's cap has been applied. */
  soften?(turn: Turn<P>, amount: number): number;
  /** Takes the place of the test for temporary insanity in a mind that is insane already. */
  relapse?(turn: Turn<P>): void;
  /** SAN or Cthulhu Mythos has moved in play. */
  shifted?(turn: Turn<P>): void;
  recovered?(turn: Turn<P>, from: Insanity): void;
}
