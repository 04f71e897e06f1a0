import type { Amendment, AnyCommand, Entry, HistoryCommand, RollIdentity, Strike } from '@brink/events';
import { isSameRoll, rollKey } from '../table/chains.ts';
import { isPermanent } from '../table/commands/hosting.ts';

export type RollAmendment = Amendment & { strike: Extract<Strike, { kind: 'roll' }> };

/** What a table's undos, redos and rewinds come to, taken together. It holds those in force. */
export interface UndoIndex {
  /** For an action that is out, what took it out. */
  entries: Map<number, Amendment>;
  rewinds: Amendment[];
  /** Those of format 1, which took back upkeep too. That much of them outlasts a later rewind. */
  upkeepRewinds: Amendment[];
  /** For an action, the characters taken out of it. */
  targets: Map<number, Map<string, Amendment>>;
  /** For an entry, its rolls that were taken back or corrected, the latest word first. */
  rolls: Map<number, RollAmendment[]>;
  /** How often each roll has been taken back, by `answerKey`. */
  takeBacks: Map<string, number>;
  /** Amendments that are themselves out. */
  lifted: Set<number>;
  /** Corrections of a roll that has since been corrected again, or taken back. */
  superseded: Set<number>;
  dropped: Set<number>;
  /** Where game time differs from what was recorded, newest first. */
  shifts: { from: number; by: number }[];
  /** The undo or rewind that a redo would lift. */
  redo: Amendment | null;
}

const UPKEEP = new Set<AnyCommand['type']>([
  'notes.set',
  'horror.prepare',
  'horror.forget',
  'table.configure',
]);

/** It is no part of play, so a rewind leaves it alone. */
export const isUpkeep = ({ type }: AnyCommand): boolean => UPKEEP.has(type);

export const isHistory = (command: AnyCommand): command is HistoryCommand =>
  command.type.startsWith('history.');

export const isCorrection = ({ strike }: Amendment): boolean => strike.kind === 'roll' && !!strike.faces;

export const answerKey = (roll: RollIdentity): string => `${rollKey(roll)}/${roll.character}`;

export const isRewound = (index: UndoIndex, seq: number, upkeep = false): boolean =>
  (upkeep ? index.upkeepRewinds : index.rewinds).some(
    (rewind) => seq > rewind.strike.seq && seq < rewind.seq,
  );

export function isOut(index: UndoIndex, { seq, command }: Pick<Entry, 'seq' | 'command'>): boolean {
  if (isHistory(command)) return index.lifted.has(seq);
  return !isPermanent(command) && (index.entries.has(seq) || isRewound(index, seq, isUpkeep(command)));
}

export const strikeOn = ({ rolls }: UndoIndex, seq: number, made: RollIdentity): RollAmendment | undefined =>
  rolls.get(seq)?.find(({ strike }) => isSameRoll(strike.roll, made));

/** Whether an entry is undone, as far as it concerns these characters. */
export function isStruck(index: UndoIndex, entry: Entry, characters: string[]): boolean {
  const taken = index.targets.get(entry.action);
  return (
    isOut(index, entry) ||
    index.entries.has(entry.action) ||
    (!!taken && characters.every((id) => taken.has(id)))
  );
}

/** The seconds to add to the game times that an entry records. */
export const shiftAt = ({ shifts }: UndoIndex, seq: number): number =>
  shifts.find(({ from }) => from <= seq)?.by ?? 0;

function addStrike(index: UndoIndex, amendment: Amendment): void {
  const { seq, strike } = amendment;
  if (strike.kind === 'entry') index.entries.set(strike.seq, amendment);
  else if (strike.kind === 'after') index.rewinds.push(amendment);
  else if (strike.kind === 'target')
    index.targets.set(
      strike.seq,
      (index.targets.get(strike.seq) ?? new Map()).set(strike.character, amendment),
    );
  else {
    if (strikeOn(index, strike.seq, strike.roll)) index.superseded.add(seq);
    index.rolls.set(strike.seq, [...(index.rolls.get(strike.seq) ?? []), amendment as RollAmendment]);
    const key = answerKey(strike.roll);
    if (!strike.faces) index.takeBacks.set(key, (index.takeBacks.get(key) ?? 0) + 1);
  }
}

function buildUndoIndex(amendments: readonly Amendment[]): UndoIndex {
  const index: UndoIndex = {
    entries: new Map(),
    rewinds: [],
    upkeepRewinds: [],
    targets: new Map(),
    rolls: new Map(),
    takeBacks: new Map(),
    lifted: new Set(),
    superseded: new Set(),
    dropped: new Set(),
    shifts: [],
    redo: null,
  };
  let decidedFrom = Infinity;
  // Newest first, since an amendment counts unless a later one that counts has taken it out.
  for (const amendment of amendments.toReversed()) {
    const { seq, kind, from, dropped, shifts } = amendment;
    // A later amendment that reaches back to this one has decided all of its span again.
    if (seq < decidedFrom) {
      for (const action of dropped) index.dropped.add(action);
      if (shifts) index.shifts.push({ from: seq, by: 0 }, ...shifts.toReversed());
      decidedFrom = from;
    }
    if (
      amendment.format === 1 &&
      kind === 'rewind' &&
      !index.entries.has(seq) &&
      !isRewound(index, seq, true)
    )
      index.upkeepRewinds.push(amendment);
    if (index.entries.has(seq) || isRewound(index, seq, amendment.upkeep)) index.lifted.add(seq);
    else {
      if (kind !== 'redo') index.redo ??= amendment;
      addStrike(index, amendment);
    }
  }
  return index;
}

const built = new WeakMap<readonly Amendment[], UndoIndex>();

export function undoIndexOf(amendments: readonly Amendment[]): UndoIndex {
  let index = built.get(amendments);
  if (!index) built.set(amendments, (index = buildUndoIndex(amendments)));
  return index;
}
