import { describe, expect, test } from 'vitest';
import type { TestTable } from '../../testing/table.ts';
import { DAY, HOUR, WEEK, YEAR } from '../../words/time.ts';
import {
  conditionsOf,
  diceOf,
  FAIL,
  marksOf,
  PASS,
  rollTotal,
  SNAKE_EYES,
} from '../savage/testing/readings.ts';
import { fracture, JUMPY, LOST_HOURS, withLena } from './testing/lena.ts';

function resting(full: number, sanity: number) {
  const table = withLena({ sanity: full });
  table.set('lena', { sanity });
  table.regimen('lena', { resting: true });
  return table;
}

const cancel = (table: TestTable) =>
  table.run({ type: 'prompt.cancel', character: 'lena', prompt: table.prompt('lena')!.id });

test('Rattled is over in an hour', () => {
  const table = withLena();
  table.call('lena', { rattledOnly: true });
  table.roll('lena', ...FAIL);
  table.advance(HOUR - 1);
  expect(table.mind('lena').rattled).toBe(true);
  table.advance(1);
  expect(table.mind('lena').rattled).toBe(false);
});

describe('a week of rest', () => {
  test.each([
    { full: 12, total: 3, sanity: 6 },
    { full: 12, total: 4, sanity: 8 },
    { full: 12, total: 8, sanity: 10 },
    { full: 12, total: 16, sanity: 10 },
    { full: 8, total: 8, sanity: 8 },
  ])('with a total of $total takes d6 of d$full to d$sanity', ({ full, total, sanity }) => {
    const table = resting(full, 6);
    table.advance(WEEK);
    expect(diceOf(table, 'lena')).toEqual([6, 6]);
    rollTotal(table, 'lena', total);
    expect(table.mind('lena').sanity).toBe(sanity);
  });

  test('never costs anything', () => {
    const table = resting(8, 4);
    table.advance(WEEK);
    table.roll('lena', ...SNAKE_EYES);
    expect(table.mind('lena')).toMatchObject({ sanity: 4, hindrances: [] });
  });

  test('is one roll for each week, until nothing is lost', () => {
    const table = resting(10, 6);
    table.advance(YEAR);
    const times = [FAIL, PASS, PASS].map((faces) => {
      const at = table.prompt('lena')?.at;
      table.roll('lena', ...faces);
      return at;
    });
    expect([times, table.prompt('lena'), marksOf(table)]).toEqual([
      [WEEK, 2 * WEEK, 3 * WEEK],
      null,
      ['recovery'],
    ]);
  });

  test('can be made up of parts, and counts only rest', () => {
    const table = resting(8, 6);
    table.advance(4 * DAY);
    table.regimen('lena', { resting: false });
    table.advance(YEAR);
    table.regimen('lena', { resting: true });
    table.advance(3 * DAY - 1);
    expect(table.prompt('lena')).toBeNull();
    table.advance(1);
    expect(diceOf(table, 'lena')).toEqual([6, 6]);
  });

  test('is not saved up while nothing is lost', () => {
    const table = resting(8, 8);
    table.advance(6 * DAY);
    table.set('lena', { sanity: 6 });
    table.advance(6 * DAY);
    expect(table.prompt('lena')).toBeNull();
  });

  test('is not kept once a victory has healed the last rank', () => {
    const table = resting(8, 6);
    table.advance(6 * DAY);
    table.regimen('lena', { resting: false });
    table.act('lena', 'victory');
    table.roll('lena', ...PASS);
    expect(table.mind('lena').rested).toBe(0);
    table.advance(YEAR);
    table.call('lena', { name: 'The well' });
    table.roll('lena', 1, 5);
    table.regimen('lena', { resting: true });
    table.advance(DAY);
    expect([table.mind('lena').sanity, table.prompt('lena')]).toEqual([6, null]);
  });

  test('is not kept once the Keeper has restored the last rank', () => {
    const table = resting(8, 6);
    table.advance(6 * DAY);
    table.set('lena', { sanity: 8 });
    table.set('lena', { sanity: 6 });
    table.advance(DAY);
    expect(table.prompt('lena')).toBeNull();
  });

  test('starts again after a horror, even one that is withstood', () => {
    const table = resting(8, 6);
    table.advance(6 * DAY);
    table.call('lena', { name: 'The well' });
    table.roll('lena', ...PASS);
    table.advance(WEEK);
    expect(table.prompt('lena')?.at).toBe(6 * DAY + WEEK);
  });

  test('goes on after a horror that the Keeper calls off', () => {
    const table = resting(8, 6);
    table.advance(6 * DAY);
    table.call('lena', { name: 'The well' });
    cancel(table);
    table.advance(WEEK);
    expect(table.prompt('lena')?.at).toBe(WEEK);
  });

  test('does nothing below d4, and nor does a victory', () => {
    const table = resting(8, 0);
    table.advance(YEAR, { auto: true });
    expect(table.mind('lena').sanity).toBe(0);
    expect(() => table.act('lena', 'victory')).toThrow(/indefinitely insane/);
  });
});

