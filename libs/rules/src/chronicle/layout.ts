import type { CharacterView } from '@brink/events';
import type { Passage } from './passages.ts';
import type { Wording } from './wording.ts';

export interface Cover {
  title: string;
  /** The rule system and the edition. */
  subtitle: string;
}

export interface Ending {
  party: CharacterView[];
  /** The Keeper's notes on the table, which have no `name`, and on characters. */
  notes: { name?: string; text: string }[];
}

/** How a chronicle looks in one format. Each part returns its text, so that a long one can be streamed. */
export interface Layout {
  mediaType: string;
  /** It follows the log entry by entry, and so is given an action in several passages. */
  inLogOrder?: boolean;
  opening(cover: Cover, words: Wording): string;
  passage(passage: Passage, words: Wording): string;
  closing(ending: Ending, words: Wording): string;
}
