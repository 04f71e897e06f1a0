import { SCREEN, TestTable } from '@brink/rules/testing';
import { describe, expect, it } from 'vitest';
import { seat } from './seating.ts';
import { highlights, spotlightOn } from './spotlight.ts';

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
