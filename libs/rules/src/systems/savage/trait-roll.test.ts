import { describe, expect, test } from 'vitest';
import { withAmanda } from '../anguish/testing/amanda.ts';
import { diceOf, FAIL, lastRoll, modifiersOf, offerOf, PASS, SNAKE_EYES } from './testing/readings.ts';

const GHOUL = { name: 'Ghoul', anguish: '6' };

describe('a trait roll', () => {
  test.each([
    { rule: '3 fails', faces: [[3, 2]], total: 3, outcome: 'Failure' },
    { rule: '4 succeeds', faces: [[4, 2]], total: 4, outcome: 'Success' },
    { rule: 'the Wild Die counts when it is higher', faces: [[1, 5]], total: 5, outcome: 'Success' },
    { rule: 'the dice are not added', faces: [[3, 3]], total: 3, outcome: 'Failure' },
    { rule: '7 is no raise', faces: [[7, 1]], total: 7, outcome: 'Success' },
    { rule: 'the Wild Die aces, and 8 is a raise', faces: [[2, 6], [2]], total: 8, outcome: 'Raise' },
    { rule: 'the trait die aces again and again', faces: [[8, 2], [8], [1]], total: 17, outcome: 'Raises' },
    {
      rule: 'both dice ace',
      faces: [
        [8, 6],
        [1, 5],
      ],
      total: 11,
      outcome: 'Raise',
    },
    {
      rule: 'a 1 after an ace is no natural 1',
      faces: [
        [8, 6],
        [1, 1],
      ],
      total: 9,
      outcome: 'Raise',
    },
    {
      rule: 'two 1s fail whatever is added',
      faces: [[1, 1]],
      modifier: 10,
      total: 11,
      outcome: 'Critical Failure',
    },
    {
      rule: 'a low total alone is not critical',
      faces: [[1, 2]],
      modifier: -5,
      total: -3,
      outcome: 'Failure',
    },
  ])('$rule', ({ faces, modifier = 0, total, outcome }) => {
    const table = withAmanda();
    table.act('amanda', 'roll', { trait: 'spirit', modifier });
    for (const thrown of faces) table.roll('amanda', ...thrown);
    expect(lastRoll(table)).toMatchObject({ total, outcome, target: { value: 4 } });
  });

  test('untrained is a d4, with −2 on the Wild Die too', () => {
    const table = withAmanda({ resilience: undefined });
    table.call('amanda', GHOUL);
    expect([diceOf(table, 'amanda'), modifiersOf(table, 'amanda')]).toEqual([[4, 6], { Untrained: -2 }]);
    table.roll('amanda', 2, 5);
    expect(lastRoll(table)).toMatchObject({ total: 3, outcome: 'Failure' });
  });

  test('wounds and Fatigue, which a player can record, each subtract', () => {
    const table = withAmanda({ wounds: 1 });
    table.act('amanda', 'wounds', { fatigue: 2 });
    table.call('amanda', GHOUL);
    expect(modifiersOf(table, 'amanda')).toEqual({ Wounds: -1, Fatigue: -2 });
  });
});

describe('a benny', () => {
  function failing(houseRules = {}, faces = FAIL, bennies = 2) {
    const table = withAmanda({ bennies }, houseRules);
    table.call('amanda', GHOUL);
    table.roll('amanda', ...faces);
    return table;
  }

  test('rerolls a failure, in one prompt that can be declined', () => {
    const table = failing();
    expect(table.prompt('amanda')).toMatchObject({
      dice: [{ sides: 6 }, { sides: 6 }],
      options: [{ id: 'decline' }],
    });
    table.roll('amanda', ...PASS);
    expect(table.mind('amanda')).toMatchObject({ bennies: 1, shaken: false });
    expect(table.prompt('amanda')).toBeNull();
  });

  test('is kept when the reroll is declined', () => {
    const table = failing();
    table.choose('amanda', 'decline');
    expect(table.mind('amanda')).toMatchObject({ bennies: 2, shaken: true });
  });

  test('can follow another, until none is left', () => {
    const table = failing();
    table.roll('amanda', ...FAIL);
    table.roll('amanda', ...FAIL);
    expect(table.mind('amanda')).toMatchObject({ bennies: 0, shaken: true });
    expect(table.prompt('amanda')).toBeNull();
  });

  test.each([[FAIL], [SNAKE_EYES]])('leaves the better result standing after a reroll of %j', (faces) => {
    const table = withAmanda({ bennies: 1, madness: 2 });
    table.regimen('amanda', { care: 'therapy' });
    table.advance(5 * 86_400);
    table.roll('amanda', ...PASS);
    table.roll('amanda', ...faces);
    expect(table.mind('amanda')).toMatchObject({ madness: 1, bennies: 0 });
  });

  test.each([
    { rule: 'is not asked for after a success that is enough', faces: PASS, offered: false },
    { rule: 'cannot reroll a Critical Failure', faces: SNAKE_EYES, offered: false },
    {
      rule: 'can, by house rule',
      faces: SNAKE_EYES,
      houseRules: { rerollCriticalFailures: true },
      offered: true,
    },
    {
      rule: 'rerolls nothing, by house rule',
      faces: FAIL,
      houseRules: { bennyRerolls: false },
      offered: false,
    },
  ])('$rule', ({ faces, houseRules, offered }) => {
    expect(failing(houseRules, faces).prompt('amanda') !== null).toBe(offered);
  });

  test('taken away while its reroll is on offer leaves the first roll standing', () => {
    const table = failing();
    table.set('amanda', { bennies: 0 });
    table.roll('amanda', ...PASS);
    expect(table.mind('amanda')).toMatchObject({ bennies: 0, shaken: true });
  });

  test('is never spent by auto', () => {
    const table = withAmanda({ bennies: 3 });
    table.random = () => 2;
    table.call('amanda', { anguish: '10' }, { auto: true });
    expect(table.mind('amanda')).toMatchObject({ bennies: 3, madness: 1 });
  });

  test('can be awarded, and spent on something else', () => {
    const table = withAmanda();
    expect(offerOf(table, 'amanda', 'spend-benny')?.barred).toMatch(/no bennies/);
    table.act('amanda', 'award-benny');
    expect(table.mind('amanda').bennies).toBe(1);
    table.act('amanda', 'spend-benny');
    expect(table.mind('amanda').bennies).toBe(0);
  });

  test.each([0, 5])('goes back from %i to the sheet’s number with a new game session', (bennies) => {
    const table = withAmanda({ bennies: 3 });
    table.set('amanda', { bennies });
    table.run({ type: 'session.start' });
    expect(table.mind('amanda').bennies).toBe(3);
  });
});
