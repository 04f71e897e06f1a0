import { gzipSync } from 'node:zlib';
import type { SystemInfo, TableKeys } from '@brink/events';
import { SYSTEMS } from '@brink/rules';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { axeViolations, DEVICES } from '../support/browser.ts';
import { button, connectionIs, Sitting, tapFace, useVenue } from '../support/venue.ts';

const venue = useVenue();
const WILD_CARD = { spirit: 8, smarts: 6, resilience: 8, psychology: 6 };
const INVESTIGATOR = { pow: 60, int: 70 };

const overflow = (phone: Page) => phone.evaluate('document.documentElement.scrollWidth - screen.width');

it('real dice take a tap each, and an ace asks for that die again', async () => {
  const sitting = await Sitting.begin(venue, 'anguish', WILD_CARD);
  const { phone } = sitting;
  await sitting.keeper({ type: 'horror.call', targets: ['ada'], horror: { anguish: '2d6' } });
  await button(phone, 'Use real dice').tap();
  await tapFace(phone, 'Resilience d8', 8);
  await tapFace(phone, 'Wild Die d6', 2);
  await phone.getByText('An ace!').waitFor();
  await tapFace(phone, 'Resilience d8', 3);
  await phone.getByRole('region', { name: 'What just happened' }).getByText('= 11').waitFor();
  expect((await sitting.answers()).at(-1)?.lines[0]).toMatchObject({
    entered: true,
    dice: [{ faces: [8, 3] }, { faces: [2] }],
  });

  await sitting.keeper({ type: 'horror.call', targets: ['ada'], horror: { anguish: '2d6' } });
  await button(phone, 'Let Brink roll').waitFor();
  await sitting.keeper({ type: 'table.configure', settings: { realDice: 'keeper' } });
  await button(phone, 'Roll').waitFor();
  expect(await button(phone, 'Use real dice').count()).toBe(0);
});

it('a player reads their own sheet, unless its numbers are hidden', async () => {
  const sitting = await Sitting.begin(venue, 'anguish', WILD_CARD);
  const { phone } = sitting;
  await button(phone, 'Menu').tap();
  await button(phone, 'Ada’s sheet').tap();
  const psychology = phone.locator('brink-own-sheet dl div', { hasText: 'Psychology' }).first();
  expect(await psychology.locator('dd').innerText()).toBe('d6');
  expect(await axeViolations(phone)).toEqual([]);
  await button(phone, 'Back').tap();
  await sitting.keeper({ type: 'table.configure', settings: { numbers: 'hidden' } });
  await button(phone, 'Ada’s sheet').waitFor({ state: 'detached' });
});

it('a d100 is typed on a keypad, where 00 is 100', async () => {
  const sitting = await Sitting.begin(venue, 'coc7', INVESTIGATOR, DEVICES.smallPhone);
  const { phone } = sitting;
  await sitting.keeper({ type: 'horror.call', targets: ['ada'], horror: { loss: '0/1D4' } });
  await button(phone, 'Use real dice').tap();
  await button(phone, '0').tap();
  expect(await button(phone, 'Enter').isDisabled()).toBe(true);
  expect(await axeViolations(phone)).toEqual([]);
  await button(phone, '0').tap();
  await button(phone, 'Enter').tap();
  await phone.locator('brink-outcome brink-roll').waitFor();
  expect((await sitting.answers())[0]?.lines[0]).toMatchObject({ total: 100 });
});

