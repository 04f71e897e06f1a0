import { randomInt, randomUUID } from 'node:crypto';
import type { AnyCommand, Author, Draft } from '@brink/events';
import { decide, evolve } from '@brink/rules';
import { type Written, written } from '../tables/stored-entry.ts';
import type { TableLog } from '../tables/table-log.ts';

/** The log up to `at`, and then what makes the copy ready to play: it is reopened if archived, and given its name. */
export async function* forkedLog(log: TableLog, at: number, name?: string): AsyncGenerator<Written[]> {
  let state = await log.stateAt(at);
  yield* log.writtenPages(0, at);

  const play = (draft: Draft<AnyCommand>, author: Author): Written[] => {
    const context = { author, time: Date.now(), random: (sides: number) => randomInt(sides) + 1 };
    const entry = decide(state, { id: randomUUID(), ...draft }, context);
    state = evolve(state, entry);
    return [written(entry)];
  };
  if (state.archived) yield play({ type: 'table.archive', archived: false }, { role: 'host' });
  if (name && name !== state.name) yield play({ type: 'table.configure', name }, { role: 'host' });
}
