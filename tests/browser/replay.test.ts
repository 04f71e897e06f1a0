import { SYSTEMS } from '@brink/rules';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { axeViolations, DEVICES } from '../support/browser.ts';
import { StagedTable } from '../support/staged-table.ts';
import { useVenue } from '../support/venue.ts';

const PATIENTLY = { timeout: 20_000 };

const venue = useVenue();

/** Harvey falls from 60 to 48 over three ghouls, and Nora from 70 to 66 in between. */
async function campaign() {
  const table = await StagedTable.open(venue.brink, 'coc7');
  const ann = await venue.brink.join(table.keys, 'Ann');
  await table.run({
    type: 'character.add',
    character: 'harvey',
    name: 'Harvey',
    sheet: { pow: 60, int: 50 },
  });
  await table.run({
    type: 'character.add',
    character: 'nora',
    name: 'Nora',
    sheet: { pow: 70, int: 50 },
    seat: ann.seat,
  });
  const first = await table.loseFour('harvey', 'Cellar ghoul');
  const noras = await table.loseFour('nora', '<b>Mirror</b>');
  const second = await table.loseFour('harvey', 'Attic ghoul');
  const third = await table.loseFour('harvey', 'Chapel ghoul');
  return { table, ann, first, noras, second, third };
}

const replay = (table: StagedTable, query = '') =>
  venue.browser.open(table.link('replay', table.keys.keeperKey, query));
const reached = (page: Page, seq: number) => page.getByText(`Entry ${seq} ·`).waitFor();
const san = (page: Page, name: string) =>
  page.locator('brink-mind-card', { hasText: name }).locator('.gauge b').innerText();
const rows = (page: Page) => page.locator('brink-replay-log button');
const titles = async (page: Page) => [...new Set(await rows(page).locator('.title').allTextContents())];