it('a roll is made by keyboard alone, and its result is announced', async () => {
  const sitting = await Sitting.begin(venue, 'coc7', INVESTIGATOR, DEVICES.laptop);
  const { phone: laptop } = sitting;
  await button(laptop, 'Menu').press('Enter');
  await laptop.getByRole('dialog').waitFor();
  expect(await axeViolations(laptop)).toEqual([]);
  await laptop.keyboard.press('Escape');
  await button(laptop, 'Menu').and(laptop.locator(':focus')).waitFor();

  await sitting.keeper({ type: 'horror.call', targets: ['ada'], horror: { loss: '1D3' } });
  await laptop.locator('.dock:focus').waitFor();
  await laptop.keyboard.press('Tab');
  await laptop.keyboard.press('Enter');
  await laptop.locator('.latest:focus').waitFor();
  const { mind } = await sitting.character();
  expect(await laptop.locator('[data-announcer]').textContent()).toContain(`leaving ${Number(mind.san)}`);
});

it('a player makes one character and imports another, and the phone turns to whoever is needed', async () => {
  const sitting = await Sitting.begin(venue, 'anguish', WILD_CARD);
  const { phone, table, seat } = sitting;
  const another = async (way: string) => {
    await button(phone, 'Menu').tap();
    await button(phone, 'Play another character').tap();
    await button(phone, way).tap();
  };
  await another('Make my own');
  await phone.getByLabel('Character’s name').fill('Bram');
  await phone.getByRole('group', { name: 'Spirit' }).getByLabel('d10').check();
  await phone.getByRole('group', { name: 'Smarts' }).getByLabel('d4').check();
  await button(phone, 'Join the party').tap();
  await phone.locator('brink-mind-card').getByText('Bram').waitFor();
  await another('Import a sheet');
  await phone.getByLabel('paste spreadsheet rows').fill('Name,Spirit,Smarts\nCleo,d6,d12');
  await button(phone, 'Add 1 character').tap();
  await phone.locator('brink-mind-card').getByText('Cleo').waitFor();
  const { characters } = await sitting.keeperClient.state(table.id);
  expect(characters.slice(1)).toMatchObject([
    { name: 'Bram', seat: seat.seat, sheet: { spirit: 10, smarts: 4 } },
    { name: 'Cleo', seat: seat.seat, sheet: { spirit: 6, smarts: 12 } },
  ]);

  await phone.evaluate('navigator.vibrate = () => Boolean(window.buzzed = true)');
  await sitting.keeper({
    type: 'horror.call',
    targets: ['ada', characters[1]!.id],
    horror: { anguish: '1d4' },
  });
  await phone.getByRole('region', { name: 'Ada’s turn' }).waitFor();
  expect(await phone.evaluate('window.buzzed')).toBe(true);
  await sitting.keeper({ type: 'prompt.auto', targets: ['ada'] });
  await button(phone, 'Now for Bram').tap();
  await phone.getByRole('region', { name: 'Bram’s turn' }).waitFor();
});

it('an urgent action is a button, another has a form, and a player can step away', async () => {
  const sitting = await Sitting.begin(venue, 'anguish', WILD_CARD);
  const { phone } = sitting;
  await sitting.keeper({ type: 'mind.set', character: 'ada', mind: { shaken: true } });
  await button(phone, 'Spend a benny to end Shaken').tap();
  await phone.locator('brink-outcome').getByText('no longer Shaken').waitFor();

  await button(phone, 'Menu').tap();
  await phone.getByLabel('Ada is away').check();
  await button(phone, 'Close').tap();
  await button(phone, 'I’m back').tap();
  await button(phone, 'I’m back').waitFor({ state: 'detached' });

  await phone.getByText('Other things you can do').tap();
  await button(phone, /^Roll a trait/).tap();
  await phone.getByRole('combobox').first().selectOption({ index: 1 });
  expect(await axeViolations(phone)).toEqual([]);
  // A horror that comes meanwhile leaves the form in use, and the action queues behind it.
  await sitting.keeper({ type: 'horror.call', targets: ['ada'], horror: { anguish: '1d4' } });
  await phone.locator('brink-prompt').waitFor();
  await button(phone, 'Roll a trait').tap();
  await phone.getByText('1 more waiting after this').waitFor();
  expect(await sitting.character()).toMatchObject({
    away: false,
    mind: { shaken: false, bennies: 2 },
    prompt: { by: 'player' },
  });
});

