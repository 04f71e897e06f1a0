import { readFile } from 'node:fs/promises';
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

/** A table of Call of Cthulhu, where each character has SAN 60 and their name as their id. */
async function tableOf(...names: string[]) {
  const table = await StagedTable.open(brink, 'coc7');
  const characters = names.map((name) => ({ character: name, name, sheet: { pow: 60, int: 60 } }));
  await table.run({ type: 'party.add', characters });
  return table;
}

const viewOf = (table: StagedTable) => expect.poll(() => table.view(), PATIENTLY);
const sanOf = (table: StagedTable) =>
  expect.poll(async () => (await table.view()).characters.map(({ mind }) => mind.san), PATIENTLY);
const lastOf = async (table: StagedTable) => (await table.keeper.log(table.keys.id)).at(-1);

describe('horrors', () => {
  it('are called for everyone in two taps on a phone, leaving out the away, retired and lost', async () => {
    const table = await tableOf('Ada', 'Bram', 'Away', 'Retired', 'Lost');
    await table.run({ type: 'character.edit', character: 'Away', away: true });
    await table.run({ type: 'character.edit', character: 'Retired', retired: true });
    await table.run({ type: 'mind.set', character: 'Lost', mind: { insanity: 'permanent' } });
    const keeper = await KeeperConsole.open(browser, table, DEVICES.smallPhone);
    await keeper.tap(/^Footsteps/, 'Call for everyone');
    await reading(keeper.page.locator('brink-keeper-party')).toContain('Waiting for Ada and Bram');
    expect(await lastOf(table)).toMatchObject({ type: 'horror.call', characters: ['Ada', 'Bram'] });

    await keeper.roll('Ada', 'Sanity roll', 99);
    await keeper.tap('Bram owes: Sanity roll');
    await keeper.expectAccessible();
    await keeper.choose('Cancel it');
    await keeper.tap('Choose (1)');
    await keeper.expectAccessible();
    await keeper.tap('Own words');
    await keeper.field('In your own words').fill('Drops the lantern');
    await keeper.choose('Answer');
    await keeper.tap('Log');
    await reading(keeper.log).toContain('Drops the lantern');
    await sanOf(table).toEqual([59, 60, 60, 60, expect.any(Number)]);
    expect(await keeper.page.evaluate('document.documentElement.scrollWidth')).toBe(360);
  });

  it('say what is wrong with a line, take the full form, and are saved, found and forgotten', async () => {
    const table = await tableOf('Ada', 'Bram');
    const keeper = await KeeperConsole.open(browser, table);
    await keeper.call('wraith');
    await reading(keeper.page.getByRole('alert')).toContain('Sanity loss is missing');
    await keeper.tap('Details');
    await keeper.page.getByLabel('Sanity loss').fill('3');
    await keeper.page.getByLabel('A creature').check();
    await keeper.tap('Save');
    await viewOf(table).toMatchObject({ prepared: [{ name: 'wraith', loss: '3', creature: true }] });
    await keeper.expectAccessible();

    await keeper.tap('Clear the horror', 'All');
    await keeper.field('Search horrors').fill('WRA');
    await keeper.expectAccessible();
    await keeper.choose(/^wraith/);
    await keeper.tap(/^Bram /, 'Call for Bram');
    await sanOf(table).toEqual([60, 57]);
    await keeper.tap('All');
    await keeper.choose('Forget wraith');
    await viewOf(table).toMatchObject({ prepared: [] });
  });

  it('explain odds of nothing, and leave six cards on a laptop’s screen while composed', async () => {
    const table = await tableOf('Ada', 'Bram', 'Cleo', 'Dov', 'Edda', 'Finn');
    await table.run({ type: 'mind.set', character: 'Ada', mind: { insanity: 'indefinite' } });
    const keeper = await KeeperConsole.open(browser, table);
    const targets = keeper.page.locator('brink-horror-targets');
    await keeper.type('a rat 0/1');
    await reading(targets).toMatch(/Ada Already: Indefinitely insane Bram No risk of Temporary insanity/);
    await keeper.type('a shoggoth 1d6/1d20');
    await reading(targets).toMatch(/Finn \d+% Temporary insanity \d+% Indefinite insanity$/);
    const { y, height } = (await keeper.button('Open Finn').boundingBox())!;
    expect(y + height).toBeLessThan(DEVICES.laptop.viewport.height);
  });

  it('are rolled for all the Extras at once, and then for the laggards', async () => {
    const table = await StagedTable.open(brink, 'anguish');
    await table.add('Ada');
    const keeper = await KeeperConsole.open(browser, table, DEVICES.tablet);
    await keeper.tap('Add characters');
    await keeper.choose('Extras');
    await keeper.field('What they are called').fill('Deckhand');
    await keeper.field('How many').fill('6');
    await keeper.expectAccessible();
    await keeper.choose('Add the Extras');
    await keeper.tile('Deckhand 6').waitFor();
    await keeper.call('the drowned 2d6');
    await keeper.tap('Roll for Extras');
    await reading(keeper.page.locator('brink-keeper-party')).toContain('Waiting for Ada Roll for all');
    await keeper.tap(/^The clock/);
    await keeper.expectAccessible();
    await keeper.choose('10 minutes');
    await reading(keeper.dialog).toContain('waits for Ada');
    await keeper.choose('Roll them and go on');
    await viewOf(table).toMatchObject({ clock: 600, characters: Array(7).fill({ prompt: null }) });
  });
});

