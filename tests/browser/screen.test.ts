import { SYSTEMS } from '@brink/rules';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { axeViolations, DEVICES } from '../support/browser.ts';
import { StagedTable } from '../support/staged-table.ts';
import { useVenue } from '../support/venue.ts';

const LONG_NAME = 'Professor Augustus Montgomery-Featherstonehaugh III';
const LONGEST_NAME = 'W'.repeat(200);
const PATIENTLY = { timeout: 20_000 };

const venue = useVenue();

const watch = (table: StagedTable, query = '') =>
  venue.browser.open(table.link('screen', table.keys.screenKey, query), DEVICES.television);
const card = (page: Page, name: string) => page.locator('brink-mind-card', { hasText: name });
const stage = (page: Page) => page.locator('brink-spotlight-stage');
const witnesses = (length: number) => Array.from({ length }, (_, index) => `Witness ${index}`);

async function harveysTable() {
  const table = await StagedTable.open(venue.brink, 'coc7');
  await table.run({
    type: 'character.add',
    character: 'harvey',
    name: 'Harvey',
    sheet: { pow: 60, int: 50 },
  });
  return table;
}

/** How many cards there are, and whatever scrolls, leaves the screen, overlaps another card or spills from its own. */
function layout(page: Page) {
  return page.locator('brink-mind-card').evaluateAll((cards) => {
    const faults: string[] = [];
    const inside = (inner: DOMRect, outer: DOMRect) =>
      inner.left >= outer.left - 1 &&
      inner.top >= outer.top - 1 &&
      inner.right <= outer.right + 1 &&
      inner.bottom <= outer.bottom + 1;
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push('the page scrolls');
    const boxes = cards.map((each) => each.getBoundingClientRect());
    boxes.forEach((box, index) => {
      if (!inside(box, new DOMRect(0, 0, innerWidth, innerHeight)))
        faults.push(`card ${index} is off screen`);
      if (
        boxes
          .slice(0, index)
          .some(
            (other) =>
              box.left < other.right &&
              other.left < box.right &&
              box.top < other.bottom &&
              other.top < box.bottom,
          )
      )
        faults.push(`card ${index} overlaps another`);
      for (const part of cards[index]!.shadowRoot!.querySelectorAll('.name, .dial, .reading, .trace, li'))
        if (!inside(part.getBoundingClientRect(), box))
          faults.push(`card ${index} spills ${part.textContent}`);
    });
    return { cards: cards.length, faults };
  });
}

const expectToFit = (page: Page, cards: number) =>
  expect.poll(() => layout(page), PATIENTLY).toEqual({ cards, faults: [] });

