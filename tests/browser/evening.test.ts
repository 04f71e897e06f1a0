import type { Locator, Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { DEVICES } from '../support/browser.ts';
import { button, connectionIs, tapFace, useVenue } from '../support/venue.ts';

const venue = useVenue();
const DOCTOR = 'Dr. Ilse Brandt';
const JACK = 'Jack Okafor';

const cardOf = (page: Page, name: string): Locator =>
  page.locator('brink-mind-card').filter({ hasText: name });

async function sitDown(invitation: string, player: string, character: string): Promise<Page> {
  const phone = await venue.browser.open(invitation, DEVICES.phone);
  await phone.getByLabel('Your name').fill(player);
  await button(phone, 'Take a seat').tap();
  await phone.locator('brink-character-chooser').getByRole('button', { name: character }).tap();
  await cardOf(phone, character).waitFor();
  return phone;
}

async function callHorror(keeper: Page, line: string): Promise<void> {
  await keeper.getByRole('textbox', { name: 'Horror' }).fill(line);
  await keeper.keyboard.press('Enter');
}

it('a Keeper, two phones and a screen play an evening, through the death of the server', async () => {
  const { brink, browser } = venue;

  // The table is laid from the lobby, and everyone else comes by the console's links.
  const keeper = await browser.open(`${brink.url}/#key=${brink.hostKey}`);
  await button(keeper, /^Mental Anguish/).click();
  await button(keeper, 'Invite').click();
  const linkIn = (name: RegExp) => keeper.getByRole('textbox', { name }).inputValue();
  const [invitation, screenLink] = [await linkIn(/invitation/i), await linkIn(/screen/i)];
  await keeper.keyboard.press('Escape');
  const [screen, maya, ben] = await Promise.all([
    browser.open(screenLink, DEVICES.television),
    sitDown(invitation, 'Maya', DOCTOR),
    sitDown(invitation, 'Ben', JACK),
  ]);
  await button(keeper, '2 of 2 online').waitFor();

  const table = keeper.url().split('/').at(-1)!;
  const { keeperKey } = await brink.host.get<{ keeperKey: string }>(`/api/tables/${table}/links`);
  const records = brink.as(keeperKey);
  /** Jack's madness is this on the server, and his card there is the one on every page that shows it. */
  async function jacksMadnessIs(madness: number): Promise<void> {
    const jack = async () => (await records.state(table)).characters.find(({ name }) => name === JACK)!;
    await expect.poll(async () => (await jack()).mind.madness, { timeout: 30_000 }).toBe(madness);
    const { gauge } = (await jack()).card;
    for (const page of [keeper, screen, ben])
      await cardOf(page, JACK).getByText(gauge!.text, { exact: true }).first().waitFor();
  }

  // The first fright: the doctor stands firm, Jack does not.
  await callHorror(keeper, 'The drowned choir 2d6');
  await screen.getByText('The drowned choir').first().waitFor();
  await button(maya, 'Use real dice').tap();
  await tapFace(maya, 'Resilience d6', 5);
  await tapFace(maya, 'Wild Die d6', 2);
  await maya.locator('brink-outcome').getByText('stands firm').waitFor();
  await button(ben, 'Use real dice').tap();
  await tapFace(ben, 'Resilience d4', 2);
  await tapFace(ben, 'Wild Die d6', 1);
  await button(ben, 'Accept the failure').tap();
  await tapFace(ben, 'd6, die 1', 5);

  // The server dies between Ben's two dice. His roll waits on his phone.
  await brink.kill('SIGKILL');
  for (const page of [keeper, maya, ben]) await connectionIs(page, 'Offline');
  await tapFace(ben, 'd6, die 2', 4);
  await connectionIs(ben, '1 to send');
  await brink.restart();
  for (const page of [keeper, maya, ben]) await connectionIs(page, 'Live');
  await button(ben, 'Keep the benny').tap();
  await jacksMadnessIs(1);
  const jacksRolls = (await records.log(table))
    .flatMap(({ lines }) => lines)
    .flatMap((line) => (line.kind === 'roll' && line.name === JACK ? [line.total] : []));
  expect(jacksRolls).toEqual([2, 9]);
  await button(keeper, 'Roll for all').click();
  await button(keeper, 'Roll for all').waitFor({ state: 'hidden' });

  // The doctor talks him down. The Keeper takes that back, and thinks better of it.
  await maya.getByText('Other things you can do').tap();
  await button(maya, /^Treat madness/).tap();
  await maya.getByRole('combobox').selectOption({ label: JACK });
  await maya.getByRole('checkbox', { name: /safe/i }).check();
  await button(maya, 'Treat madness').tap();
  await tapFace(maya, 'Psychology d10', 9);
  await tapFace(maya, 'Wild Die d6', 3);
  await jacksMadnessIs(0);
  for (const [verb, madness] of [
    ['Undo', 1],
    ['Redo', 0],
  ] as const) {
    await button(keeper, verb).click();
    await button(keeper.locator('brink-amend-dialog'), new RegExp(`^${verb}`)).click();
    await jacksMadnessIs(madness);
  }

  // Play goes on, now with the server's dice.
  await callHorror(keeper, 'A knock from below 1d4');
  await screen.getByText('A knock from below').first().waitFor();
  await button(ben, 'Let Brink roll').tap();
  await button(ben, 'Roll').tap();
  await screen.locator('brink-roll').filter({ hasText: 'Resilience' }).first().waitFor();
  await ben.locator('brink-outcome brink-roll').filter({ hasText: 'Resilience' }).waitFor();
  const [rolled] = (await records.log(table)).at(-1)!.lines;
  expect(rolled).toMatchObject({ kind: 'roll', name: JACK, label: 'Resilience' });
  expect(rolled).not.toHaveProperty('entered', true);
});
