import type { Values } from '@brink/events';
import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../words/time.ts';
import { player, TestTable } from '../../testing/table.ts';
import {
  diceOf,
  FAIL,
  modifiersOf,
  netModifier,
  offerOf,
  rollTotal,
  SNAKE_EYES,
} from '../savage/testing/readings.ts';
import { AMANDA, frighten, withAmanda } from './testing/amanda.ts';

/** Amanda has just suffered `levels` of madness, and a doctor is at hand. */
function afterIncident(levels: number, patient: Values = {}, doctor: Values = {}) {
  const table = withAmanda(patient);
  table.add('doctor', { ...AMANDA, ...doctor });
  frighten(table, 6 + 4 * levels);
  return table;
}

function treat(table: TestTable, total: number, healer = 'doctor', patient = 'amanda') {
  table.act(healer, 'treat', { patient, safePlace: true });
  rollTotal(table, healer, total);
}

describe('treatment', () => {
  test('is Psychology, less an unsafe place, the patient’s madness and wounds, and the healer’s own', () => {
    const table = afterIncident(2, { wounds: 3 }, { madness: 1, wounds: 2 });
    table.act('doctor', 'treat', { patient: 'amanda', safePlace: false });
    expect(diceOf(table, 'doctor')).toEqual([12, 6]);
    expect(modifiersOf(table, 'doctor')).toEqual({
      Madness: -1,
      Wounds: -2,
      'No safe, quiet place': -2,
      "Patient's madness": -2,
      "Patient's wounds": -3,
    });
  });

  test('can be tried untrained', () => {
    const table = afterIncident(1, {}, { psychology: undefined });
    table.act('doctor', 'treat', { patient: 'amanda', safePlace: true });
    expect([diceOf(table, 'doctor'), netModifier(table, 'doctor')]).toEqual([[4, 6], -3]);
  });

  test('of oneself counts madness twice and wounds once', () => {
    const table = afterIncident(2, { wounds: 1 });
    table.act('amanda', 'treat', { patient: 'amanda', safePlace: true });
    expect(netModifier(table, 'amanda')).toBe(-5);
  });

  test.each([
    [2, 3],
    [3, 3],
    [4, 2],
    [8, 1],
    [16, 1],
  ])('with a total of %i leaves %i of three levels', (total, left) => {
    const table = afterIncident(3);
    treat(table, total);
    expect(table.mind('amanda').madness).toBe(left);
  });

  test('takes 20 minutes without moving the clock, so three attempts fit in the hour', () => {
    const table = afterIncident(1);
    for (const _ of [1, 2, 3]) treat(table, 3);
    expect(table.view().clock).toBe(0);
    for (const id of ['amanda', 'doctor'])
      expect(table.card(id).timers).toContainEqual({ label: 'Busy with treatment', until: HOUR });
    expect(() => treat(table, 4)).toThrow(/before both are free/);
  });

  test('books the patient for other healers, and the healer for other patients, but not another pair', () => {
    const table = afterIncident(1);
    for (const id of ['nurse', 'harvey']) table.add(id, AMANDA);
    frighten(table, 10, 'harvey');
    for (const _ of [1, 2, 3]) treat(table, 3);
    expect(() => treat(table, 4, 'nurse')).toThrow(/before both are free/);
    expect(() => treat(table, 4, 'doctor', 'harvey')).toThrow(/before both are free/);
    treat(table, 4, 'nurse', 'harvey');
    expect(table.mind('harvey').madness).toBe(0);
  });

  test('must start less than 60 minutes after the incident, which the card counts down', () => {
    const table = afterIncident(2);
    expect(table.card('amanda').timers).toContainEqual({ label: 'Treatment window', until: HOUR });
    table.advance(HOUR - 1);
    expect(offerOf(table, 'doctor', 'treat')).toMatchObject({
      barred: null,
      fields: [{ options: [{ id: 'amanda' }] }, {}],
    });
    table.advance(1);
    expect(() => treat(table, 4)).toThrow(/not from the last hour/);
    expect(table.card('amanda').timers.map(({ label }) => label)).toEqual(['Next recuperation']);
  });

  test('removes only levels that fresh', () => {
    const table = afterIncident(2);
    table.advance(HOUR);
    frighten(table, 10);
    treat(table, 8);
    expect(table.mind('amanda').madness).toBe(2);
  });

  test('removes the older of two fresh levels first, leaving time for the other', () => {
    const table = afterIncident(1);
    table.advance(50 * MINUTE);
    frighten(table, 10);
    treat(table, 4);
    treat(table, 4);
    expect(table.mind('amanda').madness).toBe(0);
  });

  test('reaches madness from no incident only once the Keeper counts it as fresh', () => {
    const table = afterIncident(0, { madness: 2 });
    expect(() => treat(table, 4)).toThrow(/not from the last hour/);
    table.set('amanda', { treatable: 1 });
    treat(table, 8);
    expect(table.mind('amanda').madness).toBe(1);
  });

  test('is refused to someone with no madness', () => {
    expect(() => treat(afterIncident(0), 4)).toThrow(/Only someone with madness/);
  });
});

