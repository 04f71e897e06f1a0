import type { Message } from '@brink/events';
import { phrase } from './phrases.ts';

/** Game time, in seconds. */
export const ROUND = 6;
export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;
export const MONTH = 30 * DAY;
export const YEAR = 365 * DAY;

const SPAN_UNITS = [
  ['span.year', YEAR],
  ['span.month', MONTH],
  ['span.week', WEEK],
  ['span.day', DAY],
  ['span.hour', HOUR],
  ['span.minute', MINUTE],
  ['span.round', ROUND],
  ['span.second', 1],
] as const;

/**
 * A span in the largest unit that measures it exactly ("3 weeks"), or else roughly, in two ("2 hours 5 minutes").
 * Anyone may see it: a span that belongs to a mind is a `duration` parameter.
 */
export function spanOf(seconds: number): Message {
  const fitting = SPAN_UNITS.filter(([, size]) => seconds >= size);
  const exact = fitting.find(([, size]) => seconds % size === 0 && seconds / size <= 60);
  if (exact) return phrase(exact[0], { count: seconds / exact[1] });
  const [major, minor] = fitting.filter(([, size]) => size !== ROUND && size !== WEEK);
  if (!major) return phrase('span.none');
  const whole = phrase(major[0], { count: Math.floor(seconds / major[1]) });
  const rest = minor ? Math.floor((seconds % major[1]) / minor[1]) : 0;
  return minor && rest
    ? phrase('span.both', { major: whole, minor: phrase(minor[0], { count: rest }) })
    : whole;
}

export const timeLeftOf = (until: number, clock: number): Message =>
  until > clock ? phrase('span.left', { span: spanOf(until - clock) }) : phrase('span.ending');
