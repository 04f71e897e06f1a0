import type { Entry } from '@brink/events';
import type { Stored } from './defaults.ts';
import { upcastEntry } from './format-1.ts';
import { packEntry, unpackEntry } from './format-2.ts';

/** An entry from its stored JSON value, in whichever format that is. It throws on what is no entry at all. */
export const readEntry = (stored: Stored): Entry =>
  stored.format === 1 ? upcastEntry(stored) : unpackEntry(stored);

export const writeEntry = (entry: Entry): string => JSON.stringify(packEntry(entry));
