import { describe, expect, test } from 'vitest';
import { oddsOf } from '../../odds/odds.ts';
import { diceOf, FAIL, modifiersOf, PASS, SNAKE_EYES } from '../savage/testing/readings.ts';
import { INCIDENTS } from './starters.ts';
import { JUMPY, withLena } from './testing/lena.ts';

const jumpy = (permanent: boolean) => [{ id: 'jumpy', permanent }];

describe('a Sanity roll', () => {
  test('is the present Sanity die and a Wild Die, with the horror’s modifier and wounds', () => {
    const table = withLena({ sanity: 12, wounds: 1 });
    table.set('lena', { sanity: 10 });
    table.call('lena', { modifier: -4 });
    expect([diceOf(table, 'lena'), modifiersOf(table, 'lena')]).toEqual([
      [10, 6],
      { Wounds: -1, 'The horror': -4 },
    ]);
  });

  test.each([
    { rule: 'a success costs nothing', faces: PASS, sanity: 8, hindrances: [] },
    { rule: 'a 1 on the Wild Die costs nothing', faces: [5, 1], sanity: 8, hindrances: [] },
    { rule: 'a failure gives a hindrance', faces: FAIL, sanity: 8, hindrances: jumpy(false) },
    {
      rule: 'a natural 1 drops a rank even when the Wild Die passes',
      faces: [1, 5],
      sanity: 6,
      hindrances: [],
    },
    { rule: 'a failure with a natural 1 does both', faces: [1, 3], sanity: 6, hindrances: jumpy(false) },
    {
      rule: 'snake eyes make the hindrance permanent',
      faces: SNAKE_EYES,
      sanity: 6,
      hindrances: jumpy(true),
    },
  ])('$rule', ({ faces, sanity, hindrances }) => {
    const table = withLena();
    table.call('lena', {});
    table.roll('lena', ...faces);
    if (hindrances.length > 0) table.roll('lena', JUMPY);
    expect(table.mind('lena')).toMatchObject({ sanity, hindrances, rattled: false });
    expect(table.prompt('lena')).toBeNull();
  });

  test('that aces and then shows 1 drops no rank', () => {
    const table = withLena();
    table.call('lena', {});
    table.roll('lena', 8, 2);
    table.roll('lena', 1);
    expect(table.mind('lena').sanity).toBe(8);
  });

  test('drops the die a rank at a time, and below d4 is out of play', () => {
    const table = withLena({ sanity: 12 });
    const dice = [1, 2, 3, 4, 5].map(() => {
      table.call('lena', {});
      table.roll('lena', 1, 5);
      return table.mind('lena').sanity;
    });
    expect(dice).toEqual([10, 8, 6, 4, 0]);
    expect(table.card('lena')).toMatchObject({ out: true, fray: 4, word: 'Insane', gauge: { value: 0 } });
  });

  test.each([
    { rule: 'saves a rank', die: 8, first: [1, 5], again: [4, 2], sanity: 8, fails: false },
    {
      rule: 'that is worse counts for nothing',
      die: 8,
      first: FAIL,
      again: SNAKE_EYES,
      sanity: 8,
      fails: true,
    },
    {
      rule: 'that passes is kept, with its natural 1',
      die: 8,
      first: FAIL,
      again: [1, 5],
      sanity: 6,
      fails: false,
    },
    {
      rule: 'that fails does not replace a success',
      die: 8,
      first: [1, 5],
      again: FAIL,
      sanity: 6,
      fails: false,
    },
    {
      rule: 'that keeps her in play is the better',
      die: 4,
      first: [1, 5],
      again: FAIL,
      sanity: 4,
      fails: true,
    },
  ])('on a benny: a reroll $rule', ({ die, first, again, sanity, fails }) => {
    const table = withLena({ sanity: die, bennies: 1 });
    table.call('lena', {});
    table.roll('lena', ...first);
    expect(table.mind('lena').sanity).toBe(die);
    table.roll('lena', ...again);
    expect(table.mind('lena')).toMatchObject({ sanity, bennies: 0 });
    expect(diceOf(table, 'lena')).toEqual(fails ? [20] : undefined);
  });
});

describe('an incident that only rattles', () => {
  test.each([
    [FAIL, true],
    [SNAKE_EYES, true],
    [[1, 5], false],
  ])('costs no hindrance or rank on %j, and Rattled is %s until the scene ends', (faces, rattled) => {
    const table = withLena();
    table.call('lena', { rattledOnly: true });
    table.roll('lena', ...faces);
    expect(table.mind('lena')).toMatchObject({ rattled, sanity: 8, hindrances: [] });
    table.run({ type: 'scene.end' });
    expect(table.mind('lena').rattled).toBe(false);
  });

  test('is a full roll, by house rule', () => {
    const table = withLena({}, { rattledIsFullRoll: true });
    table.call('lena', { rattledOnly: true });
    table.roll('lena', 1, 2);
    table.roll('lena', JUMPY);
    expect(table.mind('lena')).toMatchObject({ rattled: false, sanity: 6, hindrances: jumpy(false) });
  });
});

test('bennies refill with a new game session', () => {
  const table = withLena({ bennies: 3 });
  table.act('lena', 'spend-benny');
  table.run({ type: 'session.start' });
  expect(table.mind('lena').bennies).toBe(3);
});

test('the 17 incidents are ready to call, with their modifiers', () => {
  const rolls = INCIDENTS.map(({ modifier, rattledOnly }) =>
    rattledOnly ? `rattled ${modifier}` : modifier,
  );
  expect(rolls).toEqual([...Array(4).fill('rattled 0'), 0, 0, 0, 0, -1, -1, -1, -1, -2, -2, -4, -4, -4]);
});

test.each([
  [4, {}, (3 / 4) * (3 / 6), 1 / 4, 1 / 4],
  [8, { modifier: -1 }, (4 / 8) * (4 / 6), 1 / 8, 0],
  [4, { rattledOnly: true }, 0, 0, 0],
])('the odds for d%i against %j overlap', (sanity, horror, hindrance, rankLost, insane) => {
  expect(oddsOf({ system: 'nameless', sheet: { sanity }, horror }).outcomes).toEqual({
    hindrance: expect.closeTo(hindrance, 7),
    rankLost: expect.closeTo(rankLost, 7),
    insane: expect.closeTo(insane, 7),
  });
});
