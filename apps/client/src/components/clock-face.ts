import { dateOf, type Moment } from '@brink/rules/client';
import { clockOf } from '@brink/rules/words';
import { language, say } from '../shell/language.ts';

/** As "Day 3, 04:20", whether or not the table has a date. */
export const dayAndTime = ({ clock, start }: Moment): string =>
  say(clockOf({ clock, start: { time: start.time } }));

/** As "17 January 1925", for a bar that gives it a line of its own. Empty at a table that has no date. */
export function dateText(moment: Moment): string {
  const date = dateOf(moment);
  return date ? language.respell(language.date(date.getTime())) : '';
}
