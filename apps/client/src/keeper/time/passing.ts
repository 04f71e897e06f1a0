import { type CharacterView, LIMITS } from '@brink/events';
import {
  DAY,
  HOUR,
  LONGEST_SCENE,
  MINUTE,
  type Moment,
  MONTH,
  nightFrom,
  ROUND,
  WEEK,
} from '@brink/rules/client';
import type { Desk } from '../desk.ts';
import { active, owing } from '../party/roster.ts';
import { t } from '../text.ts';
import { foresee } from './foresight.ts';

export const UNITS = { rounds: ROUND, minutes: MINUTE, hours: HOUR, days: DAY, weeks: WEEK, months: MONTH };

export interface Span {
  amount: number;
  unit: keyof typeof UNITS;
}

export const secondsIn = ({ amount, unit }: Span): number => Math.round(amount * UNITS[unit]);

/** A span, a skip to a reading of the clock, or End day. */
export type Passage = { seconds: number } | { until: number } | 'night';

export function secondsLeft(passage: Passage, now: Moment): number {
  if (passage === 'night') return nightFrom(now);
  return 'until' in passage ? passage.until - now.clock : passage.seconds;
}

/** Why so much time cannot pass. Empty if it can. */
export function spanFault(seconds: number): string {
  if (seconds < 1) return t('keeper.passage.past');
  return seconds > LIMITS.secondsPerAdvance ? t('keeper.passage.too-far') : '';
}

/** Past this, a tap would seem to have done nothing, so the forecast's panel opens and waits in its place. */
const GLANCE_MS = 2000;

const glancing = new WeakSet<Desk>();

/** Passes the time if it is short and brings nothing. Says whether it did. */
async function passQuietly(desk: Desk, seconds: number): Promise<boolean> {
  if (spanFault(seconds) || seconds >= LONGEST_SCENE || owing(active(desk.view!.characters)).length)
    return false;
  const command = { type: 'clock.advance', seconds } as const;
  const foreseen = await foresee(desk, command, AbortSignal.timeout(GLANCE_MS)).catch(() => null);
  if (!foreseen || foreseen.characters.length) return false;
  return (await desk.send({ ...command, expect: foreseen.seq })).ok;
}

/** Passes time, after showing the Keeper what it would bring unless that is nothing, and the scene goes on. */
export async function pass(desk: Desk, passage: Passage, auto = false, passed?: () => void): Promise<void> {
  if (desk.status === 'live') {
    if (glancing.has(desk)) return;
    glancing.add(desk);
    const done = await passQuietly(desk, secondsLeft(passage, desk.view!));
    glancing.delete(desk);
    if (done) return passed?.();
  }
  desk.open({ kind: 'passage', passage, auto, passed });
}

interface Running {
  label: string;
  until: number;
  names: { name: string }[];
}

/** What is running out, soonest first, with those for whom it ends at the same moment together. */
export function runningOut(characters: CharacterView[], clock: number): Running[] {
  const running = new Map<string, Running>();
  for (const { name, card } of active(characters))
    for (const { label, until = 0 } of [...card.conditions, ...card.timers]) {
      const key = `${until} ${label}`;
      if (until > clock)
        running.set(key, { label, until, names: [...(running.get(key)?.names ?? []), { name }] });
    }
  return [...running.values()].sort((one, other) => one.until - other.until);
}