describe('an action for all', () => {
  it('reaches everyone who can take it, names the rest, and warns once of a secret', async () => {
    const table = await tableOf('Ada', 'Bram', 'Away', 'Lost');
    await table.run({ type: 'character.edit', character: 'Away', away: true });
    await table.run({ type: 'mind.set', character: 'Lost', mind: { san: 0, insanity: 'permanent' } });
    await table.loseFour('Bram', 'The tome', 'keeper');
    const keeper = await KeeperConsole.open(browser, table);
    await keeper.tap('Act for all');
    await keeper.choose(/^Award Sanity/);
    await reading(keeper.dialog).toMatch(/Not for Lost: .*insane/);
    await keeper.dialog.getByRole('textbox').fill('3');
    await keeper.field('Roll it for them').check();
    await keeper.expectAccessible();
    const { seq } = await table.view();
    await reading(keeper.dialog).toContain('This stays hidden for Bram');
    await keeper.choose('Open', 'Do it for Ada and Bram', 'Cancel');
    expect((await table.view()).seq).toBe(seq);
    await keeper.choose('Do it for Ada and Bram', 'Make it Keeper only');
    await keeper.closed();
    await sanOf(table).toEqual([63, 59, 60, 0]);
    const { characters } = await brink.as(table.keys.screenKey).state(table.keys.id);
    expect(characters.map(({ mind }) => mind.san)).toEqual([60, 60, 60, 0]);
    expect(await lastOf(table)).toMatchObject({ seq: seq + 1, type: 'party.act', visibility: 'keeper' });
  });
});

describe('secrets', () => {
  it('show on the card, stop every kind of open roll for a warning, and are revealed', async () => {
    const table = await tableOf('Ada');
    const keeper = await KeeperConsole.open(browser, table);
    const screen = brink.as(table.keys.screenKey);
    await keeper.type('the tome 4');
    await keeper.tap('Keeper only', 'Call for everyone');
    await reading(keeper.tile('Ada')).toMatch(/SAN 56 .*Everyone still sees SAN 60/);

    await keeper.call('a shadow 1');
    await reading(keeper.dialog).toContain('will show how Ada really stands');
    await keeper.expectAccessible();
    await keeper.choose('Make it Keeper only');
    await sanOf(table).toEqual([55]);

    const seq = await table.run({ type: 'horror.call', targets: ['Ada'], horror: { loss: '0/1' } });
    await reading(keeper.tile('Ada')).toContain('This roll will show the true number');
    for (const roll of ['Roll for Ada', 'Roll for all']) {
      await keeper.tap(roll);
      await keeper.choose('Cancel');
    }
    await keeper.tap('Open Ada');
    await keeper.choose('Open', /^Self-help/, 'Cancel', 'Cancel it');
    await keeper.close();
    await viewOf(table).toMatchObject({ seq: seq + 1 });
    expect((await screen.state(table.keys.id)).characters[0]?.mind.san).toBe(60);

    await keeper.tap('More: the tome', 'Reveal');
    await reading(keeper.dialog).toContain('“a shadow” (Ada)');
    await keeper.choose('Reveal anyway');
    await reading(keeper.tile('Ada')).not.toContain('still sees');
    expect((await screen.log(table.keys.id)).at(-1)?.title).toBe('Revealed: the tome');

    await keeper.tap('Open Ada');
    await keeper.choose('Override', 'Keeper only');
    await keeper.field('SAN').fill('40');
    await keeper.choose('Save the override', 'Reveal the true mind');
    await expect
      .poll(() => screen.state(table.keys.id), PATIENTLY)
      .toMatchObject({ characters: [{ mind: { san: 40 } }] });
  });
});

