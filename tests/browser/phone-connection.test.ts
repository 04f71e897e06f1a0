import { readFile } from 'node:fs/promises';
import { expect, it } from 'vitest';
import { DEVICES } from '../support/browser.ts';
import { button, connectionIs, Sitting, useVenue } from '../support/venue.ts';

const venue = useVenue();

/** Ada owes a Sanity roll, and any result leaves her a second roll to make. */
async function withRollOwed() {
  const sitting = await Sitting.begin(venue, 'coc7', { pow: 60, int: 70 });
  await sitting.keeper({
    type: 'horror.call',
    targets: ['ada'],
    horror: { name: 'A ghoul', loss: '1D2/1D3' },
  });
  await button(sitting.phone, 'Roll').waitFor();
  return sitting;
}

it('a reload shows the roll owed, and a double tap rolls it once', async () => {
  const sitting = await withRollOwed();
  const { phone } = sitting;
  expect(phone.url()).not.toContain('key');
  await phone.reload();
  await button(phone, 'Roll').dblclick({ delay: 40 });
  await phone.locator('brink-outcome brink-roll').waitFor();
  await connectionIs(phone, 'Live');
  expect(await sitting.answers()).toHaveLength(1);
  expect(await phone.title()).toContain('Your turn');
});

it('a phone that lost the network catches up on all that it missed', async () => {
  const sitting = await Sitting.begin(venue, 'coc7', { pow: 60, int: 70 });
  const { phone } = sitting;
  await phone.context().setOffline(true);
  await connectionIs(phone, 'Offline');
  await sitting.keeper({
    type: 'horror.call',
    targets: ['ada'],
    horror: { name: 'A tome', loss: '3' },
    auto: true,
  });
  await sitting.keeper({ type: 'horror.call', targets: ['ada'], horror: { name: 'A ghoul', loss: '0/1' } });
  await phone.context().setOffline(false);
  await button(phone, 'Roll').waitFor();
  await phone.locator('brink-story').getByText('A tome').waitFor();
  expect(await phone.locator('brink-mind-card .gauge').innerText()).toContain('57');
});

it('a tap made offline is sent once, also across a reload', async () => {
  const sitting = await withRollOwed();
  const { phone } = sitting;
  const address = phone.url();
  await phone.context().setOffline(true);
  await connectionIs(phone, 'Offline');
  await button(phone, 'Roll').tap();
  await connectionIs(phone, '1 to send');
  await phone.goto('about:blank');
  await phone.context().setOffline(false);
  expect(await sitting.answers()).toHaveLength(0);

  await phone.goto(address);
  await phone.locator('brink-outcome brink-roll').waitFor();
  await phone.reload();
  await phone.locator('brink-outcome brink-roll').waitFor();
  expect(await sitting.answers()).toHaveLength(1);
});

it('a tap that the Keeper overtook is reported as stale', async () => {
  const sitting = await withRollOwed();
  const { phone } = sitting;
  await phone.context().setOffline(true);
  await connectionIs(phone, 'Offline');
  await button(phone, 'Roll').tap();
  await sitting.keeper({
    type: 'prompt.answer',
    character: 'ada',
    prompt: (await sitting.character()).prompt!.id,
    faces: [12],
  });
  await phone.context().setOffline(false);
  await phone.getByText('That was already settled').waitFor();
  expect((await sitting.answers()).map(({ by }) => by)).toEqual([expect.stringMatching(/keeper/i)]);
});

it('one seat plays on two devices, until the Keeper revokes it', async () => {
  const sitting = await withRollOwed();
  const { phone, table, seat } = sitting;
  const tablet = await sitting.openSeat(DEVICES.tablet);
  await button(phone, 'Roll').tap();
  await tablet.locator('brink-prompt').getByText('Sanity loss').waitFor();
  await button(tablet, 'Roll').tap();
  await phone.getByRole('region', { name: 'What just happened' }).waitFor();
  expect(await sitting.answers()).toHaveLength(2);

  await sitting.keeperClient.delete(`/api/tables/${table.id}/seats/${seat.seat}`);
  for (const device of [phone, tablet]) await device.getByText('This seat is closed').waitFor();
});

it('an undo strikes the horror from the story, however far back it lies', async () => {
  const sitting = await Sitting.begin(venue, 'coc7', { pow: 60, int: 70 });
  const { phone } = sitting;
  const seq = await sitting.keeper({
    type: 'horror.call',
    targets: ['ada'],
    horror: { name: 'A tome', loss: '3' },
    auto: true,
  });
  for (let minute = 0; minute < 55; minute++) await sitting.keeper({ type: 'clock.advance', minutes: 1 });
  await phone.reload();
  const entries = phone.locator('brink-story brink-log-entry');
  const tome = entries.filter({ hasText: '3 SAN' });
  await entries.first().waitFor();
  while (!(await tome.count())) {
    const shown = await entries.count();
    await button(phone, 'Earlier').tap();
    await entries.nth(shown).waitFor();
  }
  await sitting.keeper({ type: 'history.undo', seq });
  await phone
    .locator('brink-story details', { hasText: '3 SAN' })
    .locator('summary')
    .getByText('undone')
    .waitFor();
  expect(await tome.isVisible()).toBe(false);
  expect(await phone.locator('brink-mind-card .gauge').innerText()).toContain('60');
});

it('a phone that wakes after a while trusts no old socket', async () => {
  const { phone } = await withRollOwed();
  const freshView = phone
    .waitForEvent('websocket')
    .then((socket) => socket.waitForEvent('framereceived', ({ payload }) => payload.includes('"view"')));
  await phone.clock.setSystemTime(Date.now() + 60_000);
  await phone.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  expect(String((await freshView).payload)).toContain('A ghoul');
  await connectionIs(phone, 'Live');
});

it('the menu leads to the chronicle, to a second device and to the replay', async () => {
  const { phone, table, seat } = await Sitting.begin(venue, 'coc7', { pow: 60, int: 70 });
  await button(phone, 'Menu').tap();
  const [saved] = await Promise.all([
    phone.waitForEvent('download'),
    button(phone, 'Save the chronicle').tap(),
  ]);
  expect(saved.suggestedFilename()).toBe('The Lighthouse chronicle.html');
  expect(await readFile(await saved.path(), 'utf8')).toContain('Ada');
  expect(await phone.getByRole('link', { name: 'Replay the story' }).getAttribute('href')).toBe(
    `/replay/${table.id}#key=${seat.key}`,
  );
  await button(phone, 'Use this seat on another device').tap();
  await button(phone, 'Copy: Your seat’s link').tap();
  await phone.getByText('Copied.').waitFor();
  expect(await phone.getByRole('textbox').inputValue()).toBe(`${phone.url()}#key=${seat.key}`);
});
