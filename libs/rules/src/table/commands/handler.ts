import type { AnyCommand, Author, Character, CommandOf } from '@brink/events';
import { Refusal } from '../../words/refusal.ts';
import type { Random } from '../../dice/faces.ts';
import type { Answers } from '../answers.ts';
import type { TableDraft } from '../draft.ts';

/** All that a decision takes from the outside world. */
export interface Occasion {
  author: Author;
  /** Wall time. */
  time: number;
  random: Random;
}

export interface Deciding extends Occasion {
  answers: Answers;
}

/** Checks a command and starts what it sets off. It returns the action that it belongs to, if that is an earlier one. */
export type Handler<Type extends AnyCommand['type']> = (
  draft: TableDraft,
  command: CommandOf<Type>,
  deciding: Deciding,
) => number | void;

/** A character whom the author may play: any for the Keeper, their own for a player. */
export function ownCharacter(draft: TableDraft, id: string, author: Author): Character {
  const character = draft.get(id);
  if (author.role !== 'player' || character.seat === author.seat || draft.replaying) return character;
  throw new Refusal('forbidden', `${character.name} is not your character.`);
}

/** In undo, a target who was never added is simply left out. */
export function targetsOf(draft: TableDraft, ids: string[]): Character[] {
  const named = [...new Set(ids)];
  const present = draft.replaying ? named.filter((id) => draft.find(id)) : named;
  return (present.length ? present : named).map((id) => draft.get(id, 'targets'));
}

export function checkSeat(draft: TableDraft, seat: string | null | undefined): void {
  if (seat && !draft.state.seats.some(({ id }) => id === seat))
    throw new Refusal('not_found', `seat: there is no seat "${seat}" at this table`);
}

export function keeperOnly(author: Author, what: string): void {
  if (author.role !== 'keeper') throw new Refusal('forbidden', `Only the Keeper can ${what}.`);
}

export const idsOf = (characters: Character[]): string[] => characters.map(({ id }) => id);