it('an action that rolls nothing needs no warning, and keeps the secret', async () => {
  const table = await tableOf('Ada');
  await table.loseFour('Ada', 'The tome', 'keeper');
  const keeper = await KeeperConsole.open(browser, table);
  await keeper.tap('Open Ada');
  await keeper.choose(/^Add a phobia/);
  await keeper.dialog.getByRole('textbox').fill('Rats');
  await keeper.choose('Add a phobia');
  await reading(keeper.tile('Ada')).toMatch(/Rats.*Everyone still sees SAN 60/);
});

describe('the log', () => {
  it('undoes an old action, one target and one die, then redoes and rewinds, each after a preview', async () => {
    const table = await tableOf('Ada', 'Bram');
    await table.run({
      type: 'horror.call',
      targets: ['Ada', 'Bram'],
      horror: { name: 'First', loss: '0/4' },
    });
    await table.roll('Ada', 90);
    await table.roll('Bram', 90);
    await table.loseFour('Ada', 'Second');
    const keeper = await KeeperConsole.open(browser, table);

    await keeper.tap('Undo: First');
    await reading(keeper.dialog).toMatch(/Ada SAN 52 → 56 .*Bram SAN 56 → 60/);
    await keeper.expectAccessible();
    await keeper.choose('Undo');
    await sanOf(table).toEqual([56, 60]);
    await keeper.tap('Redo: First');
    await keeper.choose('Redo');
    await sanOf(table).toEqual([52, 56]);

    await keeper.tap('More: First');
    await keeper.expectAccessible();
    await keeper.tap('Leave out Bram');
    await keeper.choose('Undo');
    await sanOf(table).toEqual([52, 60]);

    await keeper.tap('Mend Ada’s Sanity roll');
    await keeper.choose('Type the right faces');
    await keeper.field('d100').fill('9');
    await reading(keeper.dialog).toContain('SAN 52 → 56');
    await keeper.expectAccessible();
    await keeper.choose('Correct');
    await sanOf(table).toEqual([56, 60]);

    await keeper.tap('More: First', 'More: Second', 'Mend Ada’s Sanity roll');
    await reading(keeper.dialog).toContain('Owes: Sanity roll');
    await keeper.choose('Undo');
    await keeper.tap('Rewind to before');
    await keeper.choose('Rewind');
    await sanOf(table).toEqual([56, 56]);
  });

  it('never undoes what the Keeper has not seen, nor the same thing twice', async () => {
    const table = await tableOf('Ada');
    const first = await table.loseFour('Ada', 'First');
    const keeper = await KeeperConsole.open(browser, table);
    await keeper.button('Undo: First').waitFor();
    await keeper.tap('Undo');
    await reading(keeper.dialog).toContain('SAN 56 → 60');
    await table.loseFour('Ada', 'Second');
    await keeper.choose('Undo');
    await reading(keeper.dialog).toMatch(/The table moved on.*SAN 52 → 56/);
    await sanOf(table).toEqual([52]);

    const elsewhere = await table.run({ type: 'history.undo', seq: first });
    await keeper.choose('Undo');
    await reading(keeper.dialog).toContain('already been undone');
    expect((await table.view()).seq).toBe(elsewhere);
  });

  it('pages back, returns for a new horror, and the campaign downloads with no key in any address', async () => {
    const table = await tableOf('Ada');
    for (let scene = 0; scene < 52; scene++) await table.run({ type: 'scene.end' });
    const keeper = await KeeperConsole.open(browser, table);
    const addresses: string[] = [];
    keeper.page.on('request', (request) => addresses.push(request.url()));
    await reading(keeper.log).toMatch(/Scene 3 ends Show earlier$/);
    await keeper.tap('Show earlier');
    await reading(keeper.log).toMatch(/The table is laid$/);

    await keeper.call('a draught 1');
    const top = async () => (await keeper.button('Undo: a draught').boundingBox())!.y;
    await expect.poll(top, PATIENTLY).toBeGreaterThan(0);

    await keeper.tap('Menu');
    await keeper.expectAccessible();
    await keeper.choose('Chronicle and export', 'Players’ edition');
    await keeper.expectAccessible();
    for (const [button, file, content] of [
      ['Markdown', 'The Lighthouse (players).md', 'Scene 52 ends'],
      ['Export the campaign', 'The Lighthouse.jsonl', '"table.create"'],
    ] as const) {
      const [download] = await Promise.all([keeper.page.waitForEvent('download'), keeper.choose(button)]);
      expect(download.suggestedFilename()).toBe(file);
      expect(await readFile(await download.path(), 'utf8')).toContain(content);
    }
    expect(addresses.join()).toContain('/export');
    expect(addresses.join()).not.toContain(table.keys.keeperKey);
  });
});

