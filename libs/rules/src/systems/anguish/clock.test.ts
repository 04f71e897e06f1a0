import { describe, expect, test } from 'vitest';
import type { TestTable } from '../../testing/table.ts';
import { DAY, HOUR, MONTH } from '../../words/time.ts';
import { FAIL, modifiersOf, offerOf, PASS, rollTotal, SNAKE_EYES } from '../savage/testing/readings.ts';
import { afflicted, AMANDA, driveInsane, frighten, withAmanda } from './testing/amanda.ts';

const MANIA = 8;
const NIGHTMARE = 'Spirit against the nightmare';

const endDay = (table: TestTable) => table.run({ type: 'day.end' });

function treat(table: TestTable, total: number) {
  table.act('doctor', 'treat', { patient: 'amanda' });
  rollTotal(table, 'doctor', total);
}

function withDoctor() {
  const table = withAmanda();
  table.add('doctor', AMANDA);
  return table;
}

describe('End day', () => {
  test('frees a healer who treats once each day', () => {
    const table = withDoctor();
    const madness = [1, 2, 3, 4].map(() => {
      frighten(table, 10);
      treat(table, 4);
      endDay(table);
      return table.mind('amanda').madness;
    });
    expect(madness).toEqual([0, 0, 0, 0]);
  });

  test('counts toward the 24 hours that follow a botched treatment', () => {
    const table = withDoctor();
    frighten(table, 10);
    treat(table, 1);
    endDay(table);
    expect(() => table.act('doctor', 'treat', { patient: 'amanda' })).toThrow(/no more for 2 hours/);
    endDay(table);
    expect(table.mind('amanda').untreatableUntil).toBeNull();
  });

  test('outlasts unconsciousness', () => {
    const table = withAmanda();
    frighten(table, 22);
    table.roll('amanda', ...SNAKE_EYES);
    table.roll('amanda', 6);
    endDay(table);
    expect(table.mind('amanda').unconscious).toBe(false);
  });
});

describe('the night that End day passes', () => {
  test('brings Night Terrors each time, and a sound night ends their Fatigue', () => {
    const table = afflicted('night-terrors', 1);
    endDay(table);
    expect(table.prompt('amanda')).toMatchObject({ label: NIGHTMARE, at: 14 * HOUR });
    table.roll('amanda', ...FAIL);
    expect(table.mind('amanda')).toMatchObject({ fatigue: 1, sleeplessUntil: null });
    endDay(table);
    table.roll('amanda', ...PASS);
    expect(table.mind('amanda').fatigue).toBe(0);
  });

  test('ends the Fatigue of a nightmare, with no roll, once the disorder is gone', () => {
    const table = afflicted('night-terrors', 1);
    table.advance(22 * HOUR);
    table.act('amanda', 'sleep');
    table.roll('amanda', ...FAIL);
    table.act('amanda', 'cure');
    table.advance(17 * HOUR);
    endDay(table);
    expect(table.lines().map(({ text }) => text)).toEqual([
      'Amanda sleeps the night through.',
      'The weariness of a broken night leaves Amanda.',
    ]);
  });

  test('says nothing of anyone else', () => {
    const table = withAmanda();
    endDay(table);
    expect(table.lines()).toEqual([]);
  });

  test.each([
    ['at dawn', 22 * HOUR, {}],
    ['in the evening', 14 * HOUR, {}],
    ['after midnight', 18 * HOUR, {}],
    ['with a draught', 0, { drugged: true }],
  ])('is not rolled for again by someone who took the action %s', (_, wait, params) => {
    const table = afflicted('night-terrors', 1);
    if (wait) table.advance(wait);
    table.act('amanda', 'sleep', params);
    if (table.prompt('amanda')) table.roll('amanda', ...PASS);
    endDay(table);
    expect(table.prompt('amanda')).toBeNull();
    endDay(table);
    expect(table.prompt('amanda')?.label).toBe(NIGHTMARE);
  });

  test('is rolled for by someone who took the action the night before', () => {
    const table = afflicted('night-terrors', 1);
    table.advance(18 * HOUR);
    table.act('amanda', 'sleep', { drugged: true });
    table.advance(8 * HOUR);
    endDay(table);
    expect(table.prompt('amanda')?.label).toBe(NIGHTMARE);
  });

  test.each([
    ['unconscious', { unconscious: true }],
    ['lost', { sanity: 0 }],
  ])('brings no nightmare to someone %s', (_, mind) => {
    const table = afflicted('night-terrors', 1);
    table.advance(14 * HOUR);
    table.set('amanda', mind);
    endDay(table);
    expect(table.prompt('amanda')).toBeNull();
  });

  test('is not passed by a safe moment', () => {
    const table = afflicted('night-terrors', 1);
    table.run({ type: 'day.end', night: false });
    expect([table.prompt('amanda'), offerOf(table, 'amanda', 'sleep')?.barred]).toEqual([null, null]);
  });
});

describe('an hour of the clock', () => {
  test('ends Shaken, so that the same anguish a month later only Shakes', () => {
    const table = withAmanda();
    frighten(table, 6);
    table.advance(HOUR - 1);
    expect(table.mind('amanda').shaken).toBe(true);
    table.advance(MONTH);
    frighten(table, 6);
    expect(table.mind('amanda')).toMatchObject({ shaken: true, madness: 0 });
  });

  test('ends each passing Insanity in its own time', () => {
    const table = withAmanda();
    driveInsane(table, 'encounter', MANIA);
    table.advance(HOUR / 2);
    table.act('amanda', 'add-disorder', { disorder: 'paranoia', lasts: 'encounter' });
    table.advance(HOUR / 2);
    expect(table.mind('amanda').disorders).toEqual([{ id: 'paranoia', stacks: 1 }]);
    table.advance(HOUR / 2);
    expect(table.mind('amanda').insanity).toBeNull();
  });

  test('ends the Shaken and the passing Insanity of a relapse in the middle of a downtime', () => {
    const table = withAmanda({ madness: 3 });
    table.advance(6 * DAY);
    table.roll('amanda', ...SNAKE_EYES);
    rollTotal(table, 'amanda', 8);
    table.roll('amanda', MANIA);
    expect(table.mind('amanda')).toMatchObject({ madness: 3, shaken: false, insanity: null });
  });

  test("brings a terrified Extra's aftermath roll", () => {
    const table = withAmanda({ wildCard: false });
    frighten(table, 10);
    table.advance(5 * DAY);
    expect(table.prompt('amanda')).toMatchObject({ label: 'Spirit in the aftermath', at: HOUR });
  });
});

test('recuperation that is left owed keeps the regimen of its own time', () => {
  const table = withAmanda({ madness: 3 });
  const regimens = (care: string) => [{ targets: ['amanda'], regimen: { care } }];
  table.run({ type: 'party.downtime', regimens: regimens('therapy'), seconds: 15 * DAY });
  table.run({ type: 'party.regimens', regimens: regimens('none') });
  const care = [1, 2, 3].map(() => {
    const modifier = modifiersOf(table, 'amanda')['In therapy'];
    table.roll('amanda', ...FAIL);
    return modifier;
  });
  expect([care, table.mind('amanda').regimen]).toMatchObject([[2, 2, 2], { care: 'none' }]);
});

test('an Extra who is brought back loses the Insanity that lasted as long as the madness', () => {
  const table = withAmanda({ wildCard: false });
  table.act('amanda', 'add-disorder', { disorder: 'paranoia', lasts: 'until-cured' });
  frighten(table, 10);
  table.advance(HOUR);
  table.roll('amanda', 7);
  expect(table.mind('amanda')).toMatchObject({ madness: 0, insanity: null });
});
