import type { AnyCommand, Author, Character, CommandOf, Message, Seat, Visibility } from '@brink/events';
import type { Random } from '../../dice/faces.ts';
import { Refusal } from '../../words/refusal.ts';
import type { Answers } from '../answers.ts';
import type { TableDraft } from '../draft.ts';
import { m } from '../messages.ts';
import { audienceOf } from '../secrets/audience.ts';

/** All that a decision takes from the outside world. */
export interface CommandContext {
  author: Author;
  /** Wall time. */
  time: number;
  random: Random;
}

export interface Deciding extends CommandContext {
  answers: Answers;
  /** For an entry of format 1, where an action on a hidden mind was as open as any other. */
  ignoresVeils?: boolean;
}

/** Checks a command and starts what it sets off.   */
export type Handler<Type extends AnyCommand['type']> = (
  draft: TableDraft,
  command: CommandOf<Type>,
  deciding: Deciding,
) => void;

/** A character whom the author may play: any for the Keeper, their own for a player. */
export function ownCharacter(draft: TableDraft, id: string, author: Author): Character {
  const character = draft.get(id);
  if (author.role !== 'player' || character.seat === author.seat || draft.replaying) return character;
  throw new Refusal('forbidden', m('refusal.not-yours', { name: character.name }));
}

/** In undo, a target who was never added is simply left out. */
export function targetsOf(draft: TableDraft, ids: string[]): Character[] {
  const named = [...new Set(ids)];
  const present = draft.replaying ? named.filter((id) => draft.find(id)) : named;
  return (present.length ? present : named).map((id) => draft.get(id, 'targets'));
}

export function seatAt(draft: TableDraft, seat: string): Seat {
  const found = draft.state.seats.find(({ id }) => id === seat);
  if (!found) throw new Refusal('not_found', m('refusal.no-seat', { seat }));
  return found;
}

export function checkSeat(draft: TableDraft, seat: string | null | undefined): void {
  if (seat) seatAt(draft, seat);
}

export function keeperOnly(author: Author, reason: Message): void {
  if (author.role !== 'keeper') throw new Refusal('forbidden', reason);
}

export const idsOf = (characters: Character[]): string[] => characters.map(({ id }) => id);

/** Gives each audience a headline that names only the targets whom it may know of. */
export function announceTo(
  draft: TableDraft,
  targets: Character[],
  visibility: Visibility,
  title: Message,
): void {
  for (const audience of new Set(targets.map((target) => audienceOf(target, visibility))))
    draft.announce(
      audience,
      title,
      idsOf(targets.filter((target) => audienceOf(target, visibility) === audience)),
    );
}
