import type { Preview, Values } from '@brink/events';
import type { Locator } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { Brink } from '../support/brink.ts';
import { DEVICES, TestBrowser } from '../support/browser.ts';
import { KeeperConsole, PATIENTLY, reading } from '../support/keeper-console.ts';
import { StagedTable } from '../support/staged-table.ts';

let brink: Brink;
let browser: TestBrowser;

beforeAll(async () => {
  [brink, browser] = await Promise.all([Brink.start(), TestBrowser.launch()]);
});
afterEach(() => browser.closePages());
afterAll(() => Promise.all([browser.close(), brink.stop()]));

/** A table of Call of Cthulhu, where each character has their name as their id. */
async function tableOf(names: string[], pow = 60) {
  const table = await StagedTable.open(brink, 'coc7');
  const characters = names.map((name) => ({ character: name, name, sheet: { pow, int: 60 } }));
  await table.run({ type: 'party.add', characters });
  return table;
}

const call = (table: StagedTable, name: string, loss: string, targets = ['Ada']) =>
  table.run({ type: 'horror.call', targets, horror: { name, loss } });

const viewOf = (table: StagedTable) => expect.poll(() => table.view(), PATIENTLY);
const sanOf = (table: StagedTable) =>
  expect.poll(async () => (await table.view()).characters.map(({ mind }) => mind.san), PATIENTLY);
const seqOf = async (table: StagedTable) => (await table.view()).seq;

const rowOf = (keeper: KeeperConsole, title: string): Locator =>
  keeper.page.locator('brink-logged-action', { has: keeper.button(`More: ${title}`) });

/** Opens a dialog and cancels it, then opens and confirms it with double taps. Exactly one entry may come of it. */
async function amendClumsily(
  keeper: KeeperConsole,
  table: StagedTable,
  { open, confirm, look }: { open: string; confirm: string; look: () => Promise<unknown> },
) {
  const seq = await seqOf(table);
  await keeper.tap(open);
  await look();
  await keeper.choose('Cancel');
  await keeper.closed();
  expect(await seqOf(table)).toBe(seq);
  await keeper.button(open).dblclick();
  await look();
  expect(await keeper.page.locator('brink-dialog').count()).toBe(1);
  await keeper.expectAccessible();
  await keeper.button(confirm, keeper.dialog).dblclick();
  await keeper.closed();
  expect(await seqOf(table)).toBe(seq + 1);
}

async function typeFace(keeper: KeeperConsole, die: string, face: number) {
  await keeper.choose('Type the right faces');
  await keeper.field(die).fill(String(face));
}

