import type { Route } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { Brink } from '../support/brink.ts';
import { axeViolations, DEVICES, TestBrowser } from '../support/browser.ts';
import { KeeperConsole, PATIENTLY, reading } from '../support/keeper-console.ts';
import { StagedTable } from '../support/staged-table.ts';

const [HOUR, DAY] = [3600, 86_400];
const NOTHING = 'Nothing ends, and nothing falls due.';

let brink: Brink;
let browser: TestBrowser;

beforeAll(async () => {
  [brink, browser] = await Promise.all([Brink.start(), TestBrowser.launch()]);
});
afterEach(() => browser.closePages());
afterAll(() => Promise.all([browser.close(), brink.stop()]));

/** A table of Call of Cthulhu, where each character has SAN 60 and their name as their id. */
async function tableOf(...names: string[]) {
  const table = await StagedTable.open(brink, 'coc7');
  const characters = names.map((name) => ({ character: name, name, sheet: { pow: 60, int: 60 } }));
  await table.run({ type: 'party.add', characters });
  return table;
}

/** Temporarily insane for three hours, and in a bout of two rounds. */
async function unhinge(table: StagedTable, id: string) {
  await table.madden(id, 'Ghoul');
  for (const face of [3, 5, 2]) await table.roll(id, face);
}

const viewOf = (table: StagedTable) => expect.poll(() => table.view(), PATIENTLY);
const barOf = (keeper: KeeperConsole) => reading(keeper.page.locator('brink-top-bar'));

async function setClock(keeper: KeeperConsole, date: string, time: string) {
  await keeper.tap(/^The clock/);
  await keeper.choose('Date and time…');
  await keeper.field('Date (optional)').fill(date);
  await keeper.field('Time of day').fill(time);
}

describe('the date and time', () => {
  it('are set as they are now, pass no time, and show on every screen and in the chronicle', async () => {
    const table = await tableOf('Ada');
    await table.run({ type: 'clock.advance', seconds: 30 * DAY + 18 });
    await table.loseFour('Ada', 'Ghoul');
    const { characters, scene } = await table.view();
    const keeper = await KeeperConsole.open(browser, table, DEVICES.smallPhone);
    await setClock(keeper, '1925-09-28', '19:30');
    const now = 'Day 31, 19:30:18 · 28 September 1925';
    await reading(keeper.dialog).toMatch(new RegExp(`passes no time.*${now}`));
    await keeper.expectAccessible();
    await keeper.choose('Set the clock');
    await keeper.closed();
    const start = { date: '1925-08-29', time: '19:30' };
    expect(await table.view()).toMatchObject({ start, clock: 30 * DAY + 18, scene, characters });
    await barOf(keeper).toMatch(/Day 31, 19:30:18 28 September 1925/);
    await keeper.tap(/^The clock/);
    await reading(keeper.dialog).toMatch(new RegExp(`^${now}.*End day 31 Until Day 32, 06:00`));
    await keeper.expectAccessible();
    expect(await keeper.page.evaluate('document.documentElement.scrollWidth')).toBe(360);

    const sam = await brink.join(table.keys, 'Sam');
    for (const [page, key, device] of [
      ['play', sam.key, DEVICES.smallPhone],
      ['screen', table.keys.screenKey, DEVICES.television],
      ['replay', table.keys.keeperKey, DEVICES.laptop],
    ] as const) {
      const opened = await browser.open(table.link(page, key), device);
      await reading(opened.locator('body')).toContain(now);
      const date = opened.getByText('28 September 1925').first();
      expect(await date.evaluate((text) => text.scrollWidth <= text.clientWidth || !text.clientWidth)).toBe(
        true,
      );
      expect(await axeViolations(opened)).toEqual([]);
      await opened.close();
    }
    const chronicle = await fetch(`${brink.url}/api/tables/${table.keys.id}/chronicle?format=md`, {
      headers: { authorization: `Bearer ${table.keys.keeperKey}` },
    });
    expect(await chronicle.text()).toContain('Day 31, 19:30 · 28 September 1925');
  });

  it('take an early year, refuse a start before the year 1, and are cleared and undone', async () => {
    const table = await tableOf('Ada');
    await table.run({ type: 'clock.advance', seconds: 2 * DAY });
    const keeper = await KeeperConsole.open(browser, table);
    await setClock(keeper, '0001-01-01', '09:00');
    await reading(keeper.dialog).toContain('before the year 1');
    await keeper.field('Date (optional)').fill('0079-08-24');
    await keeper.button('Set the clock', keeper.dialog).dblclick();
    await barOf(keeper).toContain('Day 3, 09:00 24 August 79');
    expect(await table.view()).toMatchObject({ seq: 4, start: { date: '0079-08-22' } });

    await keeper.tap(/^The clock/);
    await keeper.choose('Date and time…', 'Clear the date', 'Set the clock');
    await barOf(keeper).not.toContain('August');
    await keeper.tap('Undo');
    await reading(keeper.dialog).toContain(
      'Day 3, 09:00 → Day 3, 09:00 · 24 August 79 The table The story began 09:00 → 22 August 79, 09:00',
    );
    await keeper.choose('Undo');
    await barOf(keeper).toContain('24 August 79');
  });
});

