import assert from 'node:assert/strict';
import { LIMITS, type LogPage } from '@brink/events';
import { findSystem } from '@brink/rules';
import type { Brink } from '../../../../tests/support/brink.ts';
import { timed } from '../figures.ts';
import { demoSheets, withParty } from '../parties.ts';
import type { Watch } from './onlookers.ts';

const SYSTEM = 'coc7';
export const CROWD = LIMITS.characters;

/** The other kind of long log: few entries, each of which moves every character of the largest party allowed. */
export function undoInACrowd(
  brink: Brink,
  neighbour: Watch,
  days: number,
): Promise<{ ms: number; longestWait: number }> {
  return withParty(brink, SYSTEM, demoSheets(findSystem(SYSTEM), CROWD), async (party) => {
    const { keys, ids, keeper, player, screen, by } = party;
    for (const client of [keeper, player, screen]) client.close();
    const first = await by.HTTP({ type: 'clock.advance', minutes: 1, auto: true });
    for (let day = 1; day <= days; day++) {
      const horror = { name: `Night ${day}`, loss: '0/1' };
      await by.HTTP({ type: 'horror.call', targets: ids, horror, auto: true });
      await by.HTTP({ type: 'day.end', auto: true });
    }
    const [waits, [ms]] = await neighbour(() => timed(() => by.HTTP({ type: 'history.undo', seq: first })));
    const { entries } = await brink
      .as(keys.keeperKey)
      .get<LogPage>(`/api/tables/${keys.id}/log?after=${first - 1}&limit=1`);
    assert.equal(entries[0]?.undone, true);
    return { ms, longestWait: Math.max(...waits) };
  });
}