describe('the log', () => {
  it('puts a waiting loss and rolls settled by going away under their own horrors', async () => {
    const table = await tableOf(['Ada', 'Bram']);
    const keeper = await KeeperConsole.open(browser, table);
    await call(table, 'Ghoul', '0/1');
    await call(table, 'Tome', '2');
    await table.roll('Ada', 10);
    await call(table, 'Rats', '1/2', ['Bram']);
    await table.run({ type: 'character.edit', character: 'Bram', away: true });
    await reading(rowOf(keeper, 'Rats')).toMatch(/Sanity roll.*Bram loses/);
    await reading(rowOf(keeper, 'Bram is away')).toBe('Bram is away The dice are under “Rats”, below.');
    await reading(rowOf(keeper, 'Tome')).toContain('Ada loses 2');
    await reading(rowOf(keeper, 'Ghoul')).not.toMatch(/loses 2|Tome/);
    await keeper.expectAccessible();
  });

  it('retells later losses after an undo, with what they were behind a mark', async () => {
    const table = await tableOf(['Ada']);
    for (const name of ['First', 'Second', 'Third']) await call(table, name, '4');
    const keeper = await KeeperConsole.open(browser, table, DEVICES.smallPhone);
    await keeper.tap('Log');
    await amendClumsily(keeper, table, {
      open: 'Undo: First',
      confirm: 'Undo',
      look: () =>
        reading(keeper.dialog).toMatch(
          /SAN 48 → 52 .*In the log First undone Second Ada .*leaving 52\. was .*leaving 56\. now/,
        ),
    });
    const third = rowOf(keeper, 'Third');
    await reading(rowOf(keeper, 'Second')).toMatch(/^Second amended Ada [^.]*leaving 56\.$/);
    await reading(third).toMatch(/^Third amended Ada [^.]*leaving 52\.$/);
    await reading(rowOf(keeper, 'First')).toMatch(/^First undone Ada .*leaving 56/);
    await keeper.expectAccessible();

    const mark = keeper.button('Amended: what “Third” was');
    const { width, height } = (await mark.boundingBox())!;
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    await mark.dblclick();
    await reading(third).toMatch(/leaving 48\. was .*indefinitely insane.* was .*leaving 52\. now/);
    await keeper.expectAccessible();
    await mark.click();
    await reading(third).not.toContain('leaving 48');
    expect(await keeper.page.evaluate('document.documentElement.scrollWidth')).toBe(360);
  });

  it('tells one loss after a correction, and Redo says that it withdraws the correction', async () => {
    const table = await tableOf(['Ada']);
    await call(table, 'Ghoul', '1/1d10');
    for (const face of [85, 6, 20]) await table.roll('Ada', face);
    const keeper = await KeeperConsole.open(browser, table);
    await keeper.tap('More: Ghoul', 'Mend Ada’s Sanity roll');
    await typeFace(keeper, 'd100', 58);
    await reading(keeper.dialog).toContain('SAN 54 → 59');
    await keeper.expectAccessible();
    await keeper.choose('Correct');
    await reading(rowOf(keeper, 'Ghoul')).toMatch(/Ada Sanity roll .*Ada loses 1 [^.]*\.$/);
    await reading(keeper.log).not.toMatch(/loses 6|INT roll|insane/);
    expect(await keeper.button(/^Mend /).count()).toBe(1);
    await keeper.expectAccessible();

    await amendClumsily(keeper, table, {
      open: 'Withdraw correction',
      confirm: 'Withdraw correction',
      look: () => reading(keeper.dialog).toMatch(/Sanity roll.* The correction is withdrawn.*SAN 59 → 54/),
    });
    await reading(rowOf(keeper, 'Ghoul')).toContain('loses 6');
  });

  it('marks a die that Brink supplied, which counts in its own time and can be corrected', async () => {
    const table = await tableOf(['Ada']);
    await table.run({ type: 'mind.set', character: 'Ada', mind: { san: 70 } });
    await call(table, 'Ghoul', '0/1d4');
    await table.roll('Ada', 65);
    await table.run({ type: 'party.downtime', regimens: [], minutes: 7 * 24 * 60 });
    const keeper = await KeeperConsole.open(browser, table);
    await amendClumsily(keeper, table, {
      open: `Undo: ${(await table.keeper.log(table.keys.id))[2]!.title}`,
      confirm: 'Undo',
      look: () => reading(keeper.dialog).toMatch(/Brink will roll .* Ada Sanity loss/),
    });
    await reading(rowOf(keeper, 'Ghoul')).toMatch(/Sanity loss .*rolled by Brink/);
    await reading(keeper.tile('Ada')).toContain('Lost today 0 ');

    const face = (await table.view()).characters[0]!.mind.san === 59 ? 2 : 1;
    await keeper.tap('More: Ghoul', 'Mend Ada’s Sanity loss');
    await typeFace(keeper, 'd4', face);
    await keeper.choose('Correct');
    await sanOf(table).toEqual([60 - face]);
    await reading(rowOf(keeper, 'Ghoul')).toContain(`Ada loses ${face}`);
  });

  it('plays out a bout that a correction brings on, so that it shields no later loss', async () => {
    const table = await tableOf(['Ada'], 50);
    for (const name of ['First', 'Second']) await call(table, name, '4');
    await call(table, 'Third', '1d4');
    await table.roll('Ada', 1);
    await table.run({ type: 'clock.advance', minutes: 180 });
    await call(table, 'Fourth', '15');
    const keeper = await KeeperConsole.open(browser, table);
    await keeper.tap('More: Third', 'Mend Ada’s Sanity loss');
    await typeFace(keeper, 'd4', 2);
    await reading(keeper.dialog).toMatch(/SAN 26 → 25 .*Brink will roll/);
    await keeper.expectAccessible();
    await keeper.choose('Correct');
    await reading(keeper.tile('Ada')).toContain('SAN 25');
    await reading(rowOf(keeper, 'Third')).toContain('rolled by Brink');
  });

  it('numbers sessions anew, and keeps the former title behind the mark', async () => {
    const table = await tableOf(['Ada']);
    for (let session = 2; session <= 4; session++) await table.run({ type: 'session.start' });
    const keeper = await KeeperConsole.open(browser, table);
    await amendClumsily(keeper, table, {
      open: 'Undo: Session 3 begins',
      confirm: 'Undo',
      look: () =>
        reading(keeper.dialog).toMatch(/The table Session 4 → 3 .*Session 3 begins Session 4 begins was/),
    });
    await keeper.tap(/^The clock/);
    await keeper.choose('Start session 4');
    await reading(keeper.log).toMatch(
      /^Session 4 begins Undone: Session 3 begins Session 3 begins amended Session 3 begins undone Session 2 begins/,
    );
    await keeper.tap('Amended: what “Session 3 begins” was');
    await reading(keeper.log).toContain('amended Session 4 begins was');
  });
});

