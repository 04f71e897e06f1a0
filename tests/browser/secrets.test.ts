import { expect, it } from 'vitest';
import { asPhonesSeeIt } from '../support/browser.ts';
import { KeeperConsole, PATIENTLY, reading } from '../support/keeper-console.ts';
import { StagedTable } from '../support/staged-table.ts';
import { useVenue } from '../support/venue.ts';

const venue = useVenue();

/** Ada, who is Ann's, has lost 4 of her 60 SAN to a dream that only the Keeper knows of. */
async function afterDream() {
  const table = await StagedTable.open(venue.brink, 'coc7');
  const ann = await venue.brink.join(table.keys, 'Ann');
  const sheet = { pow: 60, int: 60 };
  await table.run({ type: 'character.add', character: 'Ada', name: 'Ada', sheet, seat: ann.seat });
  const hide = (name: string, loss: string, visibility: 'private' | 'keeper') =>
    table.run({ type: 'horror.call', targets: ['Ada'], horror: { name, loss }, visibility });
  await hide('The dream', '4', 'keeper');
  const screen = venue.brink.as(table.keys.screenKey);
  const shown = async () => (await screen.state(table.keys.id)).characters[0]?.mind.san;
  return { table, ann, hide, shown };
}

it('names the other secret that a reveal would bring out, and asks', async () => {
  const { table, hide, shown } = await afterDream();
  await hide('The tome', '1', 'private');
  const keeper = await KeeperConsole.open(venue.browser, table);
  await keeper.tap('More: The tome', 'Reveal');
  await reading(keeper.dialog).toContain('“The dream” (Ada)');
  await keeper.expectAccessible();
  await keeper.choose('Cancel');
  expect(await shown()).toBe(60);

  await keeper.tap('Reveal');
  await reading(keeper.dialog).toContain('“The dream” (Ada)');
  // Play goes on while the question is open.
  await table.run({ type: 'notes.set', text: 'Meanwhile' });
  await keeper.choose('Reveal anyway');
  await expect.poll(shown, PATIENTLY).toBe(55);
});

it('keeps a Keeper’s replay and a player’s apart in one browser, through a reload', async () => {
  const { table, ann } = await afterDream();
  const players = await venue.browser.open(table.link('replay', ann.key));
  const keepers = await players.context().newPage();
  const san = (page: typeof players) => page.locator('brink-mind-card .gauge b').innerText();
  await keepers.goto(asPhonesSeeIt(table.link('replay', table.keys.keeperKey, '?at=4')));
  await keepers.getByText('Entry 4 ·').waitFor();
  await players.getByRole('slider', { name: 'Timeline' }).waitFor();
  for (const page of [players, keepers]) await page.reload();
  await keepers.getByText('The dream').first().waitFor();
  expect(await san(keepers)).toBe('56');
  await players.getByRole('slider', { name: 'Timeline' }).waitFor();
  expect(await players.getByText('The dream').count()).toBe(0);
});
