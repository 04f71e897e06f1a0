import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { axeViolations, DEVICES } from '../support/browser.ts';
import { KeeperConsole, PATIENTLY, reading } from '../support/keeper-console.ts';
import { StagedTable } from '../support/staged-table.ts';
import { button, Sitting, useVenue } from '../support/venue.ts';

const venue = useVenue();
const INVESTIGATOR = { pow: 60, int: 70 };

async function tableOf(name: string) {
  const table = await StagedTable.open(venue.brink, 'coc7');
  await table.run({ type: 'character.add', character: 'c0', name, sheet: INVESTIGATOR });
  return table;
}

describe('the phone', () => {
  it('keeps 1, 0, 5 on the keypad as 105, and will not enter it', async () => {
    const sitting = await Sitting.begin(venue, 'coc7', INVESTIGATOR, DEVICES.smallPhone);
    const { phone } = sitting;
    await sitting.keeper({ type: 'horror.call', targets: ['ada'], horror: { loss: '0/1D4' } });
    await button(phone, 'Use real dice').tap();
    for (const digit of '105') await button(phone, digit).tap();
    await phone.getByRole('alert').getByText('cannot show 105').waitFor();
    expect(await button(phone, 'Enter').isDisabled()).toBe(true);
    await button(phone, 'Erase').tap();
    await button(phone, 'Enter').tap();
    await phone.locator('brink-outcome brink-roll').waitFor();
    expect((await sitting.answers())[0]?.lines[0]).toMatchObject({ total: 10 });
  });

  it('says what keeping a natural one costs, and so does the Keeper’s tile', async () => {
    const sitting = await Sitting.begin(venue, 'nameless', { sanity: 4 }, DEVICES.smallPhone);
    const { phone, table } = sitting;
    await sitting.keeper({ type: 'horror.call', targets: ['ada'], horror: {} });
    const prompt = (await sitting.character()).prompt!.id;
    await sitting.keeper({ type: 'prompt.answer', character: 'ada', prompt, faces: [1, 5] });
    await reading(button(phone, /^Keep the success/)).toContain('indefinitely insane, and out of play');
    const page = await venue.browser.open(`${venue.brink.url}/keeper/${table.id}#key=${table.keeperKey}`);
    await reading(page.locator('brink-character-tile')).toMatch(/If declined: .* out of play/);
  });

  it('tells of a cancelled roll, and of what the Keeper chose', async () => {
    const sitting = await Sitting.begin(venue, 'coc7', INVESTIGATOR);
    const result = sitting.phone.getByRole('region', { name: 'What just happened' });
    const owed = async () => ({ character: 'ada', prompt: (await sitting.character()).prompt!.id });
    await sitting.keeper({ type: 'horror.call', targets: ['ada'], horror: { loss: '0/6' } });
    await sitting.keeper({ type: 'prompt.cancel', ...(await owed()) });
    await reading(result).toContain('Cancelled by the Keeper');

    await sitting.keeper({ type: 'horror.call', targets: ['ada'], horror: { loss: '0/6' } });
    for (const face of [90, 20])
      await sitting.keeper({ type: 'prompt.answer', ...(await owed()), faces: [face] });
    while (!(await sitting.character()).prompt?.options?.length)
      await sitting.keeper({ type: 'prompt.answer', ...(await owed()) });
    const { label, options } = (await sitting.character()).prompt!;
    await sitting.keeper({ type: 'prompt.answer', ...(await owed()), choice: options![0]!.id, auto: true });
    await reading(result).toContain(`${label} · ${options![0]!.label}`);
  });
});

describe('the lobby', () => {
  async function upkeepOf(name: string) {
    const keys = await venue.brink.createTable({ name });
    const page = await venue.browser.open(`${venue.brink.url}/#key=${venue.brink.hostKey}`);
    await button(page, `Link, archive or delete: ${name}`).click();
    return { ...keys, page };
  }

  it('forgets the typed name after Keep it, and takes a name as it is shown', async () => {
    const { page } = await upkeepOf('Two  Spaces');
    const name = page.getByLabel('Type the table’s name');
    await button(page, 'Delete…').click();
    await name.fill('Two Spaces');
    await button(page, 'Keep it').click();
    await button(page, 'Delete…').click();
    await name.waitFor();
    expect(await button(page, 'Delete for good').isDisabled()).toBe(true);
    await name.fill('Two Spaces');
    await button(page, 'Delete for good').click();
    await button(page, /^Two\s+Spaces/).waitFor({ state: 'detached' });
  });

  it('asks before it replaces the Keeper’s link', async () => {
    const { page, id, keeperKey } = await upkeepOf('Innsmouth');
    await button(page, 'Make a new link').click();
    await page.getByText('The old link stops working at once').waitFor();
    expect(await axeViolations(page)).toEqual([]);
    await button(page, 'Keep the old link').click();
    expect(await venue.brink.as(keeperKey).state(id)).toMatchObject({ name: 'Innsmouth' });
  });

  it('names a field at fault by its label', async () => {
    const page = await venue.browser.open(`${venue.brink.url}/#key=${venue.brink.hostKey}`);
    await button(page, 'New table').click();
    await page.getByLabel('Name of the table').fill('Arkham');
    await page.getByRole('radio', { name: /^The Sanity Die/ }).check();
    await page.getByText('House rules').click();
    await page.getByLabel('Your own Insanity table').fill('Jumpy');
    await button(page, 'Open the table').click();
    await reading(page.getByRole('alert').filter({ hasText: /\w/ })).toMatch(/^Your own Insanity table: /);
  });
});

