import type { Viewer } from '@brink/events';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { KEEPER, player, SCREEN, TestTable } from '../testing/table.ts';
import { CHRONICLE_LAYOUTS, writeChronicle } from './chronicle.ts';

const FORMATS = ['md', 'html', 'csv'] as const;

async function chronicle(table: TestTable, format: (typeof FORMATS)[number], viewer: Viewer = KEEPER) {
  let text = '';
  for await (const piece of writeChronicle(CHRONICLE_LAYOUTS[format], viewer, table.state, table))
    text += piece;
  return text;
}

async function rolls(table: TestTable, viewer?: Viewer) {
  const text = await chronicle(table, 'csv', viewer);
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

  it('marks what was undone', async () => {
    const table = frightened();
    await table.amend({ type: 'history.undo', seq: 4 });
    expect(await chronicle(table, 'md')).toMatch(/### ~~A ghoul~~ _\(undone\)_/);
    expect(await chronicle(table, 'html')).toContain('<s>A ghoul</s> <small>undone</small>');
    expect((await rolls(table)).map(({ undone }) => undone)).toEqual(['yes', 'yes']);
  });
});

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
      standing: async (viewer?: Viewer) =>
        (await rolls(table, viewer)).filter(({ undone }) => undone === 'no').map(({ dice }) => dice),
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
