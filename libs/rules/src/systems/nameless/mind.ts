import type { ValuesOf } from '../../api/form.ts';
import type { Situation, Turn } from '../../api/steps.ts';
import { WEEK } from '../../words/time.ts';
import type { SavageMind } from '../savage/types.ts';
import { type horror, type houseRules, type regimen, sheet } from './forms.ts';
import type { Row } from './insanity-table.ts';

/** A hindrance that someone has. It carries its row, as the Keeper can replace the table that it came from. */
export interface Fracture extends Row {
  permanent: boolean;
  /** Seconds of rest since it was gained. */
  rested: number;
  /** What brought it on. It may be a hidden horror, so it is the Keeper's alone. */
  cause: string | null;
}

export interface Mind extends SavageMind {
  /** The die's sides, or 0 below d4. */
  sanity: number;
  rattled: boolean;
  /** A summary of `fractures`, which `setFractures` keeps true. */
  hindrances: { id: string; permanent: boolean }[];
  fractures: Fracture[];
  /** Seconds of rest toward the next weekly roll. */
  rested: number;
  regimen: ValuesOf<typeof regimen>;
}

export type Sheet = ValuesOf<typeof sheet>;

export interface Nameless {
  sheet: Sheet;
  mind: Mind;
  horror: ValuesOf<typeof horror>;
  houseRules: ValuesOf<typeof houseRules>;
}

export type Investigator = Situation<Nameless>;
export type NamelessTurn = Turn<Nameless>;

/** Each rank's die, by its sides. */
export const RANKS = [0, 4, 6, 8, 10, 12];

export const rankOf = (sides: number): number => RANKS.indexOf(sides);

export const isInsane = (mind: Mind): boolean => mind.sanity === 0;

export const ranksLost = ({ sheet, mind }: Investigator): number =>
  rankOf(sheet.sanity) - rankOf(mind.sanity);

/** Moves the Sanity die by whole ranks, never above the sheet's die. */
export function shiftSanity(investigator: Investigator, ranks: number): void {
  const { sheet, mind } = investigator;
  mind.sanity = Math.min(sheet.sanity, RANKS[Math.max(0, rankOf(mind.sanity) + ranks)] ?? sheet.sanity);
  dropIdleRest(investigator);
}

/** Rest cannot be saved up against ranks still to be lost. */
export function dropIdleRest(investigator: Investigator): void {
  if (ranksLost(investigator) === 0) investigator.mind.rested = 0;
}

/** Full weeks stand. */
export function restartWeek(mind: Mind): void {
  mind.rested = 0;
  for (const fracture of mind.fractures) fracture.rested -= fracture.rested % WEEK;
}

export function setFractures(mind: Mind, fractures: Fracture[]): void {
  mind.fractures = fractures;
  mind.hindrances = fractures.map(({ id, permanent }) => ({ id, permanent }));
}

export function newMind(sheet: Sheet): Omit<Mind, 'regimen'> {
  return {
    sanity: sheet.sanity,
    rattled: false,
    hindrances: [],
    fractures: [],
    rested: 0,
    bennies: sheet.bennies,
    wounds: sheet.wounds ?? 0,
    fatigue: 0,
  };
}
