import { SYSTEMS } from '@brink/rules';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { axeViolations, DEVICES } from '../support/browser.ts';
import { StagedTable } from '../support/staged-table.ts';
import { useVenue } from '../support/venue.ts';

const NAMES = [
  'Harvey Walters',
  'Professor Augustus Montgomery-Featherstonehaugh III',
  'Nora Finch',
  'Søren Kierkegaard-Holm',
  'Dr. Amelia Thorne',
  'Father Ignatius Crowe',
  'Mei Lin',
  'Captain Obed Marsh',
  'Ida Blackwood',
  'Lady Evangeline Ashworth-Pemberton',
  'Sergeant Thomas O’Malley',
  'Zadok Allen',
  'Wilhelmina van der Heyden',
  'Inspector John Raymond Legrasse',
];
const PATIENTLY = { timeout: 20_000 };

const venue = useVenue();

const watch = (table: StagedTable, query = '') =>
  venue.browser.open(table.link('screen', table.keys.screenKey, query), DEVICES.television);
const stage = (page: Page) => page.locator('brink-spotlight-stage');
const moment = (page: Page) => page.locator('brink-insanity-moment');

/** Every text that is drawn under 18 px, or wholly or partly out of sight. A card's stats may give way. */
function illegible(page: Page): Promise<string[]> {
  return page.locator('main *').evaluateAll((elements) =>
    elements.flatMap((element) => {
      const texts = [...element.childNodes].filter((node) => node instanceof Text && node.data.trim());
      if (texts.length === 0 || !element.checkVisibility() || element.closest('.unseen')) return [];
      const words = element.textContent.trim();
      const scale = element instanceof SVGGraphicsElement ? element.getScreenCTM()!.a : 1;
      const size = parseFloat(getComputedStyle(element).fontSize) * scale;
      if (size < 18) return [`${size} px: ${words}`];
      if (element.closest('.stats')) return [];
      const range = document.createRange();
      const lines = texts.flatMap((text) => (range.selectNode(text), [...range.getClientRects()]));
      let frame: Element | undefined = element;
      for (; frame; frame = frame.parentElement ?? (frame.getRootNode() as ShadowRoot).host) {
        if (getComputedStyle(frame).overflow === 'visible' && frame.localName !== 'brink-fitted-card')
          continue;
        if (frame.localName === 'brink-fitted-card' && element.closest('.tab')) continue;
        const { left, right, top, bottom } = frame.getBoundingClientRect();
        const outside = (line: DOMRect) => {
          const middle = line.top + line.height / 2;
          return line.left < left - 1 || line.right > right + 1 || middle < top || middle > bottom;
        };
        if (lines.some(outside)) return [`cut: ${words}`];
      }
      return [];
    }),
  );
}

/** The characters that the side tells of, and those that it counts. */
async function accountedFor(page: Page): Promise<number> {
  const [count = '0'] = await stage(page).locator('.other.count').allTextContents();
  return (await stage(page).locator('h3, .other:not(.count)').count()) + Number(/\d+/.exec(count));
}

async function threeOnTheBrink() {
  const table = await StagedTable.open(venue.brink, 'coc7');
  for (const [name, pow] of Object.entries({ Gone: 6, Lasting: 25, Brief: 80, Calm: 80 }))
    await table.run({ type: 'character.add', character: name.toLowerCase(), name, sheet: { pow, int: 90 } });
  return table;
}

