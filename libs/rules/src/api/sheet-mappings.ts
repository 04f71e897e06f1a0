import type { Message } from '@brink/events';

/** Keys joined by dots. `system|data` is whichever of the two is there. */
export type Path = string;

/** Where one value is. */
export interface Source {
  /** Looks inside the first item of `list` that has one of the `where` paths matching, and all of the `and` paths. */
  item?: { list: Path; where: Record<Path, RegExp>; and?: Record<Path, RegExp> };
  /** The first of these that is filled in. `sum` adds up an object's numbers, and is not filled in if that makes 0. */
  at: readonly (Path | { sum: Path })[];
  /** A number that the tool writes for a value that is not filled in. */
  blank?: number;
  /** A sheet that lacks it is nothing unusual, so no note says so. */
  oftenAbsent?: boolean;
  /** Rounds down. */
  divideBy?: number;
  /** Where a die's modifier is. A sheet has no place for one, so the reader says that it was left out. */
  modifier?: Path;
}

/** Where one tool's character file keeps a system's values. */
export interface SheetMapping {
  /** As in "This is a Foundry actor". */
  format: Message;
  /** Something that only this tool's files have. */
  marker: Path;
  name: Path;
  /** By the sheet's field keys. */
  fields: Record<string, Source>;
  /** Shown with every file that it reads, as when numbers were converted. */
  note?: Message;
}

export type SheetMappings = readonly SheetMapping[];
