import type { Message, Start } from '@brink/events';
import { phrase } from './phrases.ts';
import { DAY, HOUR, MINUTE } from './time.ts';

/** The time of day at which one day gives way to the next. */
export const DAWN = 6 * HOUR;
export const NIGHT = 8 * HOUR;
export const LONGEST_SCENE = HOUR;

/** Game time, in seconds, and when it began. */
export interface Moment {
  clock: number;
  start: Start;
}

const modulo = (value: number, by: number): number => ((value % by) + by) % by;

export const secondsOfDay = (time: string): number =>
  Number(time.slice(0, 2)) * HOUR + Number(time.slice(3)) * MINUTE;

/** Seconds since midnight. */
export const timeOfDay = ({ clock, start }: Moment): number => modulo(secondsOfDay(start.time) + clock, DAY);

/** Seconds until it is next that time of day: a whole day, if it is now. */
export const untilTimeOfDay = (moment: Moment, seconds: number): number =>
  DAY - modulo(timeOfDay(moment) - seconds, DAY);

/** One, and one more for each dawn since the start. */
export const dayOf = ({ clock, start }: Moment): number =>
  1 + Math.floor((modulo(secondsOfDay(start.time) - DAWN, DAY) + clock) / DAY);

/** How long End day takes: to the next dawn, and a night's sleep at the least. */
export const nightFrom = (moment: Moment): number => Math.max(NIGHT, untilTimeOfDay(moment, DAWN));

/** The date and time of day, read as UTC. Null at a table that has no date. */
export const dateOf = ({ clock, start }: Moment): Date | null =>
  start.date ? new Date(Date.parse(`${start.date}T${start.time}Z`) + clock * 1000) : null;

const twoDigits = (value: number): string => String(Math.floor(value)).padStart(2, '0');

/** As "04:20". Seconds show once rounds have been counted. */
export function timeText(seconds: number): string {
  return [seconds / HOUR, (seconds % HOUR) / MINUTE, ...(seconds % MINUTE ? [seconds % MINUTE] : [])]
    .map(twoDigits)
    .join(':');
}

/** As "Day 3, 04:20", or "Day 3, 04:20 · 17 January 1925". */
export function clockOf(moment: Moment): Message {
  const [day, time, date] = [dayOf(moment), timeText(timeOfDay(moment)), dateOf(moment)];
  return date ? phrase('clock.dated', { day, time, date: date.getTime() }) : phrase('clock', { day, time });
}