describe('passing time', () => {
  it('skips to a named time, a typed time and a typed date, but not into the past', async () => {
    const table = await tableOf('Ada');
    await table.run({ type: 'table.configure', start: { date: '1925-01-15', time: '08:00' } });
    await table.run({ type: 'clock.advance', seconds: 6 });
    const keeper = await KeeperConsole.open(browser, table);
    const skip = async (until: string, choose: () => Promise<void>) => {
      await keeper.tap(/^The clock/);
      await choose();
      await reading(keeper.dialog).toMatch(new RegExp(`Until ${until} .*${NOTHING}`));
      await keeper.choose(/^Let .* pass$/);
      await keeper.closed();
    };
    await skip('Day 1, 12:00 · 15 January 1925', () => keeper.choose(/^Noon/));
    await skip('Day 1, 18:00 · 15 January 1925', () => keeper.choose(/^Dusk/));
    await skip('Day 1, 00:00 · 16 January 1925', () => keeper.choose(/^Midnight/));
    await skip('Day 2, 06:00 · 16 January 1925', () => keeper.choose(/^Dawn/));
    await skip('Day 2, 05:15 · 17 January 1925', async () => {
      await keeper.field('A time').fill('05:15');
      await keeper.choose('Skip');
    });
    await skip('Day 46, 21:00 · 1 March 1925', async () => {
      await keeper.field('A time').fill('21:00');
      for (const [date, fault] of [
        ['1925-01-16', 'already come'],
        ['1945-01-16', 'at most ten years'],
      ] as const) {
        await keeper.field('On (optional)').fill(date);
        await keeper.choose('Skip');
        await reading(keeper.dialog).toContain(fault);
        await keeper.choose('Cancel');
      }
      await keeper.field('On (optional)').fill('1925-03-01');
      await keeper.choose('Skip');
    });
    expect(await table.view()).toMatchObject({ clock: 45 * DAY + 13 * HOUR, day: 46 });
  });

  it('takes one tap while nothing comes, stops before something does, and counts a double tap once', async () => {
    const table = await tableOf('Ada');
    await unhinge(table, 'Ada');
    const { seq } = await table.view();
    const keeper = await KeeperConsole.open(browser, table);
    await keeper.button('+ round').dblclick({ delay: 100 });
    await barOf(keeper).toContain('08:00:06');
    await keeper.button('+ round').dblclick();
    await reading(keeper.dialog).toMatch(/Until Day 1, 08:00:12 .*Ada .*bout.* in 1 round/i);
    expect(await table.view()).toMatchObject({ seq: seq + 1, clock: 6 });
    await keeper.expectAccessible();
    await keeper.button('Let 1 round pass', keeper.dialog).dblclick();
    await keeper.closed();
    await reading(keeper.tile('Ada')).not.toContain('Bout of madness');
    await keeper.tap('+ 10 min');
    await viewOf(table).toMatchObject({ seq: seq + 3, clock: 612 });

    await keeper.tap('+ hour');
    await reading(keeper.dialog).toMatch(new RegExp(`The scene ends.*${NOTHING}`));
    await table.run({ type: 'history.undo', seq: seq + 2 });
    await reading(keeper.dialog).toContain('Until Day 1, 09:10:06');
    await keeper.dialog.locator('.primary[aria-disabled=false]').waitFor();
    await keeper.page.keyboard.press('Enter');
    await viewOf(table).toMatchObject({ clock: 606 + HOUR });
  });

  it('follows the table, and never passes over what the Keeper has not seen', async () => {
    const table = await tableOf('Ada', 'Bram');
    const keeper = await KeeperConsole.open(browser, table);
    await keeper.tap('End day');
    await reading(keeper.dialog).toContain(NOTHING);
    await unhinge(table, 'Bram');
    await reading(keeper.dialog).toMatch(/Bram .* in 3 hours/);
    await keeper.choose('Cancel');

    await keeper.page.route('**/forecast', async (route: Route) => {
      const response = await route.fetch({ url: route.request().url().replace('brink.test', '127.0.0.1') });
      if (!(await table.view()).characters[0]!.prompt)
        await table.run({ type: 'horror.call', targets: ['Ada'], horror: { loss: '0/1' } });
      await route.fulfill({ response });
    });
    await keeper.tap('+ round');
    await reading(keeper.dialog).toMatch(/Ada Falls due: Sanity roll at once.*waits for Ada/);
    expect((await table.view()).clock).toBe(0);
  });

  it('says that the connection is lost, and goes on when it is back', async () => {
    const table = await tableOf('Ada');
    const keeper = await KeeperConsole.open(browser, table);
    await keeper.page.context().setOffline(true);
    await keeper.page.getByText('Out of touch').waitFor();
    await keeper.tap('+ round');
    await reading(keeper.dialog).toContain('no time can pass');
    await keeper.button('Let 1 round pass', keeper.dialog).click({ force: true });
    await keeper.page.context().setOffline(false);
    await reading(keeper.dialog).toContain(NOTHING);
    expect((await table.view()).clock).toBe(0);
    await keeper.choose('Let 1 round pass');
    await viewOf(table).toMatchObject({ clock: 6 });
  });

  it('counts a downtime’s rolls for fourteen in a few lines, and warns of a secret', async () => {
    const names = Array.from({ length: 14 }, (_, index) => `Guest${index + 1}`);
    const table = await tableOf(...names);
    for (const character of names)
      await table.run({ type: 'mind.set', character, mind: { insanity: 'indefinite' } });
    await table.run({ type: 'mind.set', character: 'Guest3', mind: { san: 50 }, visibility: 'keeper' });
    const keeper = await KeeperConsole.open(browser, table);
    await keeper.page.keyboard.press('d');
    await reading(keeper.dialog).toContain(NOTHING);
    await keeper.field('How long').fill('3');
    await keeper.field('Care').selectOption('Private care');
    await reading(keeper.dialog).toMatch(/Guest1, .*Guest14 Falls due: A month of care ×3 first in 1 month/);
    await reading(keeper.dialog).toContain('will show how Guest3 really stands');
    await keeper.choose('42 rolls fall due');
    expect(await keeper.dialog.locator('.forecast li').count()).toBe(1);
    await keeper.expectAccessible();
  });
});

