import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import type { Reader } from '../table/secrets/lens.ts';
import { KEEPER, player, SCREEN, TestTable } from '../testing/table.ts';
import { PSEUDO } from '../words/language.ts';
import { CHRONICLE_LAYOUTS, writeChronicle } from './chronicle.ts';

const FORMATS = ['md', 'html', 'csv'] as const;

async function chronicle(
  table: TestTable,
  format: (typeof FORMATS)[number],
  viewer: Reader = KEEPER,
  struck = false,
) {
  let text = '';
  for await (const piece of writeChronicle(CHRONICLE_LAYOUTS[format], viewer, table.state, table, { struck }))
    text += piece;
  return text;
}

async function rolls(table: TestTable, viewer?: Reader, struck = false) {
  const text = await chronicle(table, 'csv', viewer, struck);
  return Papa.parse<Record<string, string>>(text, { header: true, delimiter: ',', skipEmptyLines: true })
    .data;
}

/** Fails a roll of 88 against 61, and loses 3. */
function frightened(name = 'Edith', horror = 'A ghoul') {
  const table = new TestTable('coc6');
  table.add('edith', { pow: 13, int: 12, san: 61 }, { name, seat: 'ann' });
  table.call('edith', { name: horror, loss: '0/1D6' });
  table.roll('edith', 88);
  table.roll('edith', 3);
  return table;
}

