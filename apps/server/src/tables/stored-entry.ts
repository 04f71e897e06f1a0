import { type Author, type Entry, FORMAT_VERSION, type Message, type Values } from '@brink/events';
import { readEntry, writeEntry } from '@brink/rules';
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

export const written = (entry: Entry): Written => ({ entry, json: writeEntry(entry) });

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
  let stored: Values | null;
  try {
    stored = JSON.parse(json) as Values | null;
  } catch {
    throw new DamagedLog(m('server.damage.unreadable', { seq }));
  }
  if (Number(stored?.format) > FORMAT_VERSION) throw new Refusal('damaged', m('server.log.newer', { seq }));
  try {
    if (stored?.seq === seq && stored.format && stored.command) return readEntry(stored);
  } catch {
    // Reported below.
  }
  throw new DamagedLog(m('server.damage.incomplete', { seq }));
}
