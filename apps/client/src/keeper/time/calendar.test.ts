import { DAY, dayOf, HOUR, YEAR } from '@brink/rules/client';
import { expect, it } from 'vitest';
import { clockAt, readingOf, startFor } from './calendar.ts';

const CLOCKS = [0, 18, 59, 23 * HOUR + 3599, 40 * YEAR + 7 * HOUR + 1234];

it.each([
  { date: '1925-01-15', time: '19:30' },
  { date: '1928-02-29', time: '00:00' },
  { date: '0793-06-08', time: '05:59' },
  { date: '0079-08-24', time: '13:00' },
  { date: '9999-12-31', time: '23:59' },
  { date: '', time: '00:01' },
])('makes it $date $time, however long the table has been under way', (now) => {
  for (const clock of CLOCKS) expect(readingOf({ clock, start: startFor(clock, now)! })).toEqual(now);
});

it('leaves the start, and so the day, alone when the time is set to what it is', () => {
  for (const clock of CLOCKS) {
    const moment = { clock, start: { time: '08:00' } };
    const { time } = readingOf(moment);
    expect(startFor(clock, { date: '', time })).toEqual(moment.start);
    expect(dayOf({ clock, start: startFor(clock, { date: '1925-01-15', time })! })).toBe(dayOf(moment));
  }
});

it('has no start before the year 1', () => {
  expect(startFor(DAY, { date: '0001-01-02', time: '08:00' })).toEqual({ date: '0001-01-01', time: '08:00' });
  expect(startFor(DAY, { date: '0001-01-01', time: '08:00' })).toBeNull();
});

it('finds the next of a time, or a date and time, to the second', () => {
  const moment = { clock: 18, start: { date: '0999-12-31', time: '08:00' } };
  const at = (date: string, time: string) => clockAt(moment, { date, time });
  expect([at('', '12:00'), at('', '08:00'), at('1000-01-02', '09:00'), at('0999-12-31', '07:00')]).toEqual([
    4 * HOUR,
    DAY,
    2 * DAY + HOUR,
    -HOUR,
  ]);
});
