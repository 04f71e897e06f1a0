import type { Amendment, Character } from '@brink/events';
import { dequal } from 'dequal';

/** A character without the bookkeeping that undo makes anew. */
export const substance = (character: Character | undefined): unknown =>
  character && { ...character, prompt: null, takenBack: null };

/** The same, without who has seen what. */
const truth = (character: Character): unknown =>
  substance({
    ...character,
    course: [],
    seenByTable: null,
    seenByOwner: null,
    queue: character.queue.map((chain) => ({ ...chain, visibility: 'table' })),
  });

/**
 * A hidden amendment left each audience with what it had seen, which replaying alone would not. `played` is the
 * character just after it, and `shownAt` the last entry before it that showed their mind to anyone but the Keeper.
 */
export function keepVeils(
  character: Character,
  played: Character,
  { audiences, strike }: Amendment,
  shownAt = 0,
): Character {
  if (audiences.includes('table')) return character;
  if (dequal(truth(played), truth(character))) return played;
  // Unless they were shown the mind in between, what they saw owes nothing to what was undone.
  if (shownAt <= strike.seq) return character;
  return {
    ...character,
    seenByTable: played.seenByTable ?? character.seenByTable,
    seenByOwner: played.seenByOwner ?? character.seenByOwner,
  };
}
