import { count } from '../wording.ts';

/** Game time, in seconds. */
export const ROUND = 6;
export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;
export const MONTH = 30 * DAY;
export const YEAR = 365 * DAY;

const UNITS: [string, number][] = [
  ['year', YEAR],
  ['month', MONTH],
  ['week', WEEK],
  ['day', DAY],
  ['hour', HOUR],
  ['minute', MINUTE],
  ['round', ROUND],
  ['second', 1],
];

/** A span in the largest unit that measures it exactly ("3 weeks"), or else roughly, in two ("2 hours 5 minutes"). */
export function describeSpan(seconds: number): string {
  const fitting = UNITS.filter(([, size]) => seconds >= size);
  const exact = fitting.find(([, size]) => seconds % size === 0 && seconds / size <= 60);
  if (exact) return count(seconds / exact[1], exact[0]);
  const [major, minor] = fitting.filter(([unit]) => unit !== 'round' && unit !== 'week');
  if (!major) return 'no time';
  const whole = count(Math.floor(seconds / major[1]), major[0]);
  const rest = minor ? Math.floor((seconds % major[1]) / minor[1]) : 0;
  return minor && rest ? `${whole} ${count(rest, minor[0])}` : whole;
}

const twoDigits = (value: number): string => String(Math.floor(value)).padStart(2, '0');

/** Game time since the table began, as "Day 3, 04:20". Seconds show once rounds have been counted. */
export function clockText(clock: number): string {
  const parts = [(clock % DAY) / HOUR, (clock % HOUR) / MINUTE, ...(clock % MINUTE ? [clock % MINUTE] : [])];
  return `Day ${Math.floor(clock / DAY) + 1}, ${parts.map(twoDigits).join(':')}`;
}

export const timeLeft = (until: number, clock: number): string =>
  until > clock ? `${describeSpan(until - clock)} left` : 'ending now';
