import { describe, expect, test } from 'vitest';
import {
  diceOf,
  FAIL,
  lastRoll,
  modifiersOf,
  offerOf,
  PASS,
  rollTotal,
  statOf,
} from '../savage/testing/readings.ts';
import { frighten, withAmanda } from './testing/amanda.ts';

describe('a horror', () => {
  test.each([
    [4, 4],
    [6, 5],
    [8, 6],
    [10, 7],
    [12, 8],
  ])('meets Spirit d%i with Sanity %i', (spirit, sanity) => {
    expect(withAmanda({ spirit }).mind('amanda').sanity).toBe(sanity);
  });

  test('costs nothing when the Resilience check is passed', () => {
    const table = withAmanda();
    const before = table.mind('amanda');
    table.call('amanda', { anguish: '4d10' });
    table.roll('amanda', ...PASS);
    expect([table.mind('amanda'), table.prompt('amanda')]).toEqual([before, null]);
  });

  test('applies its modifier to the Resilience check alone', () => {
    const table = withAmanda();
    table.call('amanda', { anguish: '3d10', modifier: -2 });
    expect(modifiersOf(table, 'amanda')).toEqual({ 'The horror': -2 });
    table.roll('amanda', ...PASS);
    expect(modifiersOf(table, 'amanda')).toEqual({});
    table.roll('amanda', 9, 9, 9);
    expect(modifiersOf(table, 'amanda')).toEqual({ Madness: -3 });
  });

  test.each([
    [5, false, 0, false],
    [6, false, 0, true],
    [9, false, 0, true],
    [10, false, 1, true],
    [13, false, 1, true],
    [14, false, 2, true],
    [21, false, 3, true],
    [5, true, 0, true],
    [6, true, 1, true],
    [9, true, 1, true],
    [10, true, 1, true],
    [14, true, 2, true],
  ])(
    'of %i anguish against Sanity 6 (already Shaken: %s) gives %i madness',
    (anguish, before, madness, shaken) => {
      const table = withAmanda({ shaken: before });
      frighten(table, anguish);
      expect(table.mind('amanda')).toMatchObject({ madness, shaken, insanity: null });
      expect(table.prompt('amanda')).toBeNull();
    },
  );

  test('has dice that ace', () => {
    const table = withAmanda();
    frighten(table, '2d6+1');
    table.roll('amanda', 6, 2);
    table.roll('amanda', 5);
    expect(lastRoll(table)?.total).toBe(14);
    expect(table.mind('amanda').madness).toBe(2);
  });

  test('has dice that do not ace, by house rule', () => {
    const table = withAmanda({}, { anguishAces: false });
    frighten(table, '2d6');
    table.roll('amanda', 6, 6);
    expect([table.mind('amanda').madness, table.prompt('amanda')]).toEqual([1, null]);
  });
});

describe('madness', () => {
  test.each([
    [6, 1, '5'],
    [6, 3, '3'],
    [2, 3, '1'],
  ])('takes Pace %i, at level %i, to %s', (pace, madness, left) => {
    expect(statOf(withAmanda({ pace, madness }), 'amanda', 'Pace')).toBe(left);
  });

  test.each([
    [6, 1, '3'],
    [4, 3, '1'],
  ])('at level 2 takes Pace %i, with %i wounds, to %s', (pace, wounds, left) => {
    expect(statOf(withAmanda({ pace, wounds, madness: 2 }), 'amanda', 'Pace')).toBe(left);
  });

  test.each([1, 2, 3])('at level %i takes as much from trait rolls', (madness) => {
    const table = withAmanda({ madness });
    table.act('amanda', 'roll', { trait: 'agility' });
    expect(modifiersOf(table, 'amanda')).toEqual({ Madness: -madness });
  });

  test('adds up over incidents, and outlasts the scene', () => {
    const table = withAmanda();
    frighten(table, 10);
    table.run({ type: 'scene.end' });
    frighten(table, 14);
    expect(table.mind('amanda').madness).toBe(3);
  });
});

