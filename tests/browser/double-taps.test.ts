import type { Locator } from 'playwright-core';
import { expect, it } from 'vitest';
import { DEVICES } from '../support/browser.ts';
import { doubleTap } from '../support/fingers.ts';
import { KeeperConsole, PATIENTLY } from '../support/keeper-console.ts';
import { StagedTable } from '../support/staged-table.ts';
import { button, Sitting, useVenue } from '../support/venue.ts';

const venue = useVenue();

/** Double-taps `target`, and expects one entry of it. */
async function actsOnce(view: () => Promise<{ seq: number }>, target: Locator, gapMs?: number) {
  const seq = async () => (await view()).seq;
  const before = await seq();
  await doubleTap(target, gapMs);
  await expect.poll(seq, PATIENTLY).toBeGreaterThan(before);
  await target.page().waitForTimeout(300);
  expect(await seq(), String(target)).toBe(before + 1);
}

it.each([120, 300])('the console acts once on two taps %i ms apart', async (gapMs) => {
  const table = await StagedTable.open(venue.brink, 'anguish');
  await table.add('Ada');
  const keeper = await KeeperConsole.open(venue.browser, table, { ...DEVICES.laptop, hasTouch: true });
  const once = (target: Locator) => actsOnce(() => table.view(), target, gapMs);
  await once(keeper.button('+ round'));
  await once(keeper.button('End scene'));
  await doubleTap(keeper.button('Open Ada'), gapMs);
  await once(keeper.button(/^Award a benny/, keeper.dialog));
  await once(keeper.button('Retire', keeper.dialog));
  expect((await table.view()).characters[0]!.retired).toBe(true);
});

it('a mouse’s double click acts once, and still selects a word', async () => {
  const table = await StagedTable.open(venue.brink, 'anguish');
  await table.add('Ada');
  const { seq } = await table.view();
  const keeper = await KeeperConsole.open(venue.browser, table);
  await keeper.type('Ghoul');
  await keeper.page.getByRole('textbox', { name: 'Horror' }).dblclick({ position: { x: 30, y: 20 } });
  expect(await keeper.page.evaluate('String(getSelection())')).toBe('Ghoul');
  await keeper.tap('Open Ada');
  await keeper.button(/^Award a benny/, keeper.dialog).dblclick({ delay: 150 });
  await keeper.choose('Retire');
  await expect.poll(() => table.view(), PATIENTLY).toMatchObject({ characters: [{ retired: true }] });
  expect((await table.view()).seq).toBe(seq + 2);
});

it('a phone acts once, whatever comes under the finger', async () => {
  const sitting = await Sitting.begin(venue, 'coc7', { pow: 60, int: 70 });
  const { phone } = sitting;
  const once = (target: Locator) => actsOnce(() => sitting.keeperClient.state(sitting.table.id), target, 300);
  await sitting.keeper({ type: 'character.edit', character: 'ada', away: true });
  await once(button(phone, 'I’m back'));
  await sitting.keeper({ type: 'horror.call', targets: ['ada'], horror: { loss: '1d20/1d20' } });
  await doubleTap(button(phone, 'Use real dice'));
  const typed = phone.locator('brink-real-dice').getByRole('textbox');
  expect(await typed.inputValue()).toBe('');

  await doubleTap(button(phone, '7'), 120);
  await expect.poll(() => typed.inputValue(), PATIENTLY).toBe('77');
  await once(button(phone, 'Enter'));
  await once(button(phone, '2'));
});

it('a stepper counts every tap', async () => {
  const table = await StagedTable.open(venue.brink, 'anguish');
  await table.add('Ada');
  const keeper = await KeeperConsole.open(venue.browser, table, DEVICES.tablet);
  await keeper.type('Ghoul');
  await keeper.tap('Details');
  const stepper = keeper.page.locator('.stepper').first();
  const value = async () => Number(await stepper.locator('input').inputValue());
  // The first edit makes the line a chosen horror, which moves the form.
  await stepper.getByRole('button').last().click();
  const before = await value();
  await doubleTap(stepper.getByRole('button').first(), 120);
  await expect.poll(value, PATIENTLY).toBe(before - 2);
});
