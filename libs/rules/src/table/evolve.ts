import type { Character, Entry, TableEvent, TableState } from '@brink/events';

function indexOf(characters: Character[], id: string): number {
  const index = characters.findIndex((character) => character.id === id);
  if (index < 0) throw new Error(`The log names a character "${id}" that it never added.`);
  return index;
}

/** `state` is a copy, but what it holds is shared with the state before and may only be replaced. */
function apply(state: TableState, event: TableEvent): void {
  switch (event.type) {
    case 'character.changed': {
      const index = indexOf(state.characters, event.character);
      const changed = { ...state.characters[index], ...event.fields } as Character;
      if (event.mind) changed.mind = { ...changed.mind, ...event.mind };
      state.characters = state.characters.with(index, changed);
      break;
    }
    case 'character.added':
      state.characters = state.characters.toSpliced(event.index, 0, event.added);
      break;
    case 'character.removed':
      state.characters = state.characters.toSpliced(indexOf(state.characters, event.character), 1);
      break;
    case 'table.changed':
      Object.assign(state, event.fields);
      break;
    case 'table.archived':
      state.archived = event.archived;
      break;
    case 'seat.taken':
      state.seats = [...state.seats, event.seat];
      break;
    case 'seat.revoked':
      state.seats = state.seats.filter(({ id }) => id !== event.seat);
      break;
    case 'history.amended':
      state.amendments = [...state.amendments, event.amendment];
      break;
    default:
  }
}

function firstState(events: TableEvent[]): TableState {
  const created = events.find((event) => event.type === 'table.created');
  if (!created) throw new Error('The log does not begin by creating a table.');
  return {
    seq: 1,
    system: created.system,
    ...created.setting,
    archived: false,
    seats: [],
    characters: [],
    amendments: [],
  };
}

/** The table once an entry is in. It rolls nothing and judges nothing, and knows no rule system. */
export function evolve(
  before: TableState | null,
  { seq, events }: Pick<Entry, 'seq' | 'events'>,
): TableState {
  const state = before ? { ...before, seq } : firstState(events);
  for (const event of events) apply(state, event);
  return state;
}

/** The character whose state an event changes, if any. */
export function changedBy(event: TableEvent): string | undefined {
  if (event.type === 'character.added') return event.added.id;
  return event.type === 'character.changed' || event.type === 'character.removed'
    ? event.character
    : undefined;
}