describe('a preview', () => {
  it('says that an insanity ends later', async () => {
    const table = await tableOf(['Ada']);
    await call(table, 'Ghoul', '5');
    await table.roll('Ada', 20);
    const { label } = (await table.view()).characters[0]!.prompt!;
    await table.roll('Ada', 3);
    const keeper = await KeeperConsole.open(browser, table);
    await keeper.tap('More: Ghoul', `Mend Ada’s ${label}`);
    await typeFace(keeper, 'd10', 9);
    await reading(keeper.dialog).toContain('Temporarily insane: ends Day 1, 11:00 → Day 1, 17:00');
    await keeper.expectAccessible();
  });

  it('says that a second stack goes', async () => {
    const table = await StagedTable.open(brink, 'anguish');
    await table.add('Ada');
    for (const stacks of [1, 2])
      await table.run({
        type: 'mind.set',
        character: 'c0',
        mind: { disorders: [{ id: 'anxiety', stacks }] },
      });
    const keeper = await KeeperConsole.open(browser, table);
    await keeper
      .button(/^Undo: /)
      .nth(1)
      .waitFor();
    await keeper.tap('Undo');
    await reading(keeper.dialog).toMatch(/Ada .*Anxiety [^→]*(2|twice)[^→]*→ /);
    await keeper.expectAccessible();
  });

  it('names what no card shows: a sheet, notes, an inner field, and the table’s own', async () => {
    const table = await tableOf(['Ada']);
    const keeper = await KeeperConsole.open(browser, table);
    const horror: Values = { name: 'Wraith', loss: '3' };
    for (const [command, said] of [
      [{ type: 'character.edit', character: 'Ada', sheet: { int: 75 } }, 'Ada INT 75 → 60'],
      [{ type: 'notes.set', character: 'Ada', text: 'Owes money.' }, 'Ada Your notes change'],
      [{ type: 'mind.set', character: 'Ada', mind: { dayStartSan: 59 } }, '59 → 60'],
      [{ type: 'horror.prepare', horror }, 'The table No longer: Prepared: Wraith'],
      [{ type: 'table.configure', name: 'Innsmouth' }, 'Innsmouth → The Lighthouse'],
      [
        { type: 'table.configure', settings: { numbers: 'hidden' } },
        'Only you see them → Everyone sees them',
      ],
      [{ type: 'table.configure', houseRules: { mythosHardened: true } }, 'Mythos-hardened yes → no'],
      [{ type: 'clock.advance', minutes: 60 }, 'The clock Day 1, 09:00 → Day 1, 08:00'],
    ] as const) {
      const seq = await table.run(command);
      await expect.poll(() => keeper.page.locator('brink-logged-action').count(), PATIENTLY).toBe(seq);
      await keeper.tap('Undo');
      await reading(keeper.dialog).toContain(said);
      await keeper.choose('Cancel');
    }
  });

  it('shows the first few lines retold and the rest on a tap, and names what drops out', async () => {
    const table = await tableOf(['Ada']);
    await table.run({ type: 'character.add', character: 'Xeno', name: 'Xeno', sheet: { pow: 60, int: 60 } });
    await call(table, 'Hound', '2', ['Xeno']);
    for (let night = 1; night <= 8; night++) await call(table, `Night ${night}`, '1');
    const keeper = await KeeperConsole.open(browser, table, DEVICES.smallPhone);
    await keeper.tap('Log', 'Undo: Night 1');
    await reading(keeper.dialog).toMatch(/Night 4 .* Show more: 4 actions/);
    await keeper.expectAccessible();
    await keeper.choose('Show more: 4 actions');
    await reading(keeper.dialog).toMatch(/Night 8 .*leaving 53\. now Cancel/);
    await keeper.choose('Cancel');

    await keeper.tap(/^Undo: Xeno/);
    await reading(keeper.dialog).toMatch(/Xeno No longer: At the table .*drop out: Hound/);
    await keeper.expectAccessible();
    await keeper.choose('Undo');
    await reading(rowOf(keeper, 'Hound')).toMatch(/^Hound undone/);
  });

  it('says when newer rules judge old play, and counts the entries that it has no room for', async () => {
    const table = await tableOf(['Ada']);
    await call(table, 'Ghoul', '4');
    const keeper = await KeeperConsole.open(browser, table);
    const preview = await table.keeper.post<Preview>(`/api/tables/${table.keys.id}/preview`, {
      id: 'look',
      type: 'history.undo',
    });
    await keeper.page.route('**/preview', (route) =>
      route.fulfill({ json: { ...preview, newerRules: true, moreRetold: 1200 } }),
    );
    await keeper.tap('Undo: Ghoul');
    await reading(keeper.dialog).toMatch(/older version of the rules.*1,200 further entries change too/);
    await keeper.expectAccessible();
  });

  it('of a rewind says what stays, and it stays', async () => {
    const table = await tableOf(['Ada']);
    await call(table, 'Ghoul', '4');
    await table.run({ type: 'notes.set', text: 'The tide turns.' });
    await table.run({ type: 'horror.prepare', horror: { name: 'Wraith', loss: '3' } });
    await table.run({ type: 'table.configure', name: 'Innsmouth', settings: { numbers: 'hidden' } });
    const keeper = await KeeperConsole.open(browser, table);
    await keeper.tap('More: Ghoul');
    await amendClumsily(keeper, table, {
      open: 'Rewind to before',
      confirm: 'Rewind',
      look: () =>
        reading(keeper.dialog).toMatch(
          /notes, prepared horrors, and the table’s name, calendar, settings and house rules stay.* Ada SAN 56 → 60/,
        ),
    });
    await viewOf(table).toMatchObject({
      name: 'Innsmouth',
      notes: 'The tide turns.',
      prepared: [{ name: 'Wraith' }],
      settings: { numbers: 'hidden' },
    });
    await amendClumsily(keeper, table, {
      open: 'Undo rewind',
      confirm: 'Undo rewind',
      look: () => reading(keeper.dialog).toMatch(/returns.*SAN 60 → 56 .*Ghoul comes back/),
    });
    await sanOf(table).toEqual([56]);
  });
});

