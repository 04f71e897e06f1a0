import type { Message } from '@brink/events';
import type { ValuesOf } from '../../api/form.ts';
import type { Situation, Turn } from '../../api/steps.ts';
import type { SavageMind } from '../savage/types.ts';
import type { DisorderId } from './disorders.ts';
import { type horror, type houseRules, type regimen, sheet } from './forms.ts';
import { m } from './messages.ts';

/** How long an Insanity lasts, from the mildest to the gravest. */
export const DURATIONS = ['encounter', 'until-cured', 'indefinite'] as const;
export type Duration = (typeof DURATIONS)[number];

/** One time that the character went Insane: one stack of a disorder. */
export interface Stack {
  /** Null until the disorder is rolled. */
  id: DisorderId | null;
  lasts: Duration;
  /** What brought it on. It may be a hidden horror, so it is the Keeper's alone. */
  cause: string | null;
  /** Stacks of one disorder that are about the same thing share a number. Only Phobia and Amnesia have more than one. */
  subject: number;
  /** What is feared, or clung to. */
  object: string | null;
}

/** What madness does to an Extra: out for the scene, then perhaps a fugue, or worse. */
export type Ordeal = 'terrified' | 'fugue' | 'brink';

export interface Mind extends SavageMind {
  sanity: number;
  madness: number;
  shaken: boolean;
  /** `insanity`, `disorders` and `phobiaPresent` are summaries, which `summarize` keeps true. */
  insanity: Duration | 'lost' | null;
  disorders: { id: DisorderId; stacks: number }[];
  stacks: Stack[];

  othersPresent: boolean;
  phobiaPresent: boolean;
  /** The subjects of the phobias that are at hand. */
  fearsPresent: number[];
  obsessionGone: boolean;
  ritualsPrevented: boolean;

  /** For each level of madness that can still be treated, the time when it no longer can, in rising order. */
  treatableUntil: number[];
  /** The end of the treatment that they are booked for, as healer or patient. */
  busyUntil: number | null;
  untreatableUntil: number | null;
  recuperatesAt: number | null;

  unconscious: boolean;
  wakesAt: number | null;
  /** For each level of Fatigue that came from a nightmare, the time when it ends, in rising order. */
  nightmares: number[];
  sleeplessUntil: number | null;
  /** When they last lay down to sleep. Minds of format 1 lack it until then. */
  sleptAt?: number | null;
  druggedNights: number;

  ordeal: Ordeal | null;
  /** What being over the brink looks like. */
  fate: string | null;
  regimen: ValuesOf<typeof regimen>;
}

export type Sheet = ValuesOf<typeof sheet>;

export interface Anguish {
  sheet: Sheet;
  mind: Mind;
  horror: ValuesOf<typeof horror>;
  houseRules: ValuesOf<typeof houseRules>;
}

export type Investigator = Situation<Anguish>;
export type AnguishTurn = Turn<Anguish>;

export const fullSanity = ({ spirit }: Sheet): number => spirit / 2 + 2;

export const stacksOf = (mind: Mind, disorder: DisorderId): number =>
  mind.disorders.find(({ id }) => id === disorder)?.stacks ?? 0;

export const isLost = (mind: Mind): boolean => mind.sanity === 0;

/** Why they can do nothing for themselves just now, if so. */
export const senseless = ({ mind }: Investigator): Message | null =>
  mind.unconscious ? m('anguish.senseless') : null;

export function newMind(sheet: Sheet): Omit<Mind, 'regimen'> {
  return {
    sanity: fullSanity(sheet),
    madness: sheet.madness ?? 0,
    shaken: sheet.shaken ?? false,
    insanity: null,
    disorders: [],
    stacks: [],
    bennies: sheet.wildCard ? sheet.bennies : 0,
    wounds: sheet.wounds ?? 0,
    fatigue: 0,
    othersPresent: true,
    phobiaPresent: false,
    fearsPresent: [],
    obsessionGone: false,
    ritualsPrevented: false,
    treatableUntil: [],
    busyUntil: null,
    untreatableUntil: null,
    recuperatesAt: null,
    unconscious: false,
    wakesAt: null,
    nightmares: [],
    sleeplessUntil: null,
    sleptAt: null,
    druggedNights: 0,
    ordeal: null,
    fate: null,
  };
}