describe('a chronicle', () => {
  it('tells an action once, with the working of each roll, and ends with how the minds stand', async () => {
    const text = await chronicle(frightened(), 'md');
    expect(text.match(/^### .*A ghoul/gm)).toHaveLength(1);
    expect(text).toContain('(d100: 88; needs 61 or less)');
    expect(text).toMatch(/## How the minds stand\n\n- \*\*Edith\*\* .*58/);
  });

  it('as CSV has a row for each roll', async () => {
    expect(await rolls(frightened())).toMatchObject([
      {
        seq: '5',
        character: 'Edith',
        dice: 'd100: 88',
        total: '88',
        needs: '61 or less',
        'real dice': 'yes',
        undone: 'no',
      },
      { seq: '6', dice: 'd6: 3', total: '3', needs: '' },
    ]);
  });

  it.each(['md', 'html'] as const)(
    'in %s has no word but the reader’s language and users’ text',
    async (format) => {
      const table = new TestTable('anguish');
      table.run({ type: 'table.configure', name: '1' });
      table.seat('ann', '2');
      table.add('edith', { spirit: 4, smarts: 6, resilience: 4 }, { name: '3', seat: 'ann' });
      table.call('edith', { name: '4', anguish: '4d6' }, { auto: true, visibility: 'private' });
      const { seq } = table.call('edith', { name: '5', anguish: '4d6' }, { auto: true });
      table.run({ type: 'notes.set', text: '6' });
      await table.amend({ type: 'history.undo', seq });
      for (const viewer of [KEEPER, player('ann'), SCREEN]) {
        const text = await chronicle(table, format, { ...viewer, language: PSEUDO }, true);
        expect(text.includes('<html lang="en-XA">')).toBe(format === 'html');
        expect(text.replace(/<style>[^]*<\/style>|<[^>]*>|&#?\w+;|\bd\d+/g, '')).not.toMatch(/[a-z]/i);
      }
    },
  );
});

/** What stands under each heading of a Markdown chronicle. */
async function passages(table: TestTable, viewer?: Reader) {
  const [story] = (await chronicle(table, 'md', viewer)).split('\n## How the minds stand');
  return story!
    .split('\n### ')
    .slice(1)
    .map((passage) => [passage.split('\n')[0], ...(passage.match(/(?<=^  - ).*/gm) ?? [])]);
}

function adasTable() {
  const table = new TestTable('coc7');
  table.add('ada', { pow: 60, int: 70 }, { name: 'Ada', seat: 'sam' });
  return table;
}

async function correct(table: TestTable, seq: number, face: number) {
  const [line] = table.told(seq)!.lines;
  const roll = line?.kind === 'roll' ? line.roll : undefined;
  await table.amend({ type: 'history.undo', seq, roll, faces: [face] });
}

describe('after an amendment', () => {
  it.each(FORMATS)('%s reads as if what was undone had never happened', async (format) => {
    const table = frightened();
    const before = await chronicle(table, format);
    const { seq } = table.call('edith', { name: 'A tome', loss: '1/1D3' }, { auto: true });
    await table.amend({ type: 'history.undo', seq });
    expect(await chronicle(table, format)).toBe(before);
  });

  it('the struck version keeps what was undone, and the undo', async () => {
    const table = frightened();
    await table.amend({ type: 'history.undo', seq: 4 });
    const markdown = await chronicle(table, 'md', KEEPER, true);
    expect(markdown).toMatch(/### ~~A ghoul~~ _\(undone\)_[^]*~~Edith loses 3[^]*### Undone: A ghoul/);
    expect(await chronicle(table, 'html', KEEPER, true)).toContain('<s>A ghoul</s> <small>undone</small>');
    expect((await rolls(table, KEEPER, true)).map(({ undone }) => undone)).toEqual(['yes', 'yes']);
  });

  it('a corrected roll has only what follows from its new face', async () => {
    const table = adasTable();
    table.call('ada', { name: 'Ghoul', loss: '1/1d10' });
    const [made] = [85, 6, 20].map((face) => table.roll('ada', face).seq);
    await correct(table, made!, 58);
    expect(await passages(table)).toEqual([
      ['Ghoul', expect.stringContaining('d100: 58'), 'Ada loses 1 SAN, leaving 59.'],
    ]);
    const struck = await chronicle(table, 'md', KEEPER, true);
    expect(struck).toContain('~~Ada loses 6 SAN, leaving 54.~~ _(undone)_');
    expect(struck).toContain('Ada loses 1 SAN, leaving 59. _(amended)_');
  });

  it('a die that Brink supplied is marked', async () => {
    const table = adasTable();
    table.call('ada', { name: 'Ghoul', loss: '0/1d4' });
    const { seq } = table.roll('ada', 20);
    table.advance(3600);
    await correct(table, seq, 90);
    expect(await chronicle(table, 'md', SCREEN)).toMatch(/Sanity loss .*_\(rolled by Brink\)_/);
    expect(await chronicle(table, 'html', SCREEN)).toContain('<small>rolled by Brink</small>');
    expect((await rolls(table, SCREEN)).map(({ supplied }) => supplied)).toEqual(['no', 'yes']);
  });

  it.each(FORMATS)('no edition in %s has a character whose joining was undone', async (format) => {
    const table = adasTable();
    const { seq } = table.add('xeno', { pow: 60, int: 70 }, { name: 'Xeno' });
    table.call('xeno', { name: 'Ghoul', loss: '1/3' }, { auto: true });
    table.call(['ada', 'xeno'], { name: 'Tome', loss: '1/2' }, { auto: true });
    await table.amend({ type: 'history.undo', seq });
    for (const viewer of [KEEPER, player('sam'), SCREEN]) {
      expect(await chronicle(table, format, viewer)).not.toMatch(/Xeno|Ghoul/);
      expect(await chronicle(table, format, viewer)).toContain('Tome');
    }
  });

  it('sessions are numbered as they stand', async () => {
    const table = adasTable();
    const [, third] = [2, 3, 4].map(() => table.run({ type: 'session.start' }).seq);
    await table.amend({ type: 'history.undo', seq: third! });
    table.run({ type: 'session.start' });
    expect((await chronicle(table, 'md')).match(/(?<=^## Session )\d/gm)).toEqual(['2', '3', '4']);
  });
});

describe('a line stands under its own action', () => {
  it('when another action’s roll lets it play', async () => {
    const table = adasTable();
    table.call('ada', { name: 'Ghoul', loss: '0/1' });
    table.call('ada', { name: 'Tome', loss: '2' });
    table.roll('ada', 10);
    for (const viewer of [KEEPER, SCREEN])
      expect(await passages(table, viewer)).toEqual([
        ['Ghoul', expect.stringContaining('d100: 10'), 'Ada loses no Sanity.'],
        ['Tome', 'Ada loses 2 SAN, leaving 58.'],
      ]);
  });

  it('when going away settles it, in the CSV too', async () => {
    const table = adasTable();
    table.call('ada', { name: 'Ghoul', loss: '0/1' });
    table.call('ada', { name: 'Tome', loss: '1D2' });
    table.run({ type: 'character.edit', character: 'ada', away: true });
    expect((await passages(table, SCREEN)).map(([title]) => title)).toEqual(['Ghoul', 'Tome']);
    expect((await rolls(table, SCREEN)).map(({ action }) => action)).toEqual(['Ghoul', 'Tome']);
  });

  it('when it comes long after, and no heading is left empty meanwhile', async () => {
    const table = adasTable();
    table.call('ada', { name: 'Ghoul', loss: '0/1' });
    expect(await passages(table)).toEqual([]);
    for (let count = 0; count < 250; count++) table.run({ type: 'table.configure', name: `${count}` });
    table.roll('ada', 10);
    expect(await passages(table)).toEqual([['Ghoul', expect.any(String), 'Ada loses no Sanity.']]);
  });
});

it.each(['md', 'html'] as const)(
  'the Keeper’s edition in %s alone has the notes, as they stand',
  async (format) => {
    const table = adasTable();
    table.run({ type: 'notes.set', text: 'A first thought' });
    table.run({ type: 'notes.set', text: 'The butler' });
    table.run({ type: 'notes.set', character: 'ada', text: 'A changeling' });
    const text = await chronicle(table, format);
    expect(text).toMatch(/The butler[^]*Ada[^]*A changeling/);
    expect(text).not.toContain('A first thought');
    for (const viewer of [player('sam'), SCREEN])
      expect(await chronicle(table, format, viewer, true)).not.toMatch(/butler|changeling|notes/i);
  },
);

describe("the players' edition", () => {
  it.each(FORMATS)('in %s is the same whether or not the Keeper rolled in secret', async (format) => {
    const table = frightened();
    const before = await chronicle(table, format, player('ann'));
    table.call('edith', { name: 'Marker', loss: '2/1D4+2' }, { visibility: 'keeper', auto: true });
    table.run({ type: 'notes.set', text: 'Marker' });
    expect(await chronicle(table, format, player('ann'))).toBe(before);
    expect(await chronicle(table, format)).toContain('Marker');
  });

  it.each(FORMATS)('in %s has a private roll for its own player alone', async (format) => {
    const table = frightened();
    table.call('edith', { name: 'Marker', loss: '1/2' }, { visibility: 'private', auto: true });
    expect(await chronicle(table, format, player('ann'))).toContain('Marker');
    expect(await chronicle(table, format, SCREEN)).not.toContain('Marker');
  });

  it('has no numbers at a table that hides them', async () => {
    const table = frightened();
    table.run({ type: 'table.configure', settings: { numbers: 'hidden' } });
    expect(await chronicle(table, 'md', SCREEN)).not.toMatch(/88|61|58/);
    expect((await rolls(table, SCREEN)).map(({ dice, total, needs }) => `${dice}${total}${needs}`)).toEqual([
      '',
      '',
    ]);
  });
});

describe('text stays text', () => {
  const markup = '<img src=x onerror=alert(1)> [a](http://b) *c*\n# d';

  it('in Markdown and HTML', async () => {
    const table = frightened(markup, markup);
    table.run({ type: 'table.configure', name: `</title>${markup}` });
    table.run({ type: 'whisper.send', seat: 'ann', text: `${markup}\n- e\n1. f` });
    table.run({ type: 'notes.set', text: markup });
    table.run({ type: 'notes.set', character: 'edith', text: markup });
    const markdown = await chronicle(table, 'md');
    expect(markdown).not.toMatch(/<|^# d/m);
    expect(markdown).toContain(
      String.raw`- **&lt;img src=x onerror=alert(1)&gt; \[a\](http\://b) \*c\* \# d**`,
    );
    expect(markdown).toContain('> \\# d\n>\n> \\- e\n>\n> 1\\. f');
    const page = await chronicle(table, 'html');
    expect(page).not.toContain('<img');
    expect(page.match(/<\/title>/g)).toHaveLength(1);
    expect(page).toContain('<dt>&lt;img src=x onerror=alert(1)&gt;');
  });

  it.each(['=1+1', '+1', '-1', '@SUM(A1)', '=1+\n1', '＝1'])('in a spreadsheet: %j', async (name) => {
    expect((await rolls(frightened(name, name)))[0]).toMatchObject({
      character: `'${name}`,
      action: `'${name}`,
    });
  });
});

describe('a roll that is told again', () => {
  function inSecret() {
    const table = new TestTable('coc6');
    table.add('edith', { pow: 13, int: 12, san: 61 }, { seat: 'ann' });
    const { seq } = table.call('edith', { name: 'A ghoul', loss: '0/1D6' }, { visibility: 'private' });
    const made = table.roll('edith', 88).seq;
    const [{ roll }] = table.lines();
    table.roll('edith', 3);
    return {
      table,
      reveal: () => table.amend({ type: 'secret.reveal', targets: ['edith'], seq }),
      correct: (face: number) => table.amend({ type: 'history.undo', seq: made, roll, faces: [face] }),
      standing: async (viewer?: Reader) => (await rolls(table, viewer)).map(({ dice }) => dice),
    };
  }

  it('has one row in every edition, however often it is revealed', async () => {
    const { reveal, standing } = inSecret();
    await reveal();
    await reveal();
    for (const viewer of [KEEPER, player('ann'), SCREEN])
      expect(await standing(viewer)).toEqual(['d100: 88', 'd6: 3']);
  });

  it('has one row that stands, however often it is corrected', async () => {
    const { correct, standing } = inSecret();
    await correct(87);
    await correct(86);
    expect(await standing()).toEqual(['d100: 86', 'd6: 3']);
  });

  it('is revealed as it was corrected, with what followed', async () => {
    const { table, correct, reveal, standing } = inSecret();
    await correct(87);
    await reveal();
    expect(await standing(SCREEN)).toEqual(['d100: 87', 'd6: 3']);
    expect(table.lines(SCREEN).filter(({ kind }) => kind === 'note')).toHaveLength(1);
  });
});
