import type { Card, Line, LogEntry, RollLine, Visibility } from '@brink/events';
import { clockOf } from '../words/calendar.ts';
import { ENGLISH } from '../words/language.ts';
import { needed } from '../words/lines.ts';
import { signed } from '../words/phrases.ts';
import { MINUTE } from '../words/time.ts';
import { word } from '../words/word.ts';

const SECRECY: Record<Visibility, string[]> = { table: [], private: ['private'], keeper: ['Keeper only'] };

/** To the minute. */
export const gameTime = (clock: number): string =>
  word(clockOf({ clock: clock - (clock % MINUTE), start: { time: '00:00' } }), ENGLISH);

/** A game session begins a chapter. */
export const opensChapter = ({ type, undone }: LogEntry): boolean => type === 'session.start' && !undone;

/** Seating, house rules and the like: told in one quiet line. */
export const isAside = ({ type, lines, text }: LogEntry): boolean =>
  type !== 'horror.call' && lines.length === 0 && !text;

export function entryMarks({ visibility, undone }: LogEntry): string[] {
  return [...SECRECY[visibility], ...(undone ? ['undone'] : [])];
}

/** What sets a line apart from its entry. */
export function lineMarks(line: Line, entry: LogEntry): string[] {
  return [
    ...(line.kind === 'roll' && line.entered ? ['real dice'] : []),
    ...(line.kind === 'roll' && line.again ? ['rolled again'] : []),
    ...(line.visibility && line.visibility !== entry.visibility ? SECRECY[line.visibility] : []),
    ...(line.undone && !entry.undone ? ['undone'] : []),
  ];
}

export const needOf = ({ target }: RollLine): string => (target ? word(needed(target), ENGLISH) : '');

export function facesOf({ dice = [], label: roll }: RollLine): string {
  return dice
    .map(
      ({ sides, faces, label, subtracted }) =>
        `${subtracted ? 'less ' : ''}${label && label !== roll ? `${label} ` : ''}d${sides}: ${faces.join('+')}`,
    )
    .join(', ');
}

export function modifiersOf({ modifiers = [] }: RollLine): string {
  return modifiers.map(({ value, cause }) => `${cause} ${signed(value)}`).join(', ');
}

/** A roll's dice, modifiers, total and target. Empty where numbers are hidden. */
export function workingOf(line: RollLine): string {
  if (!line.dice) return '';
  const faces = line.dice.flatMap((die) => die.faces);
  const total = faces.length === 1 && faces[0] === line.total ? '' : `total ${line.total}`.replace('-', '−');
  const need = line.target ? `needs ${needOf(line)}` : '';
  return [facesOf(line), modifiersOf(line), total, need].filter(Boolean).join('; ');
}

export function standingOf({ gauge, word: state }: Card): string {
  return gauge ? `${state}, ${gauge.label} ${gauge.text}` : state;
}

/** Runs of lines about one character. */
export function byCharacter(lines: Line[]): { name: string; lines: Line[] }[] {
  const runs: { name: string; lines: Line[] }[] = [];
  for (const [index, line] of lines.entries()) {
    if (line.character !== lines[index - 1]?.character) runs.push({ name: line.name, lines: [] });
    runs.at(-1)?.lines.push(line);
  }
  return runs;
}
