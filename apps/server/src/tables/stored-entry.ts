import { type Author, type Entry, FORMAT_VERSION } from '@brink/events';
import { Refusal } from '@brink/rules/words';
import type { StoredEntry } from '../store/store.ts';

/** Written as JSON, so that no id can be mistaken for another, whatever characters it holds. */
export function commandKey(author: Author, id: string): string {
  return JSON.stringify(author.role === 'player' ? [author.role, author.seat, id] : [author.role, id]);
}

/** An entry beside its JSON, so that neither is worked out from the other twice. */
export interface Written {
  entry: Entry;
  json: string;
}

export const written = (entry: Entry): Written => ({ entry, json: JSON.stringify(entry) });

export const toStored = (entry: Entry): StoredEntry => indexed(written(entry));

export function indexed({ entry, json }: Written): StoredEntry {
  return { seq: entry.seq, json, commandKey: commandKey(entry.author, entry.command.id) };
}

export function damagedAt(seq: number, fault: string): Refusal {
  return new Refusal(
    'damaged',
    `This table’s log is damaged: entry ${seq} ${fault}. The host can check it with \`brink verify\` and restore a backup.`,
  );
}

export function fromStored(json: string, seq: number): Entry {
  let entry: Partial<Entry> | null;
  try {
    entry = JSON.parse(json) as Partial<Entry> | null;
  } catch {
    throw damagedAt(seq, 'cannot be read');
  }
  if ((entry?.format ?? 0) > FORMAT_VERSION) {
    throw new Refusal(
      'damaged',
      `Entry ${seq} of this table was written by a newer Brink. Upgrade this server.`,
    );
  }
  if (entry?.seq !== seq || !entry.command || !entry.author || !Array.isArray(entry.events)) {
    throw damagedAt(seq, 'is missing or incomplete');
  }
  return entry as Entry;
}