describe('rationalizing', () => {
  test('Amanda, with Spirit d8, takes 10 anguish for one level, and a benny and a Smarts success cancel it', () => {
    const table = withAmanda({ bennies: 3 });
    frighten(table, 10);
    expect(table.mind('amanda')).toMatchObject({ sanity: 6, madness: 1, shaken: true });
    expect(table.prompt('amanda')?.dice?.[0]).toMatchObject({ sides: 8, label: 'Smarts' });
    table.roll('amanda', 4, 1);
    expect(table.mind('amanda')).toMatchObject({ madness: 0, shaken: false, bennies: 2 });
    expect([table.prompt('amanda'), table.card('amanda').timers]).toEqual([null, []]);
  });

  test.each([
    { total: 3, madness: 3, shaken: true },
    { total: 4, madness: 2, shaken: true },
    { total: 9, madness: 1, shaken: true },
    { total: 12, madness: 0, shaken: false },
  ])('with a total of $total leaves $madness of three levels, and is tried once', ({ total, ...mind }) => {
    const table = withAmanda({ bennies: 2 }, { bennyRerolls: false });
    frighten(table, 18);
    rollTotal(table, 'amanda', total);
    expect(table.mind('amanda')).toMatchObject({ ...mind, bennies: 1 });
    expect(table.prompt('amanda')).toBeNull();
  });

  test('takes the penalties held before the incident, and cancels only the new levels', () => {
    const table = withAmanda({ bennies: 1, madness: 1, wounds: 1 });
    frighten(table, 10);
    expect(modifiersOf(table, 'amanda')).toEqual({ Madness: -1, Wounds: -1 });
    rollTotal(table, 'amanda', 13);
    expect(table.mind('amanda').madness).toBe(1);
  });

  test.each([
    { anguish: 14, total: 4, insane: false },
    { anguish: 18, total: 4, insane: true },
    { anguish: 18, total: 8, insane: false },
  ])('comes before Insanity: $anguish anguish at level 2, then $total', ({ anguish, total, insane }) => {
    const table = withAmanda({ bennies: 1, madness: 2 });
    frighten(table, anguish);
    rollTotal(table, 'amanda', total);
    expect(table.mind('amanda').madness).toBe(3);
    expect(table.prompt('amanda')?.label).toBe(insane ? 'Spirit against Insanity' : undefined);
  });

  test('can be declined, which keeps the benny and the madness', () => {
    const table = withAmanda({ bennies: 1, madness: 3 });
    frighten(table, 10);
    table.choose('amanda', 'decline');
    expect(table.mind('amanda')).toMatchObject({ bennies: 1, madness: 3 });
    expect(table.prompt('amanda')?.label).toBe('Spirit against Insanity');
  });

  test('can be rerolled with a second benny, at the same penalties', () => {
    const table = withAmanda({ bennies: 2 });
    frighten(table, 10);
    table.roll('amanda', ...FAIL);
    expect(modifiersOf(table, 'amanda')).toEqual({});
    table.roll('amanda', ...PASS);
    expect(table.mind('amanda')).toMatchObject({ bennies: 0, madness: 0 });
  });

  test('is not offered for being Shaken alone', () => {
    const table = withAmanda({ bennies: 1 });
    frighten(table, 9);
    expect(table.prompt('amanda')).toBeNull();
  });
});

describe('Shaken', () => {
  test.each([
    [PASS, false],
    [FAIL, true],
  ])('after a Spirit roll of %j is %s', (faces, shaken) => {
    const table = withAmanda({ shaken: true, bennies: 1 });
    expect(offerOf(table, 'amanda', 'steady')?.urgent).toBe(true);
    table.act('amanda', 'steady');
    expect(diceOf(table, 'amanda')).toEqual([8, 6]);
    table.roll('amanda', ...faces);
    expect([table.mind('amanda').shaken, table.prompt('amanda')]).toEqual([shaken, null]);
  });

  test('ends with a benny', () => {
    const table = withAmanda({ shaken: true, bennies: 1 });
    table.act('amanda', 'steady-with-benny');
    expect(table.mind('amanda')).toMatchObject({ shaken: false, bennies: 0 });
    table.set('amanda', { shaken: true });
    expect(() => table.act('amanda', 'steady-with-benny')).toThrow(/no bennies/);
  });

  test('ends with the scene', () => {
    const table = withAmanda({ shaken: true });
    table.run({ type: 'scene.end' });
    expect(table.mind('amanda').shaken).toBe(false);
  });
});
