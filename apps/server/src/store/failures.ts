import { Refusal } from '@brink/rules/words';
import { m } from '../messages.ts';

/** How long the part of a table that has arrived is kept without hearing more of it. */
export const ARRIVAL_LAPSES_MS = 10 * 60_000;

export function causeOf(error: unknown): string {
  // A host name with several addresses fails once for each, with no message of its own.
  if (error instanceof AggregateError) return causeOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

export function tableExists(table: string): Refusal {
  return new Refusal('already_exists', m('server.table.exists', { table }));
}

export function arrivalLapsed(): Refusal {
  return new Refusal('unavailable', m('server.store.lapsed'));
}

/** Refuses entries that do not carry on from `head`, and gives the new head. */
export function headAfter(head: number, entries: { seq: number }[]): number {
  for (const { seq } of entries) {
    if (seq !== ++head) throw new Refusal('invalid', m('server.log.gap', { expected: head, seq }));
  }
  return head;
}

export function requireEntries(head: number): void {
  if (head === 0) throw new Refusal('invalid', m('server.table.empty'));
}
