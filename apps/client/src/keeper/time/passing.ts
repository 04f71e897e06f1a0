import type { CharacterView } from '@brink/events';
import { DAY, HOUR, MINUTE, MONTH, ROUND, WEEK } from '@brink/rules';
import type { Desk } from '../desk.ts';
import { active, owing } from '../party/roster.ts';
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
      heading: 'Rolls are still owed',
      text: `Time cannot pass while the table waits for ${namesOf(waited)}. Brink can roll those, and whatever falls due on the way.`,
      answers: ['Roll them and go on'],
    });
    if (!answer) return false;
  }
  return desk.attempt({ type: 'clock.advance', seconds, auto: auto || waited.length > 0 || undefined });
}

/** What is running out, soonest first. */
export function runningOut(
  characters: CharacterView[],
  clock: number,
): { name: string; label: string; until: number }[] {
  return active(characters)
    .flatMap(({ name, card }) =>
      [...card.conditions, ...card.timers].flatMap(({ label, until = 0 }) =>
        until > clock ? [{ name, label, until }] : [],
      ),
    )
    .sort((one, other) => one.until - other.until);
}
