import type { Values } from '@brink/events';
import { expect, it } from 'vitest';
import { KeeperConsole, PATIENTLY, reading } from '../support/keeper-console.ts';
import { StagedTable } from '../support/staged-table.ts';
import { useVenue } from '../support/venue.ts';

interface Story {
  sheet: Values;
  line: string;
  /** Worked out by hand from the rules. */
  odds: string;
  /** From the horror's first roll to insanity. */
  fall(keeper: KeeperConsole): Promise<void>;
  insanity: string;
  recover(keeper: KeeperConsole): Promise<void>;
  recovered: Values;
}

const STORIES: Record<string, Story> = {
  coc7: {
    sheet: { pow: 60, int: 60 },
    line: 'ghoul 0/1d6',
    // 39% to fail, then a 5 or 6, or 1% to fumble; then 60% to understand.
    odds: '8% Temporary insanity',
    async fall(keeper) {
      await keeper.roll('Ada', 'Sanity roll', 90);
      await keeper.tap('Cries out');
      await keeper.roll('Ada', 'Sanity loss', 5);
      await keeper.roll('Ada', 'INT roll', 60);
      await keeper.roll('Ada', 'Length of the insanity', 3);
      await keeper.tap('Paranoia');
      await keeper.roll('Ada', 'Length of the bout', 4);
      await reading(keeper.tile('Ada')).toContain('Bout of madness 4 rounds left');
    },
    insanity: 'Temporarily insane',
    async recover(keeper) {
      await keeper.tap('End scene');
      await reading(keeper.tile('Ada')).not.toContain('Bout of madness');
      await keeper.tap(/^The clock/);
      await keeper.choose('Pass 3 hours: Temporarily insane', 'Let 3 hours pass');
    },
    recovered: { san: 55, insanity: null },
  },

  coc6: {
    sheet: { pow: 12, int: 12 },
    line: 'shoggoth 1/2d10',
    // 40% to fail, then 45 throws in 100 lose 12 or more.
    odds: '18% Indefinite insanity',
    async fall(keeper) {
      await keeper.roll('Ada', 'Sanity roll', 61);
      await keeper.roll('Ada', 'Sanity loss', [7, 5]);
      await keeper.roll('Ada', 'Length of the insanity', 2);
    },
    insanity: 'Indefinitely insane',
    async recover(keeper) {
      await keeper.tap('Menu');
      await keeper.choose('Downtime');
      await keeper.field('How long').fill('2');
      await keeper.choose('Take 2 months of downtime');
      await reading(keeper.dialog).toContain('No longer: Indefinitely insane');
      await keeper.choose('Done');
    },
    recovered: { san: 48, insanity: null },
  },

  anguish: {
    sheet: { spirit: 6, smarts: 6, resilience: 6 },
    line: 'the drowned 10d6',
    // Both d6 show 3 or less, and ten dice cannot come to less than a level of madness.
    odds: '25% Madness',
    async fall(keeper) {
      await keeper.roll('Ada', 'Resilience', [2, 3]);
      await keeper.decline('Ada', 'Spend a benny: reroll Resilience');
      await keeper.roll('Ada', 'Mental Anguish', [2, 2, 2, 2, 2, 2, 2, 2, 2, 3]);
      await keeper.decline('Ada', 'Spend a benny: rationalize');
      await keeper.roll('Ada', 'Spirit against Insanity', [2, 3]);
      await keeper.decline('Ada', 'Spend a benny: reroll Spirit');
      await keeper.roll('Ada', 'Mental Disorder Table', 1);
      await reading(keeper.tile('Ada')).toContain('Amnesia');
    },
    insanity: 'Indefinite Insanity',
    async recover(keeper) {
      await keeper.tap('End scene', 'Open Ada');
      await keeper.choose(/^Record a long-term cure/);
      await keeper.choose('Record a long-term cure');
      await reading(keeper.dialog.locator('brink-mind-card')).not.toContain('Amnesia');
      await keeper.close();
      await keeper.tap(/^The clock/);
      await keeper.choose('1 week', 'Let 1 week pass');
      await keeper.roll('Ada', 'Recuperation', [6, 1], 5);
      await keeper.decline('Ada', 'Spend a benny: reroll Resilience');
    },
    recovered: { madness: 2, insanity: null, disorders: [] },
  },

  nameless: {
    sheet: { sanity: 8, bennies: 0 },
    line: 'the thing in the well',
    // The d8 and the d6 both show 3 or less.
    odds: '19% Hindrance',
    async fall(keeper) {
      await keeper.roll('Ada', 'Sanity', [1, 2]);
      await keeper.roll('Ada', "Insanity table (Brink's own)", 1);
      await reading(keeper.tile('Ada')).toContain('d6');
    },
    insanity: 'Jumpy',
    async recover(keeper) {
      await keeper.tap('Open Ada');
      await keeper.choose(/^A notable victory/, 'Use real dice');
      await keeper.enter([4, 4]);
      await keeper.close();
      await keeper.tap('Menu');
      await keeper.choose('Downtime');
      await keeper.field('Resting').check();
      await keeper.choose('Take 1 month of downtime', 'Back to life as before');
    },
    recovered: { sanity: 8, hindrances: [], regimen: { resting: false } },
  },

  stark: {
    sheet: { wisdom: 0, save: 12 },
    line: 'the wall of faces 2',
    odds: '10% Breakdown',
    async fall(keeper) {
      await keeper.roll('Ada', 'Hold together', 2);
      await keeper.roll('Ada', 'Kind of breakdown', 1);
    },
    insanity: 'Fainting',
    async recover(keeper) {
      await keeper.tap('Open Ada');
      await keeper.choose(/^Calmed by friends/);
      await keeper.close();
      await keeper.roll('Ada', 'Save against madness', 12);
    },
    recovered: { points: 1, breakdown: null, madnesses: [] },
  },
};

const venue = useVenue();

it.each(Object.entries(STORIES))(
  'plays %s from a horror through insanity to recovery',
  async (system, story) => {
    const table = await StagedTable.open(venue.brink, system);
    await table.run({ type: 'character.add', character: 'ada', name: 'Ada', sheet: story.sheet });
    const keeper = await KeeperConsole.open(venue.browser, table);

    await keeper.type(story.line);
    await reading(keeper.page.locator('brink-horror-targets')).toContain(` ${story.odds}`);
    await keeper.tap('Call for everyone');
    await story.fall(keeper);
    await reading(keeper.tile('Ada').locator('brink-mind-card')).toContain(story.insanity);
    await keeper.expectAccessible();
    await keeper.tap('Open Ada');
    await keeper.dialog.locator('brink-actions button').first().waitFor();
    await keeper.expectAccessible();
    await keeper.choose('Override');
    await keeper.expectAccessible();
    await keeper.close();

    await story.recover(keeper);
    await keeper.closed();
    await expect
      .poll(async () => (await table.view()).characters[0]?.mind, PATIENTLY)
      .toMatchObject(story.recovered);
    await reading(keeper.tile('Ada').locator('brink-mind-card')).not.toContain(story.insanity);
  },
);