describe('the console', () => {
  const focusIsHeld = (page: Page) =>
    expect.poll(() => page.evaluate(() => document.activeElement !== document.body), PATIENTLY).toBe(true);

  it('names a field at fault by its label', async () => {
    const keeper = await KeeperConsole.open(venue.browser, await tableOf('Harvey'));
    await keeper.type('Ghoul 0/1');
    await keeper.tap('Details');
    const loss = keeper.page.locator('brink-form .kind-loss');
    await loss.getByRole('textbox').fill('lots');
    await keeper.page.keyboard.press('Enter');
    await reading(keeper.page.locator('brink-horror-composer').getByRole('alert')).toMatch(
      new RegExp(`^${await loss.locator('label').innerText()}: `),
    );
  });

  it('gives a chip the numbers last saved, and drops the chip of an undone call', async () => {
    const table = await tableOf('Harvey');
    const keeper = await KeeperConsole.open(venue.browser, table);
    const first = keeper.page.locator('brink-horror-composer .chip').first();
    await keeper.call('Lodger 0/1');
    await reading(first).toBe('Lodger 0/1');
    await table.run({ type: 'horror.prepare', horror: { name: 'Lodger', loss: '2/3' } });
    await reading(first).toBe('Lodger 2/3');
    await keeper.call('Lodgre 0/1');
    await reading(first).toBe('Lodgre 0/1');
    await table.run({ type: 'history.undo' });
    await reading(first).toBe('Lodger 2/3');
  });

  it('keeps the focus after a call, a choice and an undo', async () => {
    const table = await tableOf('Harvey');
    const keeper = await KeeperConsole.open(venue.browser, table);
    const { page } = keeper;
    await keeper.call('Ghoul 0/2');
    await page.locator('brink-horror-composer section:focus').waitFor();
    await table.roll('c0', 90);

    const choices = page.locator('brink-choices');
    await choices.locator('.chip').first().press('Enter');
    await choices.waitFor({ state: 'detached' });
    await focusIsHeld(page);

    await keeper
      .button(/^Undo: Ghoul/, keeper.log)
      .last()
      .press('Enter');
    await keeper.choose('Undo');
    await keeper.closed();
    await focusIsHeld(page);
  });
});

describe('the replay', () => {
  const replay = (table: StagedTable, query = '') =>
    venue.browser.open(table.link('replay', table.keys.keeperKey, query));

  it('finds a horror by the name of whom it was called on, typed in plain letters', async () => {
    const table = await tableOf('Søren');
    await table.run({ type: 'scene.end' });
    await table.run({ type: 'horror.call', targets: ['c0'], horror: { name: 'Ghoul', loss: '0/1' } });
    const page = await replay(table);
    await page.getByRole('searchbox').fill('soren ghoul');
    await expect
      .poll(() => page.locator('brink-replay-log .title').allInnerTexts(), PATIENTLY)
      .toEqual(['Ghoul']);
  });

  it('plays to the end of the chosen session, and no further', async () => {
    const table = await tableOf('Harvey');
    const last = await table.run({ type: 'scene.end' });
    await table.run({ type: 'session.start' });
    await table.run({ type: 'scene.end' });
    const page = await replay(table);
    await page.getByLabel('Part of the campaign').selectOption({ label: 'Session 1' });
    await page.getByText('Entry 1 ·').waitFor();
    await page.getByLabel('Speed').selectOption('8');
    await button(page, 'Play').click();
    await page.getByText(`Entry ${last} ·`).waitFor();
    await button(page, 'Play').waitFor();
    expect(await page.getByText(`Entry ${last} ·`).count()).toBe(1);
  });

  it('undoes a rewind', async () => {
    const table = await tableOf('Harvey');
    const { seq } = await table.view();
    await table.loseFour('c0', 'Ghoul');
    await table.run({ type: 'history.rewind', to: seq });
    const page = await replay(table);
    await button(page, 'Undo rewind').waitFor();
    await button(page, 'Undo rewind').click();
    await button(page.locator('brink-amend-dialog'), 'Undo rewind').click();
    await expect.poll(async () => (await table.view()).characters[0]?.mind.san, PATIENTLY).toBe(56);
  });
});