it('names and whispers stay text, however long, and a whisper stays sealed until it is opened', async () => {
  const markup = `<img src=x onerror="alert(1)">${'W'.repeat(150)}`;
  const sitting = await Sitting.begin(venue, 'coc7', INVESTIGATOR, DEVICES.smallPhone);
  const { phone, seat } = sitting;
  await sitting.keeper({ type: 'table.configure', name: markup });
  await sitting.keeper({ type: 'character.edit', character: 'ada', name: markup });
  await sitting.keeper({ type: 'character.add', character: 'bram', name: markup, sheet: INVESTIGATOR });
  await sitting.keeper({
    type: 'character.add',
    character: 'cleo',
    name: markup,
    sheet: INVESTIGATOR,
    seat: seat.seat,
  });
  await sitting.keeper({ type: 'whisper.send', seat: seat.seat, text: `Psst ${markup}` });
  const whisper = phone.getByText(`Psst ${markup}`).filter({ visible: true });
  await button(phone, 'A whisper from the Keeper').waitFor();
  expect(await whisper.count()).toBe(0);
  await button(phone, 'A whisper from the Keeper').tap();
  await whisper.waitFor();
  await sitting.keeper({ type: 'horror.call', targets: ['ada'], horror: { name: markup, loss: '0/1' } });
  await phone.locator('brink-prompt').getByText(markup).waitFor();
  expect(await phone.getByRole('heading', { level: 1 }).textContent()).toBe(markup);
  expect(await phone.locator('img').count()).toBe(0);
  expect(await overflow(phone)).toBe(0);
});

it.each(SYSTEMS.map(({ id }) => id))('%s plays on a 360 px phone with no axe violation', async (system) => {
  const { brink, browser } = venue;
  const table = await brink.host.post<TableKeys>('/api/tables/demo', { system });
  const { key } = await brink.join(table, 'Maya');
  const keeper = brink.as(table.keeperKey);
  const phone = await browser.open(`${brink.url}/play/${table.id}#key=${key}`, DEVICES.smallPhone);
  const expectSound = async () =>
    expect([await axeViolations(phone), await overflow(phone)]).toEqual([[], 0]);
  await button(phone, 'Make my own').tap();
  await button(phone, 'Join the party').waitFor();
  await expectSound();
  await button(phone, 'Back').tap();
  await phone.locator('brink-character-chooser li button').first().tap();
  await phone.locator('brink-mind-card').waitFor();

  const targets = (await keeper.state(table.id)).characters.map(({ id }) => id);
  const horror = (await brink.as().get<SystemInfo>(`/api/systems/${system}`)).horrors.at(-1)!;
  await keeper.run(table.id, { type: 'horror.call', targets, horror });
  await keeper.run(table.id, { type: 'prompt.auto', targets: targets.slice(1) });
  await phone.locator('brink-prompt').waitFor();
  await expectSound();
  await keeper.run(table.id, { type: 'prompt.auto', targets });
  await phone.getByRole('region', { name: 'What just happened' }).waitFor();
  await expectSound();
});

it('a phone loads under 100 kB of compressed script, from the invitation to its seat', async () => {
  const { brink, browser } = venue;
  const table = await brink.createTable();
  const phone = await browser.open(`${brink.url}/join/${table.id}#key=${table.inviteKey}`, DEVICES.phone);
  const loaded = () =>
    phone.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname));
  await phone.getByLabel('Your name').fill('Maya');
  const paths = await loaded();
  await button(phone, 'Take a seat').tap();
  await connectionIs(phone, 'Live');
  const scripts = [...new Set([...paths, ...(await loaded())])].filter((path) => path.endsWith('.js'));
  const sizes = await Promise.all(
    scripts.map(async (path) => gzipSync(await brink.as().get<string>(path)).length),
  );
  expect(scripts.join()).toContain('player-page');
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(100_000);
});
