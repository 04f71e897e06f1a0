import type { CharacterView, LogEntry } from '@brink/events';

export interface Cover {
  title: string;
  /** The rule system and the edition. */
  subtitle: string;
}

/** How a chronicle looks in one format. Each part returns its text, so that a long one can be streamed. */
export interface Layout {
  mediaType: string;
  opening(cover: Cover): string;
  /** `continued`: it answers the action that was told just before it. */
  entry(entry: LogEntry, continued: boolean): string;
  closing(party: CharacterView[]): string;
}
