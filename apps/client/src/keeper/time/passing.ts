import type { CharacterView } from '@brink/events';
import { DAY, HOUR, MINUTE, MONTH, ROUND, WEEK } from '@brink/rules/client';
import type { Desk } from '../desk.ts';
import { active, owing } from '../party/roster.ts';
import { t } from '../text.ts';
import { namesOf } from '../wording.ts';

export const UNITS = { rounds: ROUND, minutes: MINUTE, hours: HOUR, days: DAY, weeks: WEEK, months: MONTH };

export interface Span {
  amount: number;
  unit: keyof typeof UNITS;
}

export const secondsIn = ({ amount, unit }: Span): number => Math.round(amount * UNITS[unit]);

/** Time cannot pass over an open roll, so the Keeper is asked whether to play those out first. */
export async function advance(desk: Desk, seconds: number, auto = false): Promise<boolean> {
  const waited = owing(active(desk.view?.characters ?? []));
  if (waited.length && !auto) {
    const answer = await desk.ask({
      heading: t('keeper.time.owed-heading'),
      text: t('keeper.time.owed', { names: namesOf(waited) }),
      answers: { roll: t('keeper.time.owed-roll') },
    });
    if (!answer) return false;
  }
  return desk.attempt({ type: 'clock.advance', seconds, auto: auto || waited.length > 0 || undefined });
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
