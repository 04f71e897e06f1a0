import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '@brink/rules/testing';
import type { Brink } from '../../../../tests/support/brink.ts';
import type { SocketClient } from '../../../../tests/support/socket-client.ts';
import type { Figures } from '../figures.ts';
import { type Imported, ROWS } from './rows.ts';

/** How long the server is told to keep an unused table in memory. */
export const IDLE_SECONDS = 1;
const PATIENCE_MS = 30_000;

async function untilNoTableIsLive(brink: Brink): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS;
  while (!/^brink_live_tables 0$/m.test(await brink.host.get<string>('/metrics'))) {
    assert.ok(performance.now() < deadline, 'A table stayed in memory.');
    await sleep(100);
  }
}

async function join(brink: Brink, { keys, entries }: Imported, row: string, figures: Figures): Promise<void> {
  const client = await figures.time(row, entries, () => brink.connect(keys.id, keys.keeperKey));
  client.close();
  assert.ok(client.view.seq >= entries && client.view.characters.length > 0);
}

/** No socket may be open on the server. */
export async function openCold(brink: Brink, tables: Imported[], figures: Figures): Promise<void> {
  await untilNoTableIsLive(brink);
  for (const table of tables) await join(brink, table, ROWS.cold, figures);
}

async function callAndUndo(keeper: SocketClient, entries: number, figures: Figures): Promise<void> {
  const minds = (): unknown => keeper.view.characters.map(({ mind }) => mind);
  const before = minds();
  const targets = keeper.view.characters.filter(({ card }) => !card.out).map(({ id }) => id);
  const horror = { name: 'The drowned bell', loss: '2/2D4' };
  const seq = await figures.time(ROWS.command, entries, () =>
    keeper.run({ type: 'horror.call', targets: targets.slice(0, 1), horror, auto: true }),
  );
  await keeper.reached(seq);
  assert.notDeepEqual(minds(), before);
  await keeper.reached(
    await figures.time(ROWS.recentUndo, entries, () => keeper.run({ type: 'history.undo', seq })),
  );
  assert.deepEqual(minds(), before);
}

/** Gives every size the same party to play with: nobody away, owing a roll or insane. */
async function settle(keeper: SocketClient): Promise<void> {
  const targets = keeper.view.characters.map(({ id }) => id);
  if (keeper.view.characters.some(({ prompt }) => prompt)) await keeper.run({ type: 'prompt.auto', targets });
  for (const character of targets) {
    await keeper.run({ type: 'character.edit', character, away: false });
    await keeper.reached(
      await keeper.run({ type: 'mind.set', character, mind: { san: 60, mythos: 0, insanity: null } }),
    );
  }
}

/** The sizes take turns, so that a slow moment of the machine falls on all of them. */
export async function playOn(
  brink: Brink,
  tables: Imported[],
  samples: number,
  figures: Figures,
): Promise<void> {
  const keepers = await Promise.all(tables.map(({ keys }) => brink.connect(keys.id, keys.keeperKey)));
  for (const keeper of keepers) await settle(keeper);
  const random = seededRandom(samples);
  for (let sample = 0; sample < samples; sample++) {
    for (const [index, table] of tables.entries()) {
      const { keys, entries } = table;
      await join(brink, table, ROWS.join, figures);
      await callAndUndo(keepers[index]!, entries, figures);
      const at = random(entries);
      const view = await figures.time(ROWS.seek, entries, () => brink.as(keys.keeperKey).state(keys.id, at));
      assert.equal(view.seq, at);
    }
  }
  for (const keeper of keepers) keeper.close();
}