test('a notable victory is a roll to recover, while there is Sanity to win back', () => {
  const table = withLena();
  table.set('lena', { sanity: 4 });
  table.act('lena', 'victory');
  rollTotal(table, 'lena', 9);
  expect(table.mind('lena').sanity).toBe(8);
  expect(() => table.act('lena', 'victory')).toThrow(/lost no Sanity/);
});

describe('a hindrance', () => {
  test.each([
    { kind: 'Minor', face: JUMPY, houseRules: {}, weeks: 2 },
    { kind: 'Major', face: LOST_HOURS, houseRules: {}, weeks: 4 },
    { kind: 'Minor', face: JUMPY, houseRules: { minorWeeks: 1 }, weeks: 1 },
    { kind: 'Major', face: LOST_HOURS, houseRules: { majorWeeks: 9 }, weeks: 9 },
  ])('that is $kind lifts after $weeks weeks of rest, under $houseRules', ({ face, houseRules, weeks }) => {
    const table = withLena({}, houseRules);
    fracture(table, face);
    table.advance(YEAR);
    table.regimen('lena', { resting: true });
    table.advance(weeks * WEEK - 1);
    expect(table.mind('lena').hindrances).toHaveLength(1);
    table.advance(1);
    expect([table.mind('lena').hindrances, conditionsOf(table, 'lena')]).toEqual([[], ['Resting']]);
  });

  test('keeps its full weeks of rest through a horror, and starts the present one again', () => {
    const table = resting(8, 8);
    fracture(table, JUMPY);
    table.advance(WEEK + 6 * DAY);
    table.call('lena', { name: 'The well' });
    table.roll('lena', ...PASS);
    table.advance(WEEK - 1);
    expect(table.mind('lena').hindrances).toHaveLength(1);
    table.advance(1);
    expect(table.mind('lena').hindrances).toEqual([]);
  });

  test('is rolled by Brink if its roll is cancelled, behind a cancelled benny too', () => {
    const table = withLena({ bennies: 1 });
    table.call('lena', { name: 'The well' });
    table.roll('lena', ...FAIL);
    cancel(table);
    cancel(table);
    expect(table.mind('lena')).toMatchObject({ bennies: 1, hindrances: [{ permanent: false }] });
  });

  test('that is permanent never lifts', () => {
    const table = resting(8, 8);
    fracture(table, JUMPY, SNAKE_EYES);
    table.advance(YEAR, { auto: true });
    expect(table.mind('lena').hindrances).toEqual([{ id: 'jumpy', permanent: true }]);
  });

  test('gained twice shows once, and each needs its own rest', () => {
    const table = resting(8, 8);
    fracture(table, JUMPY);
    table.advance(WEEK);
    fracture(table, JUMPY);
    expect(conditionsOf(table, 'lena')).toEqual(['Jumpy', 'Resting']);
    table.advance(WEEK);
    expect(table.mind('lena').hindrances).toHaveLength(1);
  });

  test('lifts with the next rest once a house rule makes it overdue', () => {
    const table = resting(8, 8);
    fracture(table, LOST_HOURS);
    table.advance(3 * WEEK);
    table.run({ type: 'table.configure', houseRules: { majorWeeks: 1 } });
    table.advance(DAY);
    expect(table.mind('lena').hindrances).toEqual([]);
  });
});