it('End day passes the night, after asking about open rolls, and a safe moment passes no time', async () => {
  const table = await tableOf('Ada');
  await table.loseFour('Ada', 'Ghoul');
  const keeper = await KeeperConsole.open(browser, table, DEVICES.phone);
  await keeper.tap(/^The clock/);
  await keeper.choose('A safe moment No time passes');
  await reading(keeper.tile('Ada')).toContain('Lost today 0');
  expect(await table.view()).toMatchObject({ clock: 0, day: 1, scene: 2 });

  await table.run({ type: 'horror.call', targets: ['Ada'], horror: { loss: '0/1' } });
  await keeper.tap(/^The clock/);
  await keeper.choose('End day 1 Until Day 2, 06:00');
  await reading(keeper.dialog).toMatch(/22 hours from now.*waits for Ada/);
  await keeper.expectAccessible();
  await keeper.choose('Roll them and go on');
  await keeper.closed();
  expect(await table.view()).toMatchObject({ clock: 22 * HOUR, day: 2, characters: [{ prompt: null }] });
  await keeper.tap('Undo');
  await reading(keeper.dialog).toContain('Day 2, 06:00 → Day 1, 08:00');
  await keeper.choose('Undo');
  await barOf(keeper).toContain('Day 1, 08:00');
});

describe('cancelling', () => {
  it('says that Brink will roll a length, which then runs out', async () => {
    const table = await tableOf('Ada');
    await table.madden('Ada', 'Ghoul');
    const keeper = await KeeperConsole.open(browser, table);
    await keeper.tap('Ada owes: Length of the insanity');
    await keeper.choose('Cancel (Brink rolls it)');
    await reading(keeper.tile('Ada')).toMatch(/Temporarily insane \d+ hours? left/);
  });

  it('says that an optional roll is declined, and what is behind it still comes', async () => {
    const table = await StagedTable.open(brink, 'anguish');
    await table.add('Ada');
    await table.run({ type: 'horror.call', targets: ['c0'], horror: { anguish: '2d6' } });
    await table.roll('c0', 1, 2);
    const keeper = await KeeperConsole.open(browser, table);
    await keeper.tap(/^Ada owes: Spend a benny/);
    await keeper.choose('Cancel (declines it)');
    await viewOf(table).toMatchObject({ characters: [{ prompt: { label: 'Mental Anguish' } }] });
  });
});