describe('one gesture is one action', () => {
  it('for a downtime, which writes nothing when it is refused, and for the return from it', async () => {
    const table = await tableOf(['Ada', 'Bram']);
    await table.run({ type: 'regimen.set', targets: ['Bram'], regimen: { care: 'private' } });
    const seq = await call(table, 'Ghoul', '0/1');
    const keeper = await KeeperConsole.open(browser, table);
    await keeper.page.keyboard.press('d');
    await keeper.field('How long').fill('130');
    await reading(keeper.dialog.getByRole('alert')).toContain('at most ten years');
    await keeper.button(/^Take /, keeper.dialog).click({ force: true });
    await keeper.close();
    expect(await table.view()).toMatchObject({ seq, scene: 1, day: 1 });

    await keeper.page.keyboard.press('d');
    await keeper.field('Care').selectOption('An institution');
    await keeper.button('Take 1 month of downtime', keeper.dialog).dblclick();
    await reading(keeper.dialog).toContain('What came of it');
    await keeper.expectAccessible();
    expect(await table.view()).toMatchObject({ seq: seq + 1, scene: 2, day: 31 });
    await keeper.button('Back to life as before', keeper.dialog).dblclick();
    await keeper.closed();
    const cares = ['none', 'private'].map((care) => ({ mind: { regimen: { care } } }));
    expect(await table.view()).toMatchObject({ seq: seq + 2, characters: cares });

    await keeper.tap(/^Undo: Downtime/);
    await reading(keeper.dialog).toMatch(/Day 31, 08:00 → Day 1, 08:00 The table Scene 2 → 1 (?!Day)/);
    await keeper.expectAccessible();
    await keeper.choose('Undo');
    await viewOf(table).toMatchObject({ clock: 0, scene: 1, day: 1 });
  });

  it('for an action for all, which is undone for one of them or for all', async () => {
    const table = await tableOf(['Ada', 'Bram', 'Cleo']);
    const seq = await seqOf(table);
    const keeper = await KeeperConsole.open(browser, table);
    await keeper.tap('Act for all');
    await keeper.choose(/^Award Sanity/);
    await keeper.dialog.getByRole('textbox').fill('a lot');
    await keeper.choose(/^Do it for/);
    expect(await seqOf(table)).toBe(seq);
    await keeper.dialog.getByRole('textbox').fill('3');
    await keeper.button(/^Do it for/, keeper.dialog).dblclick();
    await keeper.closed();
    await sanOf(table).toEqual([63, 63, 63]);
    const entries = (await table.keeper.log(table.keys.id)).slice(seq);
    expect(entries).toMatchObject([{ type: 'party.act' }]);
    const { title } = entries[0]!;

    await keeper.tap(`More: ${title}`);
    await amendClumsily(keeper, table, {
      open: 'Leave out Bram',
      confirm: 'Undo',
      look: () => reading(keeper.dialog).toMatch(/Bram SAN 63 → 60 .*Nobody else changes/),
    });
    await reading(rowOf(keeper, title)).toMatch(/Cleo regains 3[^.]*\. Bram was taken out of this\.$/);
    await reading(rowOf(keeper, title)).not.toContain('Bram regains');
    expect(await keeper.button('Leave out Bram').count()).toBe(0);
    await keeper.expectAccessible();
    await keeper.tap('Undo');
    await keeper.choose('Undo');
    await sanOf(table).toEqual([60, 60, 60]);
  });
});