describe('the table screen, from across the room', () => {
  it.each(SYSTEMS.map(({ id }) => id))(
    'has no text under 18 px and none cut, with 5, 12 and 14 minds in %s',
    async (system) => {
      const table = await StagedTable.open(venue.brink, system);
      const pages = [await watch(table), await watch(table, '?overlay')];
      let seated = 0;
      for (const count of [5, 12, 14]) {
        await table.add(...NAMES.slice(seated, count));
        seated = count;
        await table.torment(2);
        const faced = (await table.keeper.log(table.keys.id)).at(-1)!;
        for (const page of pages) {
          await page
            .locator('brink-party-wall .name')
            .nth(count - 1)
            .waitFor();
          await stage(page).getByRole('heading', { name: faced.title, level: 2 }).waitFor();
          await page.evaluate(() => document.fonts.ready);
          await expect.poll(() => illegible(page), PATIENTLY).toEqual([]);
          await expect
            .poll(() => accountedFor(page), PATIENTLY)
            .toBe(new Set(faced.lines.map(({ character }) => character)).size);
        }
      }
    },
  );

  it('cuts no long name to make room for a stamp', async () => {
    const table = await StagedTable.open(venue.brink, 'coc6');
    await table.add(...NAMES.slice(0, 5));
    await table.run({ type: 'mind.set', character: 'c1', mind: { san: 0 } });
    const page = await watch(table, '?overlay');
    await page.locator('.stamp').waitFor();
    await page.evaluate(() => document.fonts.ready);
    await expect.poll(() => illegible(page), PATIENTLY).toEqual([]);
  });

  it('names those waited for, and lets no endless name take every tile', async () => {
    const table = await StagedTable.open(venue.brink, 'coc7');
    await table.add(...NAMES);
    const horror = { name: 'Rats', loss: '0/1' };
    await table.run({ type: 'horror.call', targets: NAMES.map((_, index) => `c${index}`), horror });
    const page = await watch(table);
    await stage(page)
      .getByText(/Waiting for.*11 more/)
      .waitFor();
    await expect.poll(() => illegible(page), PATIENTLY).toEqual([]);
    await table.add('W'.repeat(200), 'Last');
    await page.locator('.tiles').getByText('Last', { exact: true }).waitFor();
    expect(await page.locator('.tiles .name').count()).toBe(7);
  });

  it('gives insanities a moment, the gravest first, and goes on leading with it', async () => {
    const table = await threeOnTheBrink();
    const page = await watch(table);
    await page.getByText('All is quiet').waitFor();
    const targets = ['gone', 'lasting', 'brief', 'calm'];
    await table.run({ type: 'horror.call', targets, horror: { name: 'A shoggoth', loss: '0/6' } });
    for (const id of ['gone', 'lasting', 'brief']) await table.roll(id, 95);
    await table.roll('brief', 20);
    await expect
      .poll(() => moment(page).locator('.band').innerText(), PATIENTLY)
      .toMatch(/Permanent.*indefinite.*temporar/s);
    expect((await moment(page).locator('.band').boundingBox())!.width).toBe(1920);
    expect(await illegible(page)).toEqual([]);
    expect(await axeViolations(page)).toEqual([]);

    await table.roll('calm', 10);
    await stage(page).locator('.other', { hasText: 'Calm' }).waitFor();
    await moment(page).waitFor({ state: 'detached' });
    expect(await stage(page).locator('h3 + .gravest').innerText()).toMatch(/Gone.*Permanent/);
    expect(await stage(page).locator('.other').allInnerTexts()).toEqual(
      [/Lasting.*indefinite/, /Brief.*temporar/, /Calm.*Success/].map((words) =>
        expect.stringMatching(words),
      ),
    );
    await page.reload();
    await stage(page).locator('.gravest').waitFor();
    expect(await moment(page).count()).toBe(0);
  });

  it('gives no moment to a secret insanity, and ends that of an undone one at once', async () => {
    const table = await threeOnTheBrink();
    const page = await watch(table);
    await page.getByText('All is quiet').waitFor();
    const call = { type: 'horror.call', horror: { name: 'A dream', loss: '99' }, auto: true } as const;
    await table.run({ ...call, targets: ['lasting'], visibility: 'private' });
    await table.run({ ...call, targets: ['brief'], visibility: 'keeper' });
    await table.loseFour('calm', 'Rats');
    await stage(page).getByText('Calm loses 4').waitFor();
    expect(await moment(page).count()).toBe(0);

    const seq = await table.run({ ...call, targets: ['gone'] });
    await moment(page).waitFor();
    await table.run({ type: 'history.undo', seq });
    await stage(page).getByText('Undone: A dream').waitFor();
    expect(await moment(page).count()).toBe(0);
  });

  it('asks to stay awake, again when it comes back into sight, and bears a refusal', async () => {
    const page = await watch(await threeOnTheBrink());
    await page.addInitScript(`window.asked = [];
      navigator.wakeLock = { request: async (type) => { asked.push(type); throw new Error('Refused'); } };`);
    await page.reload();
    await page.getByText('All is quiet').waitFor();
    expect(await page.evaluate('asked')).toEqual(['screen']);
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    expect(await page.evaluate('asked')).toEqual(['screen', 'screen']);
  });
});
