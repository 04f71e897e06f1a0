import { expect, it } from 'vitest';
import { DEVICES } from '../support/browser.ts';
import { KeeperConsole, PATIENTLY, reading } from '../support/keeper-console.ts';
import { StagedTable } from '../support/staged-table.ts';
import { button, connectionIs, useVenue } from '../support/venue.ts';

const venue = useVenue();

async function atTheConsole() {
  const table = await StagedTable.open(venue.brink, 'coc7');
  await table.add('Ada');
  return { table, keeper: await KeeperConsole.open(venue.browser, table) };
}

async function goOffline({ page }: KeeperConsole) {
  await page.context().setOffline(true);
  await page.getByText('Out of touch').waitFor();
}

it('every horror called offline is sent, and one still being typed stays', async () => {
  const { table, keeper } = await atTheConsole();
  await goOffline(keeper);
  await keeper.call('Ghoul 0/1');
  await keeper.call('Rats 0/2');
  await keeper.type('Mirror 0/3');
  await keeper.page.context().setOffline(false);
  const called = async () =>
    (await table.keeper.log(table.keys.id))
      .filter(({ type }) => type === 'horror.call')
      .map(({ title }) => title);
  await expect.poll(called, PATIENTLY).toEqual(['Ghoul', 'Rats']);
  await reading(keeper.log).toContain('Rats');
  expect(await keeper.page.getByRole('textbox', { name: 'Horror' }).inputValue()).toBe('Mirror 0/3');
});

it('a horror that is refused comes back, and a second is named', async () => {
  const { table, keeper } = await atTheConsole();
  await table.add('Bram');
  await keeper.tile('Bram').waitFor();
  await goOffline(keeper);
  await keeper.call('Ghoul 0/1');
  await keeper.call('Rats 0/2');
  await table.run({ type: 'history.undo' });
  await keeper.page.context().setOffline(false);
  await keeper.page.getByText('Rats was not called.').first().waitFor();
  expect(await keeper.page.getByRole('textbox', { name: 'Horror' }).inputValue()).toBe('Ghoul 0/1');
});

it('notes being typed outlast a reload, and do not write over another device’s', async () => {
  const { table, keeper } = await atTheConsole();
  const notes = keeper.field('Notes');
  const openNotes = async () => {
    await keeper.button('Menu').waitFor();
    await keeper.page.keyboard.press('n');
  };
  await openNotes();
  await notes.fill('The tide turns.');
  await keeper.page.reload();
  await openNotes();
  expect(await notes.inputValue()).toBe('The tide turns.');

  await table.run({ type: 'notes.set', text: 'Buy candles.' });
  await keeper.page.reload();
  await openNotes();
  await notes.waitFor();
  await keeper.close();
  await expect
    .poll(async () => (await table.view()).notes, PATIENTLY)
    .toBe('Buy candles.\n\nThe tide turns.');
});

it('a whisper waits however much has happened since, until it is undone or put away', async () => {
  const table = await StagedTable.open(venue.brink, 'coc7');
  const { seat, key } = await venue.brink.join(table.keys, 'Maya');
  const other = await venue.brink.join(table.keys, 'Ben');
  await table.run({ type: 'whisper.send', seat: other.seat, text: 'Not for Maya' });
  await table.run({ type: 'whisper.send', seat, text: 'The butler lies' });
  const seq = await table.run({ type: 'whisper.send', seat, text: 'A slip' });
  for (let round = 0; round < 55; round++) await table.run({ type: 'clock.advance', seconds: 6 });
  const phone = await venue.browser.open(table.link('play', key), DEVICES.phone);
  const whispers = phone.locator('brink-whispers');
  await button(whispers, /^2 whispers/).waitFor();
  await table.run({ type: 'history.undo', seq });
  await button(whispers, 'A whisper from the Keeper').click();
  await whispers.getByText('The butler lies').waitFor();
  await button(whispers, 'Put it away').click();

  await table.run({ type: 'whisper.send', seat, text: 'And the cook' });
  await phone.reload();
  await connectionIs(phone, 'Live');
  await button(whispers, 'A whisper from the Keeper').click();
  await whispers.getByText('And the cook').waitFor();
});

it('each chosen file adds to the preview, and a mended one replaces only itself', async () => {
  const { table, keeper } = await atTheConsole();
  await keeper.page.keyboard.press('a');
  await keeper.choose('Import');
  const choose = async (name: string, row: string, awaited: string) => {
    const file = { name, mimeType: 'text/csv', buffer: Buffer.from(`Name,POW,INT\n${row}`) };
    await keeper.dialog.getByLabel('Choose character files').setInputFiles(file);
    await reading(keeper.dialog).toContain(awaited);
  };
  await choose('sheet.csv', 'Silas,45,50', '1 found');
  await choose('sheet.csv', 'Mara,55,60', '2 found');
  await choose('edith.csv', 'Edith,,75', 'POW is not filled in');
  await choose('edith.csv', 'Edith,40,75', '3 found');
  await reading(keeper.dialog).not.toContain('POW is not filled in');
  await choose('sheet.csv', 'Silas,47,50', '47');
  await keeper.choose('Add 3 characters');
  await keeper.closed();
  expect((await table.view()).characters.map(({ name }) => name)).toEqual(['Ada', 'Mara', 'Edith', 'Silas']);
});
