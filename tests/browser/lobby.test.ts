import type { TableSummary } from '@brink/events';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { asPhonesSeeIt, axeViolations, DEVICES } from '../support/browser.ts';
import { button, connectionIs, useVenue } from '../support/venue.ts';

const venue = useVenue();

const openLobby = () => venue.browser.open(`${venue.brink.url}/#key=${venue.brink.hostKey}`);
const tables = async () => (await venue.brink.host.get<{ tables: TableSummary[] }>('/api/tables')).tables;

async function consoleOpens(page: Page) {
  await page.waitForURL(/\/keeper\/\w+$/);
  await connectionIs(page, 'Live');
  const id = page.url().split('/').at(-1)!;
  const { keeperKey } = await venue.brink.host.get<{ keeperKey: string }>(`/api/tables/${id}/links`);
  return venue.brink.as(keeperKey).state(id);
}

describe('the lobby', () => {
  it('opens a new table with its house rules, and a demo in one click', async () => {
    const page = await openLobby();
    await button(page, 'New table').click();
    expect(page.url()).not.toContain('key');
    await page.keyboard.type('The Salt Marsh');
    await page.getByRole('radio', { name: /^Mental Anguish/ }).check();
    expect(await page.getByRole('radio', { name: /Old-school d20 fantasy\. / }).count()).toBe(1);
    expect(await page.getByRole('radio', { name: /Call of Cthulhu.*Call of Cthulhu/ }).count()).toBe(0);
    await page.getByText('House rules').click();
    await page.getByRole('checkbox', { name: /anguish/i }).uncheck();
    expect(await axeViolations(page)).toEqual([]);
    await button(page, 'Open the table').click();
    expect(await consoleOpens(page)).toMatchObject({
      name: 'The Salt Marsh',
      system: 'anguish',
      houseRules: { anguishAces: false },
    });

    await page.goBack();
    await button(page, /^The Salt Marsh/).waitFor();
    expect(await axeViolations(page)).toEqual([]);
    await button(page, 'Call of Cthulhu, classic').waitFor();
    await button(page, /^Stark Staring Mad ?Old-school/).click();
    const demo = await consoleOpens(page);
    expect(demo.system).toBe('stark');
    expect(demo.characters.length).toBeGreaterThan(2);
  });

  it('recovers and replaces the Keeper’s link, archives, and deletes only once the name is typed', async () => {
    const { id, keeperKey } = await venue.brink.createTable({ name: 'Old Arkham' });
    const page = await openLobby();
    const upkeep = button(page, 'Link, archive or delete: Old Arkham');
    const link = () => page.getByRole('textbox', { name: 'The Keeper’s link' }).inputValue();
    await upkeep.click();
    expect(await link()).toContain(`/keeper/${id}#key=${keeperKey}`);
    expect(await axeViolations(page)).toEqual([]);
    await button(page, 'Make a new link').click();
    await button(page, 'Replace the link').click();
    await expect.poll(link, { timeout: 20_000 }).not.toContain(keeperKey);
    expect((await venue.brink.as(keeperKey).request('GET', `/api/tables/${id}/state`)).status).toBe(401);

    await button(page, 'Archive').click();
    await page.getByText('Archived (1)').click();
    await upkeep.click();
    await button(page, 'Delete…').click();
    await page.getByLabel('Type the table’s name').fill('Old');
    expect(await button(page, 'Delete for good').isDisabled()).toBe(true);
    await page.getByLabel('Type the table’s name').fill('Old Arkham');
    await page.keyboard.press('Enter');
    await page.getByText('Archived (1)').waitFor({ state: 'detached' });
    expect((await tables()).map((table) => table.id)).not.toContain(id);
  });

  it('imports a campaign, and names the line at fault in a broken one', async () => {
    const { id, keeperKey } = await venue.brink.createTable({ name: 'Far Travelled' });
    await venue.brink.as(keeperKey).run(id, { type: 'clock.advance', minutes: 5 });
    const { text } = await venue.brink.as(keeperKey).request('GET', `/api/tables/${id}/export`);
    const page = await openLobby();
    const choose = (content: string) =>
      page
        .locator('input[type=file]')
        .setInputFiles({ name: 'campaign.jsonl', mimeType: 'text/plain', buffer: Buffer.from(content) });
    await choose(text.replace('\n', '\nnonsense\n'));
    expect(await page.getByRole('alert').innerText()).toMatch(/campaign\.jsonl was not imported.*line 2/i);
    await choose(text);
    expect(await consoleOpens(page)).toMatchObject({ name: 'Far Travelled', clock: 300 });
    expect(page.url()).not.toContain(id);
  });
});

describe('an invitation', () => {
  it('seats a player in one name and one tap, and the same device only once', async () => {
    const table = await venue.brink.createTable();
    const invitation = `${venue.brink.url}/join/${table.id}#key=${table.inviteKey}`;
    const phone = await venue.browser.open(invitation, DEVICES.smallPhone);
    await phone.getByRole('heading', { name: 'The Lighthouse' }).waitFor();
    expect(await phone.evaluate('isSecureContext')).toBe(false);
    expect(await axeViolations(phone)).toEqual([]);
    await phone.keyboard.type('Maya');
    await button(phone, 'Take a seat').tap();
    await phone.getByText('Who are you tonight?').waitFor();

    await phone.goto(asPhonesSeeIt(invitation));
    await phone.getByText('Who are you tonight?').waitFor();
    expect((await venue.brink.as(table.keeperKey).state(table.id)).seats).toMatchObject([{ name: 'Maya' }]);

    await phone.goto(asPhonesSeeIt(`${venue.brink.url}/play/${table.id}#key=an-outdated-key`));
    await phone.getByText('This seat is closed').waitFor();
    await phone.goto(asPhonesSeeIt(venue.brink.url));
    await phone.getByText('Here to host?').waitFor();
    const seat = phone.getByRole('link', { name: 'The Lighthouse Playing as Maya' });
    await seat.waitFor();
    expect(await axeViolations(phone)).toEqual([]);
    await seat.tap();
    await connectionIs(phone, 'Live');
  });

  it('leaves no spare seat when the answer is lost and the player taps again', async () => {
    const { id, inviteKey, keeperKey } = await venue.brink.createTable();
    const phone = await venue.browser.open(`${venue.brink.url}/join/${id}#key=${inviteKey}`, DEVICES.phone);
    await phone.route(
      '**/seats',
      async (route) => {
        await venue.brink.as(inviteKey).post(`/api/tables/${id}/seats`, route.request().postDataJSON());
        await route.abort();
      },
      { times: 1 },
    );
    await phone.getByRole('textbox').fill('Maya');
    await button(phone, 'Take a seat').tap();
    await phone.getByRole('alert').filter({ hasText: /\w/ }).waitFor();
    await button(phone, 'Take a seat').tap();
    await phone.getByText('Who are you tonight?').waitFor();
    expect((await venue.brink.as(keeperKey).state(id)).seats).toMatchObject([{ name: 'Maya' }]);
  });

  it('says so once it has been replaced', async () => {
    const { id, keeperKey, inviteKey } = await venue.brink.createTable();
    await venue.brink.as(keeperKey).post(`/api/tables/${id}/keys`, { role: 'invite' });
    const phone = await venue.browser.open(`${venue.brink.url}/join/${id}#key=${inviteKey}`, DEVICES.phone);
    expect(await phone.getByRole('alert').getByRole('heading').innerText()).toBe(
      'This invitation no longer works',
    );
  });
});