it('downloads the chronicle with what was undone if asked, and always in the console’s language', async () => {
  const table = await tableOf(['Ada']);
  await call(table, 'Mistake', '4');
  await table.run({ type: 'history.undo' });
  const keeper = await KeeperConsole.open(browser, table);
  const save = async (button: Locator) =>
    (await Promise.all([keeper.page.waitForEvent('download'), button.click()]))[0];
  const addresses: string[] = [];
  keeper.page.on('request', (request) => addresses.push(request.url()));
  const chronicle = async () => [
    (await save(keeper.button('Markdown'))).suggestedFilename(),
    addresses.pop(),
  ];
  await keeper.tap('Menu');
  await keeper.choose('Chronicle and export');
  expect(await chronicle()).toEqual(['The Lighthouse (keeper).md', expect.stringMatching(/edition=keeper$/)]);
  await keeper.field('With what was undone').check();
  await keeper.expectAccessible();
  expect(await chronicle()).toEqual([
    'The Lighthouse (keeper, with what was undone).md',
    expect.stringMatching(/edition=keeper&struck=true$/),
  ]);
  await keeper.choose('Players’ edition');
  expect(await chronicle()).toEqual([
    'The Lighthouse (players).md',
    expect.stringMatching(/edition=players$/),
  ]);

  addresses.length = 0;
  await keeper.page.evaluate("location.search = '?lang=en-XA'");
  await keeper.page.waitForURL(/lang=en-XA/);
  await keeper.page.locator('brink-logged-action').first().waitFor();
  await keeper.page.keyboard.press('y');
  await keeper.page.locator('brink-amend-preview').waitFor();
  await keeper.page.keyboard.press('Escape');
  await keeper.page.locator('brink-top-bar button').last().click();
  await keeper.dialog.locator('button', { has: keeper.page.locator('path[d^="M12 3v12"]') }).click();
  await save(keeper.page.locator('brink-files-panel .row button').first());
  const calls = addresses.filter((address) => address.includes('/api/'));
  expect(calls.join()).toMatch(/\/log\?.*\/preview.*\/chronicle/);
  expect(calls.filter((address) => !address.includes('lang=en-XA'))).toEqual([]);
});
