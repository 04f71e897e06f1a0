import type { Situation, Turn } from '../../api/steps.ts';
import { HOUR } from '../../words/time.ts';
import type { Coc6, Coc6Mind } from './types.ts';

export interface Hour {
  lost: number;
  /** The losses that bring indefinite insanity: 20% of the SAN that they began from. */
  limit: number;
  /** When the oldest loss stops counting. */
  until: number | null;
}

export function hourOf({ hour, san }: Coc6Mind): Hour {
  const [first] = hour;
  return {
    lost: hour.reduce((sum, { lost }) => sum + lost, 0),
    limit: Math.ceil((first?.before ?? san) / 5),
    until: first ? first.at + HOUR : null,
  };
}

export function forgetOldLosses({ mind, now }: Turn<Coc6>): void {
  mind.hour = mind.hour.filter(({ at }) => now - at < HOUR);
}

export function countLoss(turn: Turn<Coc6>, lost: number): void {
  const { mind, now } = turn;
  forgetOldLosses(turn);
  const latest = mind.hour.at(-1);
  if (latest?.at === now) latest.lost += lost;
  else mind.hour.push({ at: now, lost, before: mind.san });
}

export function isFifthGone({ mind }: Situation<Coc6>): boolean {
  const { lost, limit } = hourOf(mind);
  return lost >= limit;
}
