import type { Start } from '@brink/events';
import {
  DAY,
  dateOf,
  MINUTE,
  type Moment,
  secondsOfDay,
  timeOfDay,
  timeText,
  untilTimeOfDay,
} from '@brink/rules/client';

/** What the clock reads, as date and time fields hold it. `date` is empty where there is none. */
export interface Reading {
  date: string;
  time: string;
}

const FIRST_DATE = Date.parse('0001-01-01T00:00Z');

const millisecondsOf = ({ date, time }: Reading): number => Date.parse(`${date}T${time}Z`);

const isoDate = (date: Date): string => date.toISOString().split('T')[0]!;

const toTheMinute = (seconds: number): number => seconds - (seconds % MINUTE);

export function readingOf(moment: Moment): Reading {
  const date = dateOf(moment);
  return { date: date ? isoDate(date) : '', time: timeText(toTheMinute(timeOfDay(moment))) };
}

/**
 * The start that makes `clock` read so, or null if that is before the year 1. A start has no seconds, so the seconds
 * that rounds have counted stay on the clock.
 */
export function startFor(clock: number, now: Reading): Start | null {
  const passed = toTheMinute(clock);
  const time = timeText((secondsOfDay(now.time) + DAY - (passed % DAY)) % DAY);
  if (!now.date) return { time };
  const began = millisecondsOf(now) - passed * 1000;
  return began >= FIRST_DATE ? { date: isoDate(new Date(began)), time } : null;
}

/** The clock when it reads so. A time without a date is the next of its kind. */
export function clockAt(moment: Moment, then: Reading): number {
  const today = dateOf(moment);
  return (
    moment.clock +
    (today && then.date
      ? (millisecondsOf(then) - today.getTime()) / 1000
      : untilTimeOfDay(moment, secondsOfDay(then.time)))
  );
}