describe('the table', () => {
  it('leads a new Keeper to players and characters, and manages their seats', async () => {
    const table = await StagedTable.open(brink, 'coc7');
    const keeper = await KeeperConsole.open(browser, table);
    await keeper.expectAccessible();
    const sam = await brink.join(table.keys, 'Sam');
    const phone = await brink.connect(table.keys.id, sam.key);
    await keeper.tap('Add characters');
    await keeper.field('Name').fill('<b>Ada</b>');
    await keeper.field('Played by').selectOption('Sam');
    for (const label of ['POW', 'INT']) await keeper.field(label).fill('60');
    await keeper.choose('Add the character');
    await reading(keeper.tile('<b>Ada</b>')).toContain('Sam online');
    await keeper.tap('Add characters');
    await keeper.choose('Import');
    await keeper.dialog.locator('textarea').fill('Name,POW,INT\nBram,45,70');
    await keeper.choose(/^Add /);
    await sanOf(table).toEqual([60, 45]);

    await keeper.tap('1 of 1 online');
    await keeper.choose('Whisper to Sam');
    await keeper.field('What only they learn').fill('It knows your name.');
    await keeper.expectAccessible();
    await keeper.choose('Whisper');
    await phone.until(() => phone.updates.at(-1)?.text === 'It knows your name.');

    const statusOf = async (key: string, path: string) =>
      (await brink.as(key).request('GET', `/api/tables/${table.keys.id}/${path}`)).status;
    for (const [button, label, old, path] of [
      ['New invitation', 'Invitation', table.keys.inviteKey, 'invitation'],
      ['New screen link', 'Overlay', table.keys.screenKey, 'state'],
      ['New link for Sam', 'Sam’s link', sam.key, 'state'],
    ] as const) {
      await keeper.choose(button, 'Make a new link');
      const shown = async () => (await keeper.field(label).inputValue()).split('#key=')[1]!;
      await expect.poll(shown, PATIENTLY).not.toBe(old);
      expect([await statusOf(old, path), await statusOf(await shown(), path)]).toEqual([401, 200]);
    }
    await keeper.expectAccessible();
    await keeper.choose('Remove Sam', 'Remove them');
    await viewOf(table).toMatchObject({ seats: [] });
  });

  it('changes only what the Keeper touched in a character, and keeps notes on closing', async () => {
    const table = await tableOf('Ada', 'Bram');
    const keeper = await KeeperConsole.open(browser, table);
    await keeper.page.keyboard.press('1');
    await keeper.choose('Override');
    await keeper.field('Cthulhu Mythos').fill('7');
    await table.loseFour('Ada', 'Meanwhile');
    await keeper.choose('Save the override');
    await viewOf(table).toMatchObject({ characters: [{ mind: { san: 56, mythos: 7 } }, {}] });

    await keeper.choose('Next', 'Sheet');
    await keeper.field('Name').fill('Abraham');
    await keeper.field('INT').fill('75');
    await keeper.choose('Save the sheet', 'Regimen');
    await keeper.field('Care').selectOption('An institution');
    await keeper.choose('Save the regimen', 'Notes');
    await keeper.field('Away').click();
    await keeper.field('Notes').fill('Owes the cult money.');
    await keeper.expectAccessible();
    await keeper.page.keyboard.press('Escape');
    const edited = {
      name: 'Abraham',
      away: true,
      notes: 'Owes the cult money.',
      sheet: { pow: 60, int: 75 },
    };
    await viewOf(table).toMatchObject({
      characters: [{}, { ...edited, mind: { regimen: { care: 'institution' } } }],
    });

    await keeper.tap('Open Abraham');
    await keeper.choose('Retire');
    await viewOf(table).toMatchObject({ characters: [{}, { retired: true }] });
    await keeper.choose('Bring back');
    await viewOf(table).toMatchObject({ characters: [{}, { retired: false }] });
  });

  it('takes downtime, settings and the clock from the keyboard', async () => {
    const table = await tableOf('Ada', 'Bram');
    await table.loseFour('Ada', 'Ghoul');
    const keeper = await KeeperConsole.open(browser, table);
    const press = async (key: string) => {
      await keeper.closed();
      await keeper.page.keyboard.press(key);
    };
    await press('d');
    await keeper.field('Resting in safety').check();
    await keeper.choose(/^Bram/);
    await keeper.field('Care').last().selectOption('Private care');
    await keeper.expectAccessible();
    await keeper.choose('Take 1 month of downtime');
    await reading(keeper.dialog).toContain('Day 1, 08:00 → Day 31, 08:00');
    await reading(keeper.tile('Ada')).toMatch(/SAN 56 .*Lost today 0 /);
    await keeper.expectAccessible();
    await keeper.choose('Keep these regimens');
    const regimens = [
      { resting: true, care: 'none' },
      { resting: true, care: 'private' },
    ];
    await viewOf(table).toMatchObject({ characters: regimens.map((regimen) => ({ mind: { regimen } })) });

    await press('s');
    await keeper.field('The table’s name').fill('Innsmouth');
    await keeper.field('Numbers').selectOption('hidden');
    await keeper.field('Real dice').selectOption('keeper');
    await keeper.field('Name disorders on the table screen').uncheck();
    await keeper.expectAccessible();
    await keeper.choose('Save');
    await press('s');
    await keeper.choose('Disorders');
    for (const entry of ['Amnesia', 'Violence']) await keeper.field(entry).first().uncheck();
    await keeper.expectAccessible();
    await keeper.choose('House rules');
    await keeper.field('Mythos-hardened').check();
    await keeper.choose('Save');
    await press('n');
    await keeper.field('Notes').fill('The tide turns at ten.');
    await keeper.close();
    await press('.');
    await reading(keeper.log).toMatch(/^Time passes: 1 round/);
    await press('t');
    await keeper.choose('Start session 2');
    await keeper.tap('End day');
    await keeper.choose('End day 31');
    await press('?');
    await keeper.expectAccessible();
    const struck = [expect.stringContaining('amnesia'), expect.stringContaining('violence')];
    await viewOf(table).toMatchObject({
      name: 'Innsmouth',
      notes: 'The tide turns at ten.',
      clock: 31 * 86_400 - 2 * 3600,
      session: 2,
      day: 32,
      houseRules: { mythosHardened: true },
      settings: { numbers: 'hidden', realDice: 'keeper', disordersOnScreen: false, struck },
    });
  });

  it('offers to strike from the disorder table that a house rule has just brought in', async () => {
    const table = await StagedTable.open(brink, 'nameless');
    const keeper = await KeeperConsole.open(browser, table);
    await keeper.page.keyboard.press('s');
    await keeper.choose('House rules');
    await keeper
      .field('Your own Insanity table')
      .fill('Hums | Minor | Never stops.\nHowls | Major | At the moon.');
    await keeper.expectAccessible();
    await keeper.choose('Save');
    await keeper.closed();
    await keeper.page.keyboard.press('s');
    await keeper.choose('Disorders');
    await keeper.field('Howls').uncheck();
    await viewOf(table).toMatchObject({ settings: { struck: [expect.stringMatching(/howls/i)] } });

    await keeper.choose('House rules');
    await keeper.field('Your own Insanity table').clear();
    await keeper.choose('Save');
    await viewOf(table).toMatchObject({ houseRules: { insanityTable: '' } });
  });

  it('finds one character among 200, and turns away a key that is not the Keeper’s', async () => {
    const table = await tableOf(...Array.from({ length: 200 }, (_, index) => `Witness ${index}`));
    const keeper = await KeeperConsole.open(browser, table);
    await keeper.page.getByLabel('Find a character').fill('ss 199');
    await expect.poll(() => keeper.page.locator('brink-character-tile').count(), PATIENTLY).toBe(1);
    await keeper.type('dagon 1d10/1d100');
    await reading(keeper.page.locator('brink-horror-targets')).toMatch(/Witness 199 \d+% Temporary insanity/);

    await keeper.page.evaluate((key) => (location.hash = `key=${key}`), table.keys.screenKey);
    await keeper.page.getByText('This link is not the Keeper’s.').waitFor();
  });
});