describe('a botched treatment', () => {
  test.each([[[2, 2]], [SNAKE_EYES]])('of %j adds a level, which Shakes', (faces) => {
    const table = afterIncident(1);
    table.set('amanda', { shaken: false });
    table.act('doctor', 'treat', { patient: 'amanda', safePlace: true });
    table.roll('doctor', ...faces);
    expect(table.mind('amanda')).toMatchObject({ madness: 2, shaken: true });
  });

  test('bars treatment for 24 hours, also of later incidents', () => {
    const table = afterIncident(1);
    treat(table, 1);
    expect(table.card('amanda').timers).toContainEqual({ label: 'Treatment barred', until: DAY });
    table.advance(DAY - 1);
    frighten(table, 10);
    expect(() => treat(table, 4)).toThrow(/went badly/);
    table.advance(1);
    treat(table, 4);
    expect(table.mind('amanda').madness).toBe(2);
  });

  test('tells another player how long it bars only where all numbers are shown', () => {
    const table = afterIncident(1);
    table.add('nurse', AMANDA, { seat: 'nell' });
    treat(table, 1);
    const attempt = () =>
      table.run(
        { type: 'character.act', character: 'nurse', action: 'treat', params: { patient: 'amanda' } },
        player('nell'),
      );
    expect(attempt).toThrow('Amanda can have no more for 1 day.');
    table.run({ type: 'table.configure', settings: { numbers: 'own' } });
    expect(attempt).toThrow('Amanda can have no more for now.');
  });

  test('can be rationalized, though the bar stays', () => {
    const table = afterIncident(1);
    table.set('amanda', { bennies: 1 });
    treat(table, 1);
    rollTotal(table, 'amanda', 4);
    expect(table.mind('amanda').madness).toBe(1);
    expect(() => treat(table, 4)).toThrow(/went badly/);
  });

  test('also bars an attempt that was booked after it, and is not yet rolled', () => {
    const table = afterIncident(1);
    table.add('nurse', AMANDA);
    for (const healer of ['doctor', 'nurse']) table.act(healer, 'treat', { patient: 'amanda' });
    rollTotal(table, 'doctor', 1);
    rollTotal(table, 'nurse', 8);
    expect(table.mind('amanda').madness).toBe(2);
  });

  test('can bring Insanity', () => {
    const table = afterIncident(3);
    treat(table, 0);
    expect(table.prompt('amanda')?.label).toBe('Spirit against Insanity');
  });

  test('gives way to a plain failure on the healer’s benny', () => {
    const table = afterIncident(1, {}, { bennies: 1 });
    table.act('doctor', 'treat', { patient: 'amanda', safePlace: true });
    table.roll('doctor', ...FAIL);
    rollTotal(table, 'doctor', 2);
    expect(table.mind('amanda').madness).toBe(1);
  });
});

test("books a patient's time even while they owe a roll, so that a second healer gets no further hour", () => {
  const table = new TestTable('anguish');
  for (const id of ['first', 'second', 'patient'])
    table.add(id, { spirit: 8, smarts: 8, psychology: 8, bennies: 0 });
  table.set('patient', { madness: 1, treatable: 1 });
  table.call('patient', { anguish: '1' });
  const owed = table.prompt('patient').id;
  for (let attempt = 0; attempt < 3; attempt++) {
    table.act('first', 'treat', { patient: 'patient' });
    table.roll('first', 3, 3);
  }
  expect(() => table.act('second', 'treat', { patient: 'patient' })).toThrow(/over before both are free/);
  expect(table.prompt('patient').id).toBe(owed);
});
