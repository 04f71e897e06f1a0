import { findSystem, starterHorrors, SYSTEMS } from '@brink/rules';
import { PSEUDO } from '@brink/rules/words';
import type { BrowserContextOptions } from 'playwright-core';
import { beforeEach, expect, it } from 'vitest';
import { DEVICES } from '../support/browser.ts';
import { Proofreader } from '../support/proofreader.ts';
import { StagedTable } from '../support/staged-table.ts';
import { useVenue } from '../support/venue.ts';

// All that users type here is in Cyrillic, so any ASCII word on a page has come from the code.

const LANGUAGE = `?lang=${PSEUDO.code}`;

const venue = useVenue();
const stray = new Set<string>();
beforeEach(() => stray.clear());

async function open(url: string, awaited: string, device?: BrowserContextOptions) {
  const reader = new Proofreader(await venue.browser.open(url, device), stray);
  await reader.read(awaited);
  return reader;
}

/** Has had horrors, a secret, a whisper and an undo. Вера, who is seated, and Глеб each owe a roll. */
async function playedTable(system: string) {
  const table = await StagedTable.open(venue.brink, system, 'Маяк');
  const { seat, key } = await venue.brink.join(table.keys, 'Майя');
  const horrors = starterHorrors(findSystem(system), PSEUDO);
  await table.add('Вера', 'Глеб', 'Ева', 'Юрий');
  await table.run({ type: 'character.edit', character: 'c0', seat });
  await table.run({ type: 'horror.prepare', horror: { ...horrors[0], name: 'Упырь' } });
  await table.run({ type: 'horror.call', targets: ['c2'], horror: horrors.at(-1), auto: true });
  await table.run({ type: 'scene.end', auto: true });
  await table.run({ type: 'horror.call', targets: ['c3'], horror: horrors[3], auto: true });
  await table.run({ type: 'history.undo' });
  await table.run({ type: 'session.start', auto: true });
  await table.run({
    type: 'horror.call',
    targets: ['c3'],
    horror: horrors[3],
    auto: true,
    visibility: 'keeper',
  });
  await table.run({ type: 'whisper.send', seat, text: 'Тише' });
  await table.run({ type: 'horror.call', targets: ['c0', 'c1'], horror: horrors[3] });
  return { table, key };
}

async function readMenu(keeper: Proofreader) {
  await keeper.tap('Menu', '.menu');
  const items = keeper.dialog.locator('.menu button');
  const count = await items.count();
  expect(count).toBeGreaterThanOrEqual(8);
  for (let index = 0; index < count; index++) {
    if (index) await keeper.button('Menu').dispatchEvent('click');
    await keeper.tap(items.nth(index));
    await keeper.leafThrough();
    await keeper.close();
  }
}

async function readConsole(keeper: Proofreader) {
  const { page } = keeper;
  await readMenu(keeper);

  await page.keyboard.press('a');
  await keeper.choose('Import', 'brink-party-import');
  await keeper.dialog.locator('textarea').fill(`${PSEUDO.respell('Name')},чушь\nИда,1`);
  await keeper.read('brink-party-import .fault');
  await keeper.close();

  await keeper.tap('online', 'brink-seats-panel');
  await keeper.choose('New link for', keeper.button('Make a new link'));
  await keeper.close();
  await keeper.close();

  await keeper.tap('Open Вера', 'brink-actions button');
  await keeper.leafThrough();
  await keeper.close();
  await keeper.tap('Глеб owes', 'brink-prompt');
  await keeper.choose('Use real dice', 'brink-real-dice');
  await keeper.close();
  await keeper.tap('Act for all', 'brink-party-action-panel');
  await keeper.close();
  await keeper.tap('The clock', 'brink-time-panel');
  await keeper.close();

  await page.keyboard.press('h');
  await keeper.read('brink-horror-library');
  await keeper.choose('Prepare one', 'brink-horror-library brink-form');
  await keeper.close();
  await page
    .getByRole('textbox', { name: PSEUDO.respell('Horror') })
    .first()
    .fill('Упырь');
  await keeper.read();

  const logged = page.locator('brink-logged-action', { has: page.locator('brink-roll') }).first();
  await keeper.tap(keeper.button('More:', logged));
  await keeper.tap(keeper.button('Mend', logged), 'brink-amend-preview');
  await keeper.leafThrough();
  await keeper.close();
  await keeper.tap(keeper.button('Undo:', logged), 'brink-amend-preview');
  await keeper.close();
}

async function readPhone(phone: Proofreader) {
  await phone.read('brink-story ol');
  await phone.tap('whisper', phone.button('Put it away'));
  await phone.tap('Put it away');
  await phone.tap('Use real dice', 'brink-real-dice');
  for (const item of ['sheet', 'Use this seat', 'Forget this seat', 'Play another']) {
    await phone.tap('Menu', 'brink-seat-menu');
    await phone.choose(item);
    if (item !== 'Play another') await phone.close();
  }
  await phone.tap('Make my own', 'brink-character-chooser brink-form');
  return phone;
}

async function readReplay(replay: Proofreader) {
  await replay.read('brink-replay-log button');
  await replay.tap('Step back');
  await replay.tap('Fork', 'brink-fork-dialog input');
  await replay.close();
  await replay.tap('Rewind', 'brink-amend-preview');
  await replay.close();
  return replay;
}

it.each(SYSTEMS.map(({ id }) => id))(
  'no screen of %s has a word from outside the catalogues',
  async (system) => {
    const { table, key } = await playedTable(system);
    const { keeperKey, screenKey, inviteKey } = table.keys;
    const link = (page: string, key: string) => table.link(page, key, LANGUAGE);
    const [screen, phone, replay] = await Promise.all([
      open(link('screen', screenKey), 'brink-mind-card'),
      open(link('play', key), 'brink-mind-card', DEVICES.phone).then(readPhone),
      open(link('replay', keeperKey), 'brink-mind-card').then(readReplay),
      open(link('join', inviteKey), 'input', DEVICES.phone).then((join) => join.tap('Take a seat', '.fault')),
      open(link('keeper', keeperKey), 'brink-logged-action').then(readConsole),
    ]);
    await table.run({ type: 'prompt.auto', targets: ['c0', 'c1'] });
    await screen.read('brink-spotlight-stage brink-roll');
    await phone.read('brink-outcome brink-roll');
    await replay.tap('Recap');
    await screen.read(screen.text('Recap'));
    expect([...stray]).toEqual([]);
  },
);

it('nor has the lobby', async () => {
  const { brink } = venue;
  await brink.createTable({ name: 'Погост' });
  await open(`${brink.url}/${LANGUAGE}`, 'h2');
  const lobby = await open(`${brink.url}/${LANGUAGE}#key=${brink.hostKey}`, 'brink-host-tables li');
  await lobby.tap('New table', 'input[type=radio]');
  for (const system of await lobby.page.getByRole('radio').all()) await lobby.tap(system);
  await lobby.close();
  await lobby.tap('Link, archive or delete', 'brink-copy-link');
  await lobby.choose('Delete…', lobby.button('Delete for good'));
  expect([...stray]).toEqual([]);
});
