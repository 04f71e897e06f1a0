import type { Amendment, Change, Character, Entry, TableState } from '@brink/events';
import { patched } from '../format/patch.ts';

function indexOf(characters: Character[], id: string): number {
  const index = characters.findIndex((character) => character.id === id);
  if (index < 0) throw new Error(`The log names a character "${id}" that it never added.`);
  return index;
}

/** `state` is a copy, but what it holds is shared with the state before and may only be replaced. */
function apply(state: TableState, change: Change): void {
  switch (change.type) {
    case 'character.changed': {
      const index = indexOf(state.characters, change.character);
      state.characters = state.characters.with(
        index,
        patched(state.characters[index] as Character, change.patch),
      );
      break;
    }
    case 'character.added':
      state.characters = state.characters.toSpliced(change.index, 0, change.added);
      break;
    case 'character.removed':
      state.characters = state.characters.toSpliced(indexOf(state.characters, change.character), 1);
      break;
    case 'table.changed':
      Object.assign(state, patched(state, change.patch));
      break;
    case 'table.archived':
      state.archived = change.archived;
      break;
    case 'seat.taken':
      state.seats = [...state.seats, change.seat];
      break;
    case 'seat.revoked':
      state.seats = state.seats.filter(({ id }) => id !== change.seat);
      break;
    case 'history.amended':
      state.amendments = [...state.amendments, change.amendment];
      break;
    default:
  }
}

function firstState(changes: Change[]): TableState {
  const created = changes.find((change) => change.type === 'table.created');
  if (!created) throw new Error('The log does not begin by creating a table.');
  return {
    seq: 1,
    system: created.system,
    ...created.fields,
    archived: false,
    seats: [],
    characters: [],
    amendments: [],
  };
}

/** The table once an entry is in. It rolls nothing and judges nothing, and knows no rule system. */
export function evolve(
  before: TableState | null,
  { seq, changes }: Pick<Entry, 'seq' | 'changes'>,
): TableState {
  const state = before ? { ...before, seq } : firstState(changes);
  for (const change of changes) apply(state, change);
  return state;
}

/** The character whose state it changes, if any. */
export function changedBy(change: Change): string | undefined {
  if (change.type === 'character.added') return change.added.id;
  return change.type === 'character.changed' || change.type === 'character.removed'
    ? change.character
    : undefined;
}

export function amendmentIn({ changes }: Pick<Entry, 'changes'>): Amendment | undefined {
  const last = changes.at(-1);
  return last?.type === 'history.amended' ? last.amendment : undefined;
}
