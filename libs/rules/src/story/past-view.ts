import type { Character, TableState, View } from '@brink/events';
import { characterIn } from '../table/party.ts';
import type { Reader } from '../table/secrets/lens.ts';
import { viewFor } from '../views/view.ts';
import { type LogReader, pagesBetween } from '../history/log-reader.ts';
import { isOut, undoIndexOf } from '../history/undo-index.ts';

/** The characters whom reveals up to `at` showed and that were undone after it, each as they were just before. */
async function withdrawnAt(at: number, present: TableState, log: LogReader): Promise<Map<string, Character>> {
  const index = undoIndexOf(present.amendments);
  const spans = [
    ...[...index.entries].map(([seq, undo]) => ({ first: seq, last: seq, undo })),
    ...index.rewinds.map((undo) => ({ first: undo.strike.seq + 1, last: at, undo })),
  ].filter(({ first, undo }) => first <= at && at < undo.seq);
  const veiled = new Map<string, Character>();
  for (const { first, last } of spans.toSorted((one, other) => one.first - other.first))
    for await (const page of pagesBetween(log, first, last))
      for (const entry of page) {
        if (entry.command.type !== 'secret.reveal' || !isOut(index, entry)) continue;
        const before = await log.stateAt(entry.seq - 1);
        for (const id of entry.command.targets) {
          const character = characterIn(before, id);
          if (character?.seenByTable && !veiled.has(id)) veiled.set(id, character);
        }
      }
  return veiled;
}

/** A reader's view after the entry `at`. What an undone reveal showed them is veiled again, until the undo. */
export async function pastViewFor(
  at: number,
  reader: Reader,
  present: TableState,
  log: LogReader,
): Promise<View> {
  if (at === present.seq) return viewFor(present, reader);
  const past = await log.stateAt(at);
  if (reader.role === 'keeper') return viewFor(past, reader, present);
  const veiled = await withdrawnAt(at, present, log);
  const characters = past.characters.map((character) => {
    const was = veiled.get(character.id);
    if (!was) return character;
    const seenByOwner =
      was.seat === character.seat ? (was.seenByOwner ?? character.seenByOwner) : was.seenByTable;
    return { ...character, seenByTable: was.seenByTable, seenByOwner };
  });
  return viewFor({ ...past, characters }, reader, present);
}
