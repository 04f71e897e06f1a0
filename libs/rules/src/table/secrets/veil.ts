import type { Character, Seen, Visibility } from '@brink/events';
import { dequal } from 'dequal/lite';
import { klona } from 'klona/json';
import { StepTurn, type Subject, type Surroundings } from '../turn.ts';
import { narrower } from './audience.ts';
import { cardFor, mindFor } from './card.ts';
import { clearLens } from './lens.ts';

// A veil is the mind that an audience last saw, kept while the true one moves on without them.
// The functions that change one take a character that is being drafted.

/** The widest audience that is up to date with this mind. */
export function upToDate(character: Character): Visibility {
  if (character.seenByOwner) return 'keeper';
  return character.seenByTable ? 'private' : 'table';
}

/** The widest audience that will still be up to date once all that is queued has been played. */
export const upToDateAfterQueue = (character: Character): Visibility =>
  character.queue.reduce((widest, ahead) => narrower(widest, ahead.visibility), upToDate(character));

export function seenAt(character: Character, level: Visibility): Seen | null {
  if (level === 'keeper') return null;
  return level === 'table' ? character.seenByTable : character.seenByOwner;
}

/** The character as those whom `level` just reaches know them. */
export function asSeen(character: Character, level: Visibility): Character {
  const seen = seenAt(character, level);
  return seen ? { ...character, ...seen } : character;
}

/** Call before anything of this visibility happens to the mind. */
export function veil(character: Character, visibility: Visibility): void {
  if (visibility === 'table') return;
  const { mind, course } = character;
  character.seenByTable ??= klona({ mind, course });
  if (visibility === 'keeper') character.seenByOwner ??= klona({ mind, course });
}

/** Brings an audience up to date. The course goes on from what they saw, so that it shows no hidden step. */
export function unveil(character: Character, visibility: Visibility): void {
  const seen = seenAt(character, visibility);
  if (!seen) return;
  character.course = seen.course;
  character.seenByOwner = null;
  if (visibility === 'table') character.seenByTable = null;
}

function looksOf(surroundings: Surroundings, subject: Subject, level: Visibility): unknown {
  const lens = clearLens(level);
  return [cardFor(surroundings, subject, lens), mindFor(surroundings, subject.mind, lens)];
}

export function hidesAnything(surroundings: Surroundings, character: Character, level: Visibility): boolean {
  const seen = asSeen(character, level);
  if (dequal(seen.mind, character.mind)) return false;
  // Most secrets move the gauge, which is far cheaper to draw than a card.
  const gaugeOf = (subject: Subject): number =>
    surroundings.system.gauge(new StepTurn(surroundings, subject, 0)).value;
  return (
    gaugeOf(seen) !== gaugeOf(character) ||
    !dequal(looksOf(surroundings, seen, level), looksOf(surroundings, character, level))
  );
}

/** Drops a veil that hides nothing, unless something hidden is still being played. */
export function liftNeedlessVeils(surroundings: Surroundings, character: Character): void {
  if (upToDate(character) === 'table' || character.queue.some(({ visibility }) => visibility !== 'table'))
    return;
  if (hidesAnything(surroundings, character, 'private')) return;
  // The player's course can hold private steps that the table must not be handed.
  const sameCourse = dequal(asSeen(character, 'table').course, asSeen(character, 'private').course);
  unveil(character, sameCourse && !hidesAnything(surroundings, character, 'table') ? 'table' : 'private');
}
