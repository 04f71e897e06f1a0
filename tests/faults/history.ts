import { createHash } from 'node:crypto';
import type { Ack, Entry, Update, View, Viewer } from '@brink/events';

/** One command, from its first sending to the answer that settled it. */
export interface Sending {
  id: string;
  /** Times on the test's own clock. */
  sentAt: number;
  answeredAt: number;
  ack: Ack;
  /** An earlier try had no answer, so it may still have landed even if this one was refused. */
  inDoubt: boolean;
  /** The answer when it was sent once more after its ack. */
  ackAgain?: Ack;
}

export interface Heard {
  seq: number;
  /** Null for an update sent on resuming, which is filtered by a later present. */
  digest: string | null;
}

/** What one client sent and saw. */
export interface Testimony {
  name: string;
  viewer: Viewer;
  /** The `seq` of its first view. */
  joinedAt: number;
  sendings: Sending[];
  heard: Heard[];
  view: View;
}

export interface TableHistory {
  /** Read straight from the store, once all was over. */
  log: Entry[];
  /** The entries up to here set the table up. */
  setUpAt: number;
  testimonies: Testimony[];
}

export const digestOf = (update: Update): string =>
  createHash('sha1').update(JSON.stringify(update)).digest('base64');
