import type { LogEntry, Preview } from '@brink/events';
import { byAction } from '../../components/by-action.ts';

export type Retold = Preview['retold'][number];

const FIRST_LINES = 6;

/** An answer or a "Roll for all" bears the title of an action that may well stand, so only its lines are news. */
const asLinesOnly = (entry: Retold): Retold =>
  entry.type.startsWith('prompt.') ? { ...entry, undone: false, restored: false } : entry;

const isNews = ({ lines, undone, restored, formerTitle, spared }: Retold): boolean =>
  Boolean(lines.length || undone || restored || formerTitle || spared);

/** The actions that would read differently, oldest first. Earlier amendments only sum up others, and are left out. */
export function retoldActions({ retold }: Pick<Preview, 'retold'>): Retold[] {
  return byAction(retold.filter(({ amends }) => !amends).map(asLinesOnly))
    .map(({ told }): Retold => told)
    .filter(isNews)
    .sort((one, other) => one.seq - other.seq);
}

/** Never parts a character's old lines from their new ones. */
function firstLines({ lines }: LogEntry, room: number): LogEntry['lines'] {
  return lines.filter(({ character }, index) => index < room || character === lines[room - 1]?.character);
}

/** As much as can be taken in at a glance. An action that goes or comes back whole is only named. */
export function firstFew(actions: Retold[]): Retold[] {
  const few: Retold[] = [];
  let room = FIRST_LINES;
  for (const action of actions) {
    if (room <= 0) break;
    const lines = action.undone || action.restored ? [] : firstLines(action, room);
    few.push({ ...action, lines });
    room -= Math.max(1, lines.length);
  }
  return few;
}
