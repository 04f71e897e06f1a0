import { isDeepStrictEqual } from 'node:util';
import type { Entry, TableState } from '@brink/events';
import { evolve, updateFor, viewFor } from '@brink/rules';
import { digestOf, type Sending, type TableHistory, type Testimony } from './history.ts';

export interface Violation {
  kind: 'lost' | 'doubled' | 'unasked' | 'order' | 'update' | 'view';
  detail: string;
}

/** Holds what clients were told against the log. It trusts nothing that a server remembers. */
export function check(history: TableHistory): Violation[] {
  const sendings = history.testimonies.flatMap((testimony) => testimony.sendings);
  return [
    ...acknowledgedOnce(history.log, sendings),
    ...nothingUnasked(history, sendings),
    ...oneOrder(history.log, sendings),
    ...everyScreenShowsTheLog(history),
  ];
}

function* acknowledgedOnce(log: Entry[], sendings: Sending[]): Generator<Violation> {
  const firstAt = new Map<string, number>();
  for (const { seq, command } of log) {
    const first = firstAt.get(command.id);
    if (first) yield { kind: 'doubled', detail: `${command.id} is at ${first} and at ${seq}` };
    else firstAt.set(command.id, seq);
  }
  for (const { id, ack, ackAgain } of sendings) {
    if (!ack.ok) continue;
    if (log[ack.seq - 1]?.command.id !== id) {
      yield { kind: 'lost', detail: `${id} was acknowledged at ${ack.seq}, and is not there` };
    }
    if (ackAgain && !isDeepStrictEqual(ackAgain, ack)) {
      yield { kind: 'doubled', detail: `${id} got ${JSON.stringify(ack)}, then ${JSON.stringify(ackAgain)}` };
    }
  }
}

function* nothingUnasked({ log, setUpAt }: TableHistory, sendings: Sending[]): Generator<Violation> {
  const mayHaveLanded = new Set(sendings.filter(({ ack, inDoubt }) => ack.ok || inDoubt).map(({ id }) => id));
  for (const { seq, command } of log.slice(setUpAt)) {
    if (mayHaveLanded.has(command.id)) continue;
    yield { kind: 'unasked', detail: `${command.id} is at ${seq}, but was refused or never sent` };
  }
}

/** The log has no gap, and a command sent after another's ack comes after it. */
function* oneOrder(log: Entry[], sendings: Sending[]): Generator<Violation> {
  for (const [index, { seq }] of log.entries()) {
    if (seq !== index + 1) yield { kind: 'order', detail: `entry ${index + 1} has seq ${seq}` };
  }
  const taken = sendings.flatMap((sending) => (sending.ack.ok ? [{ ...sending, seq: sending.ack.seq }] : []));
  let lastSent: (typeof taken)[number] | undefined;
  for (const next of taken.sort((a, b) => a.seq - b.seq)) {
    if (lastSent && next.answeredAt < lastSent.sentAt) {
      yield { kind: 'order', detail: `${lastSent.id} was sent after ${next.id}'s ack, yet comes before it` };
    }
    if (!lastSent || next.sentAt > lastSent.sentAt) lastSent = next;
  }
}

/** Each client heard every update that the log owes it, once, in order and as the log has it; and ends on its fold. */
function* everyScreenShowsTheLog({ log, testimonies }: TableHistory): Generator<Violation> {
  const read = new Map<Testimony, number>(testimonies.map((testimony) => [testimony, 0]));
  let state: TableState | null = null;
  for (const entry of log) {
    const before = state;
    state = evolve(before, entry);
    for (const [testimony, index] of read) {
      const owed = entry.seq > testimony.joinedAt && updateFor(before, entry, state, testimony.viewer);
      if (!owed) continue;
      const heard = testimony.heard[index];
      if (heard?.seq === entry.seq && (heard.digest === null || heard.digest === digestOf(owed))) {
        read.set(testimony, index + 1);
        continue;
      }
      yield {
        kind: 'update',
        detail: `${testimony.name} was owed ${entry.seq}, and heard ${JSON.stringify(heard)}`,
      };
      read.delete(testimony);
    }
  }
  for (const [{ name, heard }, index] of read) {
    if (heard[index])
      yield { kind: 'update', detail: `${name} heard ${heard[index].seq}, which the log does not owe` };
  }
  for (const { name, viewer, view } of testimonies) {
    if (state && isDeepStrictEqual(view, JSON.parse(JSON.stringify(viewFor(state, viewer))))) continue;
    yield { kind: 'view', detail: `${name}'s view at ${view.seq} is not the fold of ${log.length} entries` };
  }
}
