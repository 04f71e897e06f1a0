import { SCREEN, TestTable } from '@brink/rules/testing';
import { describe, expect, it } from 'vitest';
import { seat } from './seating.ts';
import { freshAmendment, gravestFirst, highlights, insanityIn, spotlightOn } from './spotlight.ts';

function pair() {
  const table = new TestTable('coc7');
  table.add('harvey', { pow: 60, int: 50 });
  table.add('nora', { pow: 70, int: 50 });
  return table;
}

describe('the spotlight', () => {
  it('is on whoever fared worst, not whoever rolled last, and stays there while someone sits down', () => {
    const table = pair();
    expect(spotlightOn(table.log(SCREEN))).toBeNull();
    table.call(['harvey', 'nora'], { name: 'Ghoul', loss: '0/4' });
    table.roll('harvey', 90);
    table.roll('nora', 10);
    table.seat('late');
    expect(spotlightOn(table.log(SCREEN))).toMatchObject({
      title: 'Ghoul',
      horror: true,
      lead: { character: 'harvey' },
      others: [{ character: 'nora' }],
    });
  });

  it('goes to whoever fared worst, when one entry settles several', () => {
    const table = pair();
    table.random = () => 65;
    table.call(['nora', 'harvey'], { name: 'Ghoul', loss: '0/4' }, { auto: true });
    expect(spotlightOn(table.log(SCREEN))?.lead?.character).toBe('harvey');
  });

  it('ranks an insanity above other dire news, and lists the rest from worst to best', () => {
    const table = new TestTable('anguish');
    table.add('maddened', { spirit: 12, smarts: 6, resilience: 6 });
    table.add('insane', { spirit: 4, smarts: 6, resilience: 6 });
    table.add('firm', { spirit: 6, smarts: 6, resilience: 12 });
    table.random = (sides) => (sides === 12 ? 9 : 2);
    table.call(['maddened', 'insane', 'firm'], { anguish: '10d6' }, { auto: true });
    expect(spotlightOn(table.log(SCREEN))).toMatchObject({
      lead: { character: 'insane' },
      others: [{ character: 'maddened' }, { character: 'firm' }],
    });
  });

  it.each([
    ['gone', 'lasting', 'brief'],
    ['brief', 'lasting', 'gone'],
    ['lasting', 'gone', 'brief'],
  ])('ranks three insanities by how deep they go, rolled by %s, %s and %s', (...order) => {
    const table = new TestTable('coc7');
    table.add('gone', { pow: 6, int: 90 });
    table.add('lasting', { pow: 25, int: 90 });
    table.add('brief', { pow: 80, int: 90 });
    table.call(order, { name: 'Ghoul', loss: '6/6' });
    table.random = (sides) => Math.min(sides, 50);
    for (const id of order) table.run({ type: 'prompt.auto', targets: [id] });
    const { lead, others } = spotlightOn(table.log(SCREEN), table.view(SCREEN).characters)!;
    expect([lead!, ...others].map((fate) => [fate.character, insanityIn(fate)?.text])).toEqual([
      ['gone', expect.stringMatching(/Permanent/)],
      ['lasting', expect.stringMatching(/indefinite/)],
      ['brief', expect.stringMatching(/temporar/)],
    ]);
  });

  it('ranks insanities by how long they last, where the cards are equally frayed', () => {
    const table = new TestTable('anguish');
    const terms = ['indefinite', 'until-cured', 'encounter'];
    for (const lasts of terms) {
      table.add(lasts, { spirit: 6, smarts: 6, resilience: 6 });
      table.act(lasts, 'add-disorder', { disorder: 'amnesia', lasts });
    }
    const fates = gravestFirst(
      table.log(SCREEN).flatMap(({ lines }) => lines),
      table.view(SCREEN).characters,
    );
    expect(fates.map(({ character }) => character)).toEqual(terms);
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
      lead: { lines: [{ total: 58 }, { text: 'harvey loses 1 SAN, leaving 59.' }] },
    });
    await table.amend({ type: 'history.undo', seq: called });
    expect(spotlightOn(table.log(SCREEN))).toMatchObject({ title: 'Tome', lead: { character: 'nora' } });
    expect(freshAmendment(table.log(SCREEN))?.title).toBe('Undone: Ghoul');
    table.run({ type: 'scene.end' });
    expect(freshAmendment(table.log(SCREEN))).toBeUndefined();
  });

  it('has each line under its own horror', () => {
    const table = pair();
    table.call('harvey', { name: 'Ghoul', loss: '0/1' });
    table.call('harvey', { name: 'Tome', loss: '2' });
    table.run({ type: 'character.edit', character: 'harvey', away: true });
    const { title, horror, lead } = spotlightOn(table.log(SCREEN))!;
    expect([title, horror]).toEqual(['Ghoul', true]);
    expect(lead?.lines.map(({ under }) => under)).toEqual([undefined, undefined, 'Tome']);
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
