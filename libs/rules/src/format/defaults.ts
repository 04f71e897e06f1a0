import type { Audience, Author, Character, Message, Patch } from '@brink/events';
import { dequal } from 'dequal';

// What format 2 leaves out, or writes short, and how it comes back. Each pair of functions undoes the other.

export type Stored = Record<string, unknown>;

/** A message with no parameters is written as its key. */
export function packMessage(message: Message): unknown {
  for (const key in message) if (key !== 'type') return message;
  return (message as { type: string }).type;
}

export const unpackMessage = (stored: unknown): Message =>
  (typeof stored === 'string' ? { type: stored } : stored) as Message;

export function packAuthor(author: Author): Audience | 'host' | undefined {
  if (author.role === 'player') return `seat:${author.seat}`;
  return author.role === 'host' ? 'host' : undefined;
}

export function unpackAuthor(by: unknown = 'keeper'): Author {
  if (typeof by === 'string' && by.startsWith('seat:'))
    return { role: 'player', seat: by.slice('seat:'.length) };
  return { role: by } as Author;
}

export function without(defaults: object, whole: object): Stored {
  const stored: Stored = {};
  for (const [key, value] of Object.entries(whole))
    if (!dequal(value, (defaults as Stored)[key])) stored[key] = value;
  return stored;
}

export const blankCharacter = (): Omit<Character, 'id' | 'name' | 'sheet' | 'mind' | 'course'> => ({
  seat: null,
  away: false,
  retired: false,
  notes: '',
  seenByTable: null,
  seenByOwner: null,
  queue: [],
  asides: [],
  prompt: null,
  takenBack: [],
});

export const COURSE_LENGTH = 16;

/** The patch that adds one value to a character's course. */
export const courseAfter = (gauge: number): Patch => ({ add: [gauge], last: COURSE_LENGTH });

/** The characters that a command names, which are usually those of its headline. */
export function namedIn(command: object): string[] {
  const { targets, character } = command as { targets?: string[]; character?: string };
  return targets ?? (character ? [character] : []);
}
