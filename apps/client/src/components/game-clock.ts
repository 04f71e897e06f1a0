import { DAY, describeSpan, HOUR, MINUTE } from '@brink/rules';

const twoDigits = (value: number): string => String(Math.floor(value)).padStart(2, '0');

/** Game time since the table began, as "Day 3, 04:20". Seconds show once rounds have been counted. */
export function clockText(clock: number): string {
  const parts = [(clock % DAY) / HOUR, (clock % HOUR) / MINUTE, ...(clock % MINUTE ? [clock % MINUTE] : [])];
  return `Day ${Math.floor(clock / DAY) + 1}, ${parts.map(twoDigits).join(':')}`;
}

export const timeLeft = (until: number, clock: number): string =>
  until > clock ? `${describeSpan(until - clock)} left` : 'ending now';