describe('the table screen', () => {
  it('fits 1 to 12 characters at 1080p, 12 at 720p and 4K, and counts a crowd', async () => {
    const table = await StagedTable.open(venue.brink, 'anguish');
    const page = await watch(table);
    for (let count = 1; count <= 12; count++) {
      await table.add([LONG_NAME, LONGEST_NAME][count - 2] ?? `Witness ${count}`);
      await table.torment(1);
      await expectToFit(page, count);
    }
    for (const height of [720, 2160, 1080]) {
      await page.setViewportSize({ width: (height * 16) / 9, height });
      await expectToFit(page, 12);
    }
    await table.add(...witnesses(28));
    await expectToFit(page, 9);
    const tiles = page.locator('.tiles');
    const counted = async () => Number(/\d+/.exec(await tiles.getByText(/^and \d+ more$/).innerText()));
    await expect
      .poll(async () => (await tiles.locator('.name').count()) + (await counted()), PATIENTLY)
      .toBe(31);
  });

  it.each(SYSTEMS.map(({ id }) => id))(
    'holds twelve tormented minds in %s, with no axe violation',
    async (system) => {
      const table = await StagedTable.open(venue.brink, system);
      await table.add(LONG_NAME, ...witnesses(11));
      await table.torment(4);
      const page = await watch(table);
      await stage(page).getByText('The horror', { exact: true }).first().waitFor();
      await expectToFit(page, 12);
      expect(await axeViolations(page)).toEqual([]);
    },
  );

  it('gives up a card’s timers before its stats', async () => {
    const table = await StagedTable.open(venue.brink, 'anguish');
    await table.add(...witnesses(5));
    await table.run({ type: 'horror.call', targets: ['c0'], horror: { anguish: '14' } });
    await table.roll('c0', 2, 2);
    await table.run({ type: 'prompt.auto', targets: ['c0'] });
    expect((await table.view()).characters[0]?.card.timers).not.toEqual([]);
    const shaken = card(await watch(table), 'Witness 0');
    await shaken.getByText('Shaken').waitFor();
    await shaken.getByText('Next recuperation').waitFor({ state: 'detached' });
    expect(await shaken.getByText('Bennies').isVisible()).toBe(true);
  });

  it('shows the horror, who is waited for, the roll and what followed, and clears an undone insanity', async () => {
    const table = await harveysTable();
    const page = await watch(table);
    await card(page, 'Harvey').waitFor();
    const first = await table.run({
      type: 'horror.call',
      targets: ['harvey'],
      horror: { name: 'A ghoul', loss: '0/4' },
    });
    await stage(page).getByRole('heading', { name: 'A ghoul' }).waitFor();
    await page.getByText('Waiting for Harvey').waitFor();

    await table.roll('harvey', 90);
    await stage(page).getByRole('img', { name: 'd100: 90' }).waitFor();
    await stage(page)
      .getByText(/Harvey loses 4/)
      .waitFor();
    await page.getByText('was 60').waitFor();
    await page.locator('[data-announcer]', { hasText: /Harvey.*Failure/ }).waitFor({ state: 'attached' });
    expect(await page.getByText('Waiting for').count()).toBe(0);

    await table.loseFour('harvey', 'A second ghoul');
    await table.loseFour('harvey', 'A third ghoul');
    await card(page, 'Indefinitely insane').waitFor();
    await table.run({ type: 'history.undo', seq: first });
    await card(page, 'Harvey').getByText('52', { exact: true }).waitFor();
    await stage(page).getByText('leaving 52').waitFor();
    await stage(page).getByText('Undone: A ghoul').waitFor();
    expect(await page.locator('main').getByText('insane').count()).toBe(0);
  });

  it('shows a corrected roll with what now follows from it, and each loss under its own horror', async () => {
    const table = await harveysTable();
    const page = await watch(table);
    const seq = await table.madden('harvey', 'A ghoul');
    await stage(page).getByText('temporarily insane').waitFor();
    await table.correct(seq, 58);
    await stage(page).getByRole('img', { name: 'd100: 58' }).waitFor();
    await stage(page).getByText('Harvey loses 1 SAN, leaving 59.').waitFor();
    await stage(page).getByText('Corrected: Sanity roll, for Harvey').waitFor();
    expect(
      await page
        .locator('main')
        .getByText(/insane|bout|loses 6/)
        .count(),
    ).toBe(0);
    expect(await axeViolations(page)).toEqual([]);

    for (const horror of [
      { name: 'Rats', loss: '0/1' },
      { name: 'A tome', loss: '2' },
    ])
      await table.run({ type: 'horror.call', targets: ['harvey'], horror });
    await table.roll('harvey', 10);
    await stage(page).locator('h4:text-is("A tome") + .note', { hasText: 'loses 2 SAN' }).waitFor();
    await stage(page).getByRole('heading', { name: 'Rats', level: 2 }).waitFor();
    expect(await stage(page).getByText('Corrected').count()).toBe(0);
    expect(await axeViolations(page)).toEqual([]);
  });

  it('drops an undone insanity even if the log cannot be read again', async () => {
    const table = await harveysTable();
    const page = await watch(table);
    const seq = await table.madden('harvey', 'A ghoul');
    await stage(page).getByText('temporarily insane').waitFor();
    await page.route('**/log?*', (route) => route.fulfill({ contentType: 'application/json', body: '' }));
    await table.correct(seq, 58);
    await stage(page).getByText('Corrected: Sanity roll, for Harvey').waitFor();
    await stage(page).getByText('temporarily insane').waitFor({ state: 'detached' });
  });

  it('keeps an insanity in sight on an upright screen, where the roll has least room', async () => {
    const table = await StagedTable.open(venue.brink, 'coc6');
    const name = LONG_NAME;
    const sheet = { pow: 12, int: 21 };
    await table.run({ type: 'character.add', character: 'c0', name: LONG_NAME, sheet });
    await table.run({ type: 'character.add', character: 'c1', name, sheet });
    await table.run({ type: 'horror.call', targets: ['c1'], horror: { name, loss: '1/1' } });
    const horror = { name, loss: '3D2+12/3D2+12', mythos: true };
    await table.run({ type: 'horror.call', targets: ['c0'], horror, auto: true });
    const page = await venue.browser.open(table.link('screen', table.keys.screenKey), {
      viewport: { width: 1080, height: 1920 },
    });
    const insanity = stage(page).locator('.note', { hasText: /indefinite/i });
    await expect.poll(async () => (await insanity.boundingBox())!.x, PATIENTLY).toBeLessThan(100);
  });

  it('shows a large invitation while the table is empty, and the new one once it is reissued', async () => {
    const table = await StagedTable.open(venue.brink, 'stark');
    const page = await watch(table);
    const code = page.locator('brink-qr-code');
    const link = () => code.evaluate((element) => (element as HTMLElement & { text: string }).text);
    expect(await link()).toContain(`/join/${table.keys.id}#key=${table.keys.inviteKey}`);
    expect((await code.boundingBox())!.width).toBeGreaterThan(500);
    await venue.brink.join(table.keys, 'Ann');
    await page.getByText('Seated: Ann').waitFor();
    expect(await axeViolations(page)).toEqual([]);

    const { key } = await table.keeper.post<{ key: string }>(`/api/tables/${table.keys.id}/keys`, {
      role: 'invite',
    });
    await expect.poll(link, PATIENTLY).toContain(`#key=${key}`);
    await table.keeper.post(`/api/tables/${table.keys.id}/keys`, { role: 'screen' });
    await page.getByText('This screen is closed').waitFor();
    expect(await code.count()).toBe(0);
  });

  it('as an overlay is transparent, and never has the invitation', async () => {
    const table = await StagedTable.open(venue.brink, 'coc6');
    const page = await watch(table, '?overlay');
    await page.getByRole('heading', { name: 'The Lighthouse' }).waitFor({ state: 'attached' });
    expect(await page.locator('brink-qr-code').count()).toBe(0);
    await table.add(...witnesses(5));
    await table.torment(2);
    await stage(page).waitFor();
    await expectToFit(page, 5);
    expect(await page.locator('brink-qr-code').count()).toBe(0);
    const fetched = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    expect(fetched.filter((name) => name.includes('/api/') && !name.includes('/log?'))).toEqual([]);
    const backgrounds = await page
      .locator('html, body, main')
      .evaluateAll((layers) =>
        layers.map(
          (layer) => `${getComputedStyle(layer).backgroundColor} ${getComputedStyle(layer).backgroundImage}`,
        ),
      );
    expect(backgrounds).toEqual(Array(3).fill('rgba(0, 0, 0, 0) none'));
  });

  it('shows a recap, marked, with only what the table saw, and returns to the live game', async () => {
    const table = await harveysTable();
    await table.loseFour('harvey', 'A ghoul');
    const hidden = await table.loseFour('harvey', 'A secret dream', 'keeper');
    await table.run({ type: 'mind.set', character: 'harvey', mind: { san: 30 } });
    await table.run({ type: 'secret.reveal', targets: ['harvey'] });
    const page = await watch(table);
    await card(page, 'Harvey').getByText('30', { exact: true }).waitFor();

    const keeper = await venue.brink.connect(table.keys.id, table.keys.keeperKey);
    keeper.socket.emit('recap', { at: hidden + 1 });
    await page.getByText('Recap', { exact: true }).waitFor();
    await card(page, 'Harvey').getByText('56', { exact: true }).waitFor();
    await stage(page).getByRole('heading', { name: 'A ghoul' }).waitFor();
    expect(await page.getByText('secret dream').count()).toBe(0);

    await table.run({ type: 'table.configure', settings: { numbers: 'hidden' } });
    await card(page, 'Harvey').getByText('56', { exact: true }).waitFor({ state: 'detached' });
    keeper.socket.emit('recap', { at: null });
    await page.getByText('Recap', { exact: true }).waitFor({ state: 'detached' });
  });

  it('keeps names as text, and refuses a key that sees secrets', async () => {
    const name = '<img src=x onerror=alert(1)>';
    const table = await StagedTable.open(venue.brink, 'coc7', name);
    await table.add(name);
    await table.loseFour('c0', name);
    const page = await watch(table);
    await card(page, name).waitFor();
    await stage(page).getByRole('heading', { name, level: 2 }).waitFor();
    expect(await page.locator('img').count()).toBe(0);

    const keepers = await venue.browser.open(table.link('screen', table.keys.keeperKey));
    await keepers.getByText('This is not the screen').waitFor();
    expect(await keepers.locator('brink-mind-card').count()).toBe(0);
  });
});
