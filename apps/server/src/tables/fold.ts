import { createHash } from 'node:crypto';
import { type Entry, FORMAT_VERSION, type TableState } from '@brink/events';
import { evolve } from '@brink/rules';
import { m } from '../messages.ts';
import type { Snapshot } from '../store/store.ts';
import { DamagedLog } from './stored-entry.ts';

const SNAPSHOT_EVERY = { entries: 250, characters: 2_000_000 };
const SEAL_LENGTH = 43;
const OPENING = `{"format":${FORMAT_VERSION},"seal":"`;
const MIDDLE = '","state":';

/** Ties a state to the entry that it follows, so that neither a changed byte nor another past goes unnoticed. */
const seal = (state: string, tip: string): string =>
  createHash('sha256').update(state).update(tip).digest('base64url');

const sealed = (state: string, tip: string): string => `${OPENING}${seal(state, tip)}${MIDDLE}${state}}`;

/** It holds a state of another format, which is no sign of damage. */
export const isOutdated = ({ json }: Snapshot): boolean =>
  !json.startsWith(OPENING) && /^\{("format":\d+,)?"seal":"/.test(json);

export function evolveOrRefuse(state: TableState | null, entry: Entry): TableState {
  try {
    return evolve(state, entry);
  } catch {
    throw new DamagedLog(m('server.damage.does-not-follow', { seq: entry.seq }));
  }
}

/** A table's state after some entry, and how far that is from its last snapshot. */
export class Fold {
  private entriesSinceSnapshot = 0;
  private textSinceSnapshot = 0;

  constructor(
    public state: TableState,
    /** The last entry, as stored. */
    public tip: string,
    private snapshotSize = 0,
  ) {}

  /** Null if the snapshot is corrupt, or does not follow `tip`. */
  static resume({ json }: Snapshot, tip: string): Fold | null {
    const state = json.slice(OPENING.length + SEAL_LENGTH + MIDDLE.length, -1);
    return json === sealed(state, tip) ? new Fold(JSON.parse(state) as TableState, tip, json.length) : null;
  }

  get entriesUnsaved(): number {
    return this.entriesSinceSnapshot;
  }

  /** Never before the log has grown by a snapshot's size, so that snapshots cannot outweigh it. */
  get snapshotIsDue(): boolean {
    return (
      (this.entriesSinceSnapshot >= SNAPSHOT_EVERY.entries ||
        this.textSinceSnapshot >= SNAPSHOT_EVERY.characters) &&
      this.textSinceSnapshot >= this.snapshotSize
    );
  }

  advance(state: TableState, tip: string): void {
    this.state = state;
    this.tip = tip;
    this.entriesSinceSnapshot += 1;
    this.textSinceSnapshot += tip.length;
  }

  takeSnapshot(): Snapshot {
    const json = sealed(JSON.stringify(this.state), this.tip);
    this.entriesSinceSnapshot = 0;
    this.textSinceSnapshot = 0;
    this.snapshotSize = json.length;
    return { seq: this.state.seq, json };
  }
}

/** Adds an entry to a fold, or begins one with it. */
export function foldIn(fold: Fold | null, entry: Entry, json: string): Fold {
  const state = evolveOrRefuse(fold?.state ?? null, entry);
  if (!fold) return new Fold(state, json);
  fold.advance(state, json);
  return fold;
}
