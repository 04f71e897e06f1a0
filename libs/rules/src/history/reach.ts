import type { AnyCommand, Entry, TableState } from '@brink/events';
import { namedIn } from '../format/defaults.ts';
import { changedBy } from '../table/evolve.ts';
import { characterIn } from '../table/party.ts';
import { isUpkeep, type UndoIndex } from './undo-index.ts';

// Whom an entry has to do with.

/** Everyone that it names, tells of or changes. */
export function concerned({ command, told, changes }: Entry): Set<string> {
  const ids = new Set(namedIn(command));
  for (const { character } of told) ids.add(character);
  for (const change of changes) {
    const id = changedBy(change);
    if (id) ids.add(id);
  }
  return ids;
}

/** Those whose minds it showed to anyone but the Keeper. */
export function shownBy({ command, headlines, told }: Entry): string[] {
  if (command.type === 'secret.reveal') return headlines.flatMap(({ characters }) => characters);
  return told.flatMap((event) =>
    event.type === 'rolled' && event.audience !== 'keeper' && !event.copy ? event.character : [],
  );
}

/** It reaches past the characters that it names, so it may mean something else at the corrected table. */
export const isTableWide = (command: AnyCommand): boolean =>
  command.type === 'character.add' || !namedIn(command).length;

const FOR_EVERYONE = new Set<AnyCommand['type']>([
  'clock.advance',
  'party.downtime',
  'scene.end',
  'day.end',
  'session.start',
]);

export const befallsEveryone = ({ type }: AnyCommand): boolean => FOR_EVERYONE.has(type);

/** Whether something happens to this character in it, as a note, a new name or a regimen does not. `before` is the table as played. */
export function happensTo(id: string, entry: Entry, before: TableState, index: UndoIndex): boolean {
  const { command } = entry;
  if (index.entries.has(entry.action) || index.targets.get(entry.action)?.has(id)) return false;
  switch (command.type) {
    case 'character.edit':
      return command.character === id && !!(command.sheet || command.away || command.retired !== undefined);
    case 'prompt.answer':
    case 'prompt.cancel':
      return (
        characterIn(before, command.character)?.prompt?.id === command.prompt && concerned(entry).has(id)
      );
    case 'character.act':
      return concerned(entry).has(id) || Object.values(command.params ?? {}).includes(id);
    case 'character.claim':
    case 'regimen.set':
    case 'party.regimens':
      return false;
    default:
      return befallsEveryone(command) || (!isUpkeep(command) && namedIn(command).includes(id));
  }
}
