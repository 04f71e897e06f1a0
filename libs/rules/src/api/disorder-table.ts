import type { Message } from '@brink/events';
import { m } from './messages.ts';
import type { Roll } from './steps.ts';

export interface TableEntry {
  id: string;
  name: Message;
  /** The highest face that gives it. Entries are in rising order, and the last one's is the die's size. */
  upTo: number;
}

/** A table to roll on, from which a Keeper can strike entries. */
export interface DisorderTable<Entry extends TableEntry = TableEntry> {
  id: string;
  name: Message;
  entries: readonly Entry[];
}

export const struckId = (table: DisorderTable, entry: TableEntry): string => `${table.id}/${entry.id}`;

export function entriesInUse<Entry extends TableEntry>(
  table: DisorderTable<Entry>,
  struck: readonly string[],
): Entry[] {
  return table.entries.filter((entry) => !struck.includes(struckId(table, entry)));
}

/** A roll whose value is the entry's id, or null for a struck entry, after which the step should ask again. */
export function rollOn<Entry extends TableEntry>(
  table: DisorderTable<Entry>,
  struck: readonly string[],
): Roll<Entry['id'] | null> {
  return {
    label: table.name,
    dice: [{ sides: Math.max(2, ...table.entries.map(({ upTo }) => upTo)) }],
    judge({ total }) {
      const entry = table.entries.find(({ upTo }) => total <= upTo);
      return entry && !struck.includes(struckId(table, entry))
        ? { value: entry.id, outcome: entry.name, tone: 'bad' }
        : { value: null, outcome: m('table.struck-entry'), tone: 'plain' };
    },
  };
}
