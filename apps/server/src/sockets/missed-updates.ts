import { Story, updateFor } from '@brink/rules';
import { evolveOrRefuse } from '../tables/fold.ts';
import { caughtUp, type Guest, isBehind } from './guest.ts';

/**
 * Sends a guest, who has just been sent the present view, the updates after `since`. It reads on through whatever is
 * written meanwhile, and calls `level` in the same tick as it finds nothing left, so that none is lost or doubled.
 */
export async function sendMissedUpdates(
  guest: Guest,
  since: number,
  { wanted, level }: { wanted(): boolean; level(): void },
): Promise<void> {
  const { table, reader } = guest.data;
  const viewed = table.state;
  let before = since === 0 ? null : await table.log.stateAt(since);

  while (wanted()) {
    const sent = before?.seq ?? 0;
    if (sent >= table.state.seq) return level();

    for await (const page of new Story(table.state, table.log, reader).pages(sent + 1)) {
      for (const { entry, shown } of page) {
        if (isBehind(guest) && wanted()) await caughtUp(guest);
        if (!wanted()) return;
        const after = evolveOrRefuse(before, entry);
        const update = updateFor(
          before,
          entry,
          after,
          reader,
          after.seq < viewed.seq ? viewed : after,
          shown,
        );
        if (update) guest.emit('update', update);
        before = after;
      }
    }
  }
}
