import { SCREEN, TestTable } from '@brink/rules/testing';
import { describe, expect, it } from 'vitest';
import { seat } from './seating.ts';
import { freshAmendment, highlights, spotlightOn } from './spotlight.ts';

function pair() {
  const table = new TestTable('coc7');
  table.add('harvey', { pow: 60, int: 50 });
  table.add('nora', { pow: 70, int: 50 });
  return table;
}

describe('the spotlight', () => {
  it('is on the roll that just landed, under its horror, and stays there while someone sits down', () => {
    const table = pair();
    expect(spotlightOn(table.log(SCREEN))).toBeNull();
    table.call(['harvey', 'nora'], { name: 'Ghoul', loss: '0/4' });
    table.roll('harvey', 90);
    table.roll('nora', 10);
    table.seat('late');
    expect(spotlightOn(table.log(SCREEN))).toMatchObject({
      title: 'Ghoul',
      horror: true,
      latest: { character: 'nora' },
      others: [{ character: 'harvey' }],
    });
  });

  it('goes to whoever fared worst, when one entry settles several', () => {
    const table = pair();
    table.random = () => 65;
    table.call(['nora', 'harvey'], { name: 'Ghoul', loss: '0/4' }, { auto: true });
    expect(spotlightOn(table.log(SCREEN))?.latest?.character).toBe('harvey');
  });

  it('ranks an insanity above other dire news, and lists the rest from worst to best', () => {
    const table = new TestTable('anguish');
    table.add('maddened', { spirit: 12, smarts: 6, resilience: 6 });
    table.add('insane', { spirit: 4, smarts: 6, resilience: 6 });
    table.add('firm', { spirit: 6, smarts: 6, resilience: 12 });
    table.random = (sides) => (sides === 12 ? 9 : 2);
    table.call(['maddened', 'insane', 'firm'], { anguish: '10d6' }, { auto: true });
    expect(spotlightOn(table.log(SCREEN))).toMatchObject({
      latest: { character: 'insane' },
      others: [{ character: 'maddened' }, { character: 'firm' }],
    });
  });

  it('is on what stands after a correction or an undo, which is named until the next news', async () => {
    const table = pair();
    table.call('nora', { name: 'Tome', loss: '2' });
    const called = table.call('harvey', { name: 'Ghoul', loss: '1/1d10' }).seq;
    const { seq } = table.roll('harvey', 85);
    const [{ roll }] = table.lines();
    table.roll('harvey', 6);
    table.roll('harvey', 20);
    await table.amend({ type: 'history.undo', seq, roll, faces: [58] });
    expect(spotlightOn(table.log(SCREEN))).toMatchObject({
      title: 'Ghoul',
      latest: { lines: [{ total: 58 }, { text: 'harvey loses 1 SAN, leaving 59.' }] },
    });
    await table.amend({ type: 'history.undo', seq: called });
    expect(spotlightOn(table.log(SCREEN))).toMatchObject({ title: 'Tome', latest: { character: 'nora' } });
    expect(freshAmendment(table.log(SCREEN))?.title).toBe('Undone: Ghoul');
    table.run({ type: 'scene.end' });
    expect(freshAmendment(table.log(SCREEN))).toBeUndefined();
  });

  it('has each line under its own horror', () => {
    const table = pair();
    table.call('harvey', { name: 'Ghoul', loss: '0/1' });
    table.call('harvey', { name: 'Tome', loss: '2' });
    table.run({ type: 'character.edit', character: 'harvey', away: true });
    const { title, horror, latest } = spotlightOn(table.log(SCREEN))!;
    expect([title, horror]).toEqual(['Ghoul', true]);
    expect(latest?.lines.map(({ under }) => under)).toEqual([undefined, undefined, 'Tome']);
  });

  it('keeps the first roll and the insanity, when there is room for little', () => {
    const table = pair();
    table.random = (sides) => Math.min(sides, 70);
    table.call('harvey', { name: 'Ghoul', loss: '0/20' }, { auto: true });
    expect(table.lines(SCREEN).length).toBeGreaterThan(3);
    expect(highlights(table.lines(SCREEN), 2)).toMatchObject([
      { kind: 'roll', total: 70 },
      { mark: 'insanity' },
    ]);
  });
});

it('in a crowd, players keep their cards and whoever owes a roll keeps a tile', () => {
  const table = new TestTable('coc7');
  for (let index = 0; index < 40; index++)
    table.add(`c${index}`, { pow: 60, int: 50 }, index === 30 ? { seat: 'ann' } : {});
  table.call('c39', { name: 'Ghoul', loss: '0/4' });
  const { cards, tiles, unseen } = seat(table.view(SCREEN).characters);
  expect([cards.at(-1)?.id, tiles.at(-1)?.id]).toEqual(['c30', 'c39']);
  expect(cards.length + tiles.length + unseen).toBe(40);
});
