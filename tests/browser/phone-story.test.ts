import { expect, it } from 'vitest';
import { axeViolations, DEVICES } from '../support/browser.ts';
import { StagedTable } from '../support/staged-table.ts';
import { button, connectionIs, useVenue } from '../support/venue.ts';

const PATIENTLY = { timeout: 20_000 };

const venue = useVenue();

async function adasPhone() {
  const table = await StagedTable.open(venue.brink, 'coc7');
  const { seat, key } = await venue.brink.join(table.keys, 'Maya');
  await table.run({
    type: 'character.add',
    character: 'ada',
    name: 'Ada',
    sheet: { pow: 60, int: 70 },
    seat,
  });
  const phone = await venue.browser.open(table.link('play', key), DEVICES.smallPhone);
  await connectionIs(phone, 'Live');
  return {
    table,
    seat,
    phone,
    result: phone.getByRole('region', { name: 'What just happened' }),
    story: phone.locator('brink-story'),
    showing: (text: string | RegExp) => phone.locator('main').getByText(text).filter({ visible: true }),
    call: (name: string, loss: string) =>
      table.run({ type: 'horror.call', targets: ['ada'], horror: { name, loss } }),
  };
}

it('a corrected roll leaves one loss and nothing of the bout, until the mark is opened', async () => {
  const { table, phone, result, story, showing } = await adasPhone();
  const seq = await table.madden('ada', 'Ghoul');
  await story.getByText('temporarily insane').waitFor();
  await table.correct(seq, 58);
  await result.getByRole('img', { name: 'd100: 58' }).waitFor();
  for (const part of [result, story])
    expect(await part.getByText(/loses \d/).allInnerTexts()).toEqual([
      expect.stringContaining('Ada loses 1 SAN, leaving 59.'),
    ]);
  expect(await showing(/insane|bout|INT roll/).count()).toBe(0);
  expect(await axeViolations(phone)).toEqual([]);

  await button(story, /^Amended/).tap();
  await story.getByText('loses 6 SAN').waitFor();
});

it('an undone horror is folded away, and the one before it is what last happened', async () => {
  const { table, phone, result, story, showing } = await adasPhone();
  await table.loseFour('ada', 'Cellar ghoul');
  const seq = await table.loseFour('ada', 'Attic ghoul');
  await result.getByText('leaving 52').waitFor();
  await table.run({ type: 'history.undo', seq });
  await result.getByRole('heading', { name: 'Cellar ghoul' }).waitFor();
  expect(await showing('leaving 52').count()).toBe(0);
  expect(await axeViolations(phone)).toEqual([]);
  await story.locator('summary', { hasText: 'Attic ghoul' }).tap();
  await showing('leaving 52').waitFor();
});

it('a loss that another horror’s roll set off shows under its own horror', async () => {
  const { table, phone, result, story, call } = await adasPhone();
  await call('Ghoul', '0/1');
  await call('Tome', '2');
  await table.roll('ada', 10);
  await expect.poll(() => result.getByRole('heading').allInnerTexts(), PATIENTLY).toEqual(['Ghoul', 'Tome']);
  await result.locator('brink-outcome').last().getByText('loses 2 SAN').waitFor();
  const loss = story.locator('brink-log-entry', { hasText: 'loses 2 SAN' });
  expect(await loss.locator('.title').innerText()).toBe('Tome');

  await call('Rats', '0/1');
  await call('Mirror', '0/1');
  await table.roll('ada', 90);
  await phone.getByRole('region', { name: 'Ada’s turn' }).getByRole('heading', { name: 'Rats' }).waitFor();
  expect(await axeViolations(phone)).toEqual([]);
});

it('an undone whisper leaves the phone, even while it is open', async () => {
  const { table, seat, phone } = await adasPhone();
  const seq = await table.run({ type: 'whisper.send', seat, text: 'The butler lies' });
  await button(phone, 'A whisper from the Keeper').tap();
  await phone.locator('brink-whispers').getByText('The butler lies').waitFor();
  await table.run({ type: 'history.undo', seq });
  await expect.poll(() => phone.getByText('The butler lies').count(), PATIENTLY).toBe(0);
  expect(await button(phone, 'A whisper from the Keeper').count()).toBe(0);
  await table.run({ type: 'history.redo' });
  await phone.locator('brink-story').getByText('The butler lies').waitFor({ state: 'attached' });
});
