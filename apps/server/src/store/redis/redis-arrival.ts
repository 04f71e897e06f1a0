import { randomUUID } from 'node:crypto';
import { ARRIVAL_LAPSES_MS, arrivalLapsed, headAfter, requireEntries, tableExists } from '../failures.ts';
import type { Arrival } from '../store.ts';
import { keyOf } from './layout.ts';
import type { Link } from './link.ts';
import { ARRIVE_ENTRIES, ARRIVE_SNAPSHOT, COMMIT_ARRIVAL, encodeKeys, evalOf } from './scripts.ts';

const PARTS = ['log', 'commands', 'snapshots'];
const KEPT_FOR = String(ARRIVAL_LAPSES_MS);

/** The table is built under keys that expire, and renamed into place in one step. */
export function redisArrival(link: Link, table: string): Arrival {
  const id = randomUUID();
  const staged = PARTS.map((part) => keyOf(table, `arriving:${id}:${part}`));
  const send = <Reply>(command: string[]): Promise<Reply> =>
    link.call((wire) => wire.sendBulk(staged[0]!, command));
  const step = async (script: string, keys: string[], args: string[]): Promise<void> => {
    const fault = await send<'lapsed' | 'exists' | null>(evalOf(script, keys, args));
    if (fault) throw fault === 'exists' ? tableExists(table) : arrivalLapsed();
  };
  let head = 0;
  return {
    async add(entries) {
      const args = [String(head), KEPT_FOR];
      head = headAfter(head, entries);
      for (const { seq, commandKey, json } of entries) args.push(String(seq), commandKey, json);
      await step(ARRIVE_ENTRIES, staged, args);
    },
    saveSnapshot: ({ seq, json }) =>
      step(ARRIVE_SNAPSHOT, staged, [String(head), KEPT_FOR, String(seq), json]),
    async commit(keys) {
      requireEntries(head);
      const own = [...PARTS, 'keys'].map((part) => keyOf(table, part));
      await step(COMMIT_ARRIVAL, [...staged, ...own], [String(head), encodeKeys(keys)]);
    },
    async abandon() {
      await send(['UNLINK', ...staged]);
    },
  };
}
