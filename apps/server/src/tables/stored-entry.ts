import { type Author, type Entry, FORMAT_VERSION, type Message } from '@brink/events';
import { Refusal, sentences } from '@brink/rules/words';
import { m } from '../messages.ts';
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

export class DamagedLog extends Refusal {
  /** Without the advice, which is meant for those who meet the damage in play. */
  readonly finding: Message;

  constructor(fault: Message) {
    const finding = m('server.damage.found', { fault });
    super('damaged', sentences(finding, m('server.damage.advice', { command: 'brink verify' })));
    this.finding = finding;
  }
}

export function fromStored(json: string, seq: number): Entry {
  let entry: Partial<Entry> | null;
  try {
    entry = JSON.parse(json) as Partial<Entry> | null;
  } catch {
    throw new DamagedLog(m('server.damage.unreadable', { seq }));
  }
  if ((entry?.format ?? 0) > FORMAT_VERSION) {
    throw new Refusal('damaged', m('server.log.newer', { seq }));
  }
  if (entry?.seq !== seq || !entry.command || !entry.author || !Array.isArray(entry.events)) {
    throw new DamagedLog(m('server.damage.incomplete', { seq }));
  }
  return entry as Entry;
}