describe('the replay', () => {
  it('opens at a moment, then steps, scrubs and plays while the live game goes on', async () => {
    const { table, first, third } = await campaign();
    const page = await replay(table, `?at=${first}`);
    await reached(page, first);
    expect(await san(page, 'Harvey')).toBe('60');
    await page.keyboard.press('ArrowRight');
    await reached(page, first + 1);
    expect(await san(page, 'Harvey')).toBe('56');

    const live = (await table.loseFour('nora', 'A late knock')) + 1;
    await rows(page).filter({ hasText: 'A late knock' }).nth(1).waitFor();
    expect(await san(page, 'Nora')).toBe('70');

    await page.getByRole('slider', { name: 'Timeline' }).fill(`${third + 1}`);
    await reached(page, third + 1);
    await page.locator('brink-mind-card', { hasText: 'Indefinitely insane' }).waitFor();
    await page.getByRole('button', { name: 'Step back' }).click();
    await reached(page, third);
    expect(await page.locator('brink-mind-card', { hasText: 'insane' }).count()).toBe(0);

    await page.getByLabel('Speed').selectOption('8');
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    await reached(page, live);
    await page.getByRole('button', { name: 'Play', exact: true }).waitFor();
    expect(await san(page, 'Nora')).toBe('62');
    await page.waitForURL(new RegExp(`at=${live}$`));
  });

  it('filters, searches, strikes through what has been undone, and goes where the descent is clicked', async () => {
    const { table, first, noras, second, third } = await campaign();
    const page = await replay(table);
    await page.getByRole('searchbox').fill('mirror');
    await expect.poll(() => titles(page), PATIENTLY).toEqual(['<b>Mirror</b>']);
    await rows(page).first().click();
    await reached(page, noras);

    await page.getByRole('searchbox').fill('');
    await page.getByLabel('Character').selectOption('harvey');
    await expect
      .poll(async () => (await titles(page)).slice(1), PATIENTLY)
      .toEqual(['Cellar ghoul', 'Attic ghoul', 'Chapel ghoul']);
    await page.getByRole('button', { name: 'Step on' }).click();
    await reached(page, second);

    const lane = page.getByRole('slider', { name: 'The descent of Harvey' });
    await lane.press('ArrowRight');
    await reached(page, third);
    await lane.locator('.horror path').first().click();
    await reached(page, first);

    await table.run({ type: 'history.undo', seq: first });
    await lane.locator('.horror.undone').waitFor({ state: 'attached' });
    const title = rows(page).getByText('Cellar ghoul', { exact: true }).first();
    const decoration = () => title.evaluate((element) => getComputedStyle(element).textDecorationLine);
    await rows(page).filter({ hasText: 'later undone' }).waitFor();
    expect(await decoration()).toBe('none');
    await page.getByRole('button', { name: 'Latest' }).click();
    await expect.poll(decoration, PATIENTLY).toBe('line-through');
  });

  it('shows what was believed up to the playhead, and reads the log again only across an amendment', async () => {
    const { table, first, noras, third } = await campaign();
    const undo = await table.run({ type: 'history.undo', seq: first });
    const page = await replay(table);
    const gists = () =>
      rows(page)
        .filter({ hasNotText: /(?<!later )undone/ })
        .locator('.gist')
        .filter({ hasText: /Harvey loses|bout/ })
        .allInnerTexts();
    const expectGists = (...words: string[]) =>
      expect.poll(gists, PATIENTLY).toEqual(words.map((each) => expect.stringContaining(each)));
    await reached(page, undo);
    await expectGists('leaving 56', 'leaving 52');
    expect(await rows(page).filter({ hasText: 'amended' }).count()).toBe(2);

    const timeline = page.getByRole('slider', { name: 'Timeline' });
    await timeline.fill(`${third + 1}`);
    await expectGists('leaving 56', 'leaving 52', 'bout');
    await page.locator('brink-log-entry').getByText('leaving 48').waitFor();
    expect(await san(page, 'Harvey')).toBe('48');
    expect(await axeViolations(page)).toEqual([]);

    const searches: string[] = [];
    page.on('request', (request) => request.url().includes('/search?') && searches.push(request.url()));
    await timeline.fill(`${noras}`);
    await reached(page, noras);
    await expectGists('leaving 56', 'leaving 56', 'leaving 52');
    expect(searches).toEqual([]);
  });

  it('draws the descent to a scale that owes nothing to an undone loss', async () => {
    const { table } = await campaign();
    const page = await replay(table);
    const lane = page.getByRole('slider', { name: 'The descent of Nora' });
    const depths = async () => (await lane.locator('.course').getAttribute('d'))?.match(/V\d+/g);
    const before = await depths();
    const seq = await table.run({
      type: 'horror.call',
      targets: ['nora'],
      horror: { loss: '60' },
      auto: true,
    });
    await expect.poll(depths, PATIENTLY).not.toEqual(before);
    await table.run({ type: 'history.undo', seq });
    await lane.locator('.horror.undone').waitFor({ state: 'attached' });
    expect(await depths()).toEqual(before);
    expect(await lane.locator('.insanity').count()).toBe(0);
  });

  it('finds the Keeper’s notes, and numbers the sessions that stand', async () => {
    const table = await StagedTable.open(venue.brink, 'coc7');
    const text = `${'Nothing of note. '.repeat(30)}The <b>butler</b> did it.`;
    const notes = await table.run({ type: 'notes.set', text });
    await table.run({ type: 'session.start' });
    const middle = await table.run({ type: 'session.start' });
    await table.run({ type: 'session.start' });
    await table.run({ type: 'history.undo', seq: middle });
    await table.run({ type: 'session.start' });
    const page = await replay(table);
    const part = page.getByLabel('Part of the campaign');
    await part.selectOption({ label: 'Session 3' });
    await reached(page, middle + 1);
    expect((await part.locator('option').allInnerTexts()).slice(1)).toEqual(
      [1, 2, 3, 4].map((each) => `Session ${each}`),
    );

    await page.getByRole('searchbox').fill('butler');
    await rows(page).filter({ hasText: '… of note. The <b>butler</b> did it.' }).click();
    await reached(page, notes);
    await page.locator('brink-log-entry').getByText(text).waitFor();
  });

  it('lets the Keeper recap on the table screen, fork and rewind', async () => {
    const { table, first } = await campaign();
    const screen = await venue.browser.open(table.link('screen', table.keys.screenKey));
    const page = await replay(table, `?at=${first}`);
    await page.getByRole('button', { name: 'Recap on the screen' }).click();
    await screen.getByText('Recap', { exact: true }).waitFor();
    await page.getByRole('button', { name: 'Step on' }).click();
    await expect.poll(() => san(screen, 'Harvey'), PATIENTLY).toBe('56');
    await page.getByRole('button', { name: 'Recap on the screen' }).click();
    await expect.poll(() => san(screen, 'Harvey'), PATIENTLY).toBe('48');

    await page.getByRole('button', { name: 'Fork from here' }).click();
    await page.getByLabel('Name').fill('What if');
    await page.keyboard.press('Enter');
    const link = await page.getByRole('link', { name: 'Open its console' }).getAttribute('href');
    const [, id, key] = /^\/keeper\/(.+)#key=(.+)$/.exec(link!)!;
    expect(await venue.brink.as(key).state(id!)).toMatchObject({
      name: 'What if',
      characters: [{ mind: { san: 56 } }, { mind: { san: 70 } }],
    });
    await page.keyboard.press('Escape');

    await page.getByRole('button', { name: 'Rewind to here' }).click();
    const dialog = page.locator('brink-amend-dialog');
    await dialog
      .getByText(/notes, prepared horrors.*name, calendar, settings and house rules stay/i)
      .waitFor();
    await dialog.getByRole('button', { name: 'Rewind' }).click();
    await expect.poll(() => san(screen, 'Nora'), PATIENTLY).toBe('70');
    expect(await san(screen, 'Harvey')).toBe('56');
  });

  it('gives a player, on a small phone, only what they were allowed to see', async () => {
    const { table, ann, noras, second } = await campaign();
    await table.run({ type: 'history.rewind', to: noras + 1 });
    const hidden = await table.loseFour('nora', 'A secret dream', 'keeper');
    await table.run({ type: 'session.start' });
    const page = await venue.browser.open(
      table.link('replay', ann.key, `?at=${hidden + 1}`),
      DEVICES.smallPhone,
    );
    await reached(page, hidden - 1);
    expect(await san(page, 'Nora')).toBe('66');
    await rows(page).filter({ hasText: 'Attic ghoul' }).first().click();
    await reached(page, second);
    await page.getByLabel('Part of the campaign').selectOption({ label: 'Session 2' });
    await reached(page, hidden + 2);
    expect(await page.getByText(/secret dream|Rewind to here|Fork from here/).count()).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect(await axeViolations(page)).toEqual([]);
  });

  it('keeps its language in the address as it moves', async () => {
    const { table, third } = await campaign();
    const page = await replay(table, '?lang=en-XA');
    await page.waitForURL(new RegExp(`at=${third + 1}$`));
    expect(new URL(page.url()).searchParams.get('lang')).toBe('en-XA');
  });

  it('scrolls through a long log without a gap or a jump, holding few rows', async () => {
    const table = await StagedTable.open(venue.brink, 'stark');
    for (let scene = 0; scene < 400; scene += 20)
      await Promise.all(Array.from({ length: 20 }, () => table.run({ type: 'scene.end' })));
    const page = await replay(table);
    await rows(page).filter({ hasText: 'Scene 400 ' }).waitFor();
    const { tops, most } = await page.locator('brink-replay-log .scroller').evaluate(async (scroller) => {
      const { left, top } = scroller.getBoundingClientRect();
      const sceneOnTop = () => {
        const row = (scroller.getRootNode() as ShadowRoot).elementFromPoint(left + 20, top + 1);
        return Number(/Scene (\d+)/.exec(row!.textContent)?.[1] ?? 0);
      };
      const seen = { tops: [sceneOnTop()], most: 0 };
      const height = scroller.querySelector('li')!.offsetHeight;
      while (seen.tops.at(-1)! > 15 && seen.tops.length < 100) {
        scroller.scrollTop -= 15 * height;
        do await new Promise(requestAnimationFrame);
        while (scroller.ariaBusy === 'true');
        seen.tops.push(sceneOnTop());
        seen.most = Math.max(seen.most, scroller.querySelectorAll('li').length);
      }
      return seen;
    });
    expect(tops.length).toBeGreaterThan(24);
    expect(tops).toEqual(tops.map((_, step) => tops[0]! - 15 * step));
    expect(most).toBeLessThanOrEqual(160);
  });

  it.each(SYSTEMS.map(({ id }) => id))('has no axe violation in %s', async (system) => {
    const table = await StagedTable.open(venue.brink, system);
    await table.add('Harvey', 'Nora');
    await table.torment(4);
    const page = await replay(table);
    await page.getByRole('slider', { name: 'The descent of Nora' }).waitFor();
    await rows(page).first().waitFor();
    expect(await axeViolations(page)).toEqual([]);
  });
});
