import { describe, expect, test } from 'vitest';
import { HOUR, YEAR } from '../../words/time.ts';
import {
  conditionsOf,
  diceOf,
  FAIL,
  marksOf,
  modifiersOf,
  PASS,
  rollTotal,
  SNAKE_EYES,
} from '../savage/testing/readings.ts';
import { AMANDA, driveInsane, frighten, withAmanda } from './testing/amanda.ts';

const AMNESIA = 1;
const TERRORS = 9;

describe('going Insane', () => {
  test.each([22, 60])(
    'past the third level, from %i anguish, is one Spirit roll with every modifier',
    (anguish) => {
      const table = withAmanda({ wounds: 1 });
      frighten(table, anguish);
      expect(table.mind('amanda').madness).toBe(3);
      expect([diceOf(table, 'amanda'), modifiersOf(table, 'amanda')]).toEqual([
        [8, 6],
        { Madness: -3, Wounds: -1 },
      ]);
      table.roll('amanda', ...FAIL);
      expect(marksOf(table)).toEqual(['insanity']);
      table.roll('amanda', AMNESIA);
      expect(table.prompt('amanda')).toBeNull();
    },
  );

  test.each(['encounter', 'until-cured', 'indefinite'] as const)(
    'can be %s, Shaken and with a disorder',
    (lasts) => {
      const table = withAmanda();
      driveInsane(table, lasts, AMNESIA);
      expect(table.mind('amanda')).toMatchObject({
        insanity: lasts,
        shaken: true,
        disorders: [{ id: 'amnesia', stacks: 1 }],
      });
    },
  );

  test.each([
    ['encounter', null],
    ['until-cured', 'until-cured'],
    ['indefinite', 'indefinite'],
  ] as const)('that is %s is %s after the scene', (lasts, after) => {
    const table = withAmanda();
    driveInsane(table, lasts, AMNESIA);
    table.run({ type: 'scene.end' });
    expect(table.mind('amanda').insanity).toBe(after);
  });

  test.each([
    ['encounter', null],
    ['until-cured', null],
    ['indefinite', 'indefinite'],
  ] as const)('that is %s is %s once the last level of madness is gone', (lasts, after) => {
    const table = withAmanda();
    driveInsane(table, lasts, AMNESIA);
    table.act('amanda', 'treat', { patient: 'amanda' });
    rollTotal(table, 'amanda', 8);
    expect(table.mind('amanda')).toMatchObject({ madness: 1, insanity: lasts });
    table.act('amanda', 'treat', { patient: 'amanda' });
    rollTotal(table, 'amanda', 4);
    expect(table.mind('amanda')).toMatchObject({ madness: 0, insanity: after });
  });

  test('indefinitely ends only with the cure that the Keeper records', () => {
    const table = withAmanda();
    driveInsane(table, 'indefinite', AMNESIA);
    driveInsane(table, 'indefinite', TERRORS);
    table.set('amanda', { madness: 0, shaken: false });
    table.advance(YEAR);
    table.act('amanda', 'cure', { disorder: 'amnesia' });
    expect(table.mind('amanda').disorders).toEqual([{ id: 'night-terrors', stacks: 1 }]);
    table.act('amanda', 'cure');
    expect(marksOf(table)).toEqual(['recovery']);
    expect([table.mind('amanda').insanity, conditionsOf(table, 'amanda')]).toEqual([null, []]);
  });

  test('again stacks the disorder, each stack keeping its duration, and the gravest showing', () => {
    const table = withAmanda();
    for (const lasts of ['until-cured', 'indefinite', 'encounter'] as const)
      driveInsane(table, lasts, TERRORS);
    expect(table.mind('amanda')).toMatchObject({
      insanity: 'indefinite',
      disorders: [{ id: 'night-terrors', stacks: 3 }],
    });
    table.run({ type: 'scene.end' });
    expect(table.mind('amanda')).toMatchObject({ insanity: 'indefinite', disorders: [{ stacks: 2 }] });
    table.act('amanda', 'cure');
    expect(table.mind('amanda')).toMatchObject({ insanity: 'until-cured', disorders: [{ stacks: 1 }] });
  });
});

describe('the Mental Disorder Table', () => {
  test.each([
    ['amnesia', [1]],
    ['delusions', [2, 3, 4]],
    ['depression', [5]],
    ['anxiety', [6, 7]],
    ['mania', [8]],
    ['night-terrors', [9, 10]],
    ['obsession', [11]],
    ['obsessive-compulsive', [12]],
    ['paranoia', [13, 14]],
    ['phobia', [15]],
    ['psychotic-episodes', [16]],
    ['sociopathic-tendencies', [17]],
    ['weak-mind', [18, 19, 20]],
  ])('gives %s on %j', (id, faces) => {
    for (const face of faces) {
      const table = withAmanda();
      driveInsane(table, 'indefinite', face);
      expect([table.mind('amanda').disorders, table.prompt('amanda')]).toEqual([[{ id, stacks: 1 }], null]);
    }
  });

  test('is rolled again on an entry that the table has struck', () => {
    const table = withAmanda();
    table.run({ type: 'table.configure', settings: { struck: ['disorders/amnesia'] } });
    driveInsane(table, 'until-cured', AMNESIA);
    table.roll('amanda', TERRORS);
    expect(table.mind('amanda')).toMatchObject({
      insanity: 'until-cured',
      disorders: [{ id: 'night-terrors' }],
    });
  });
});

describe('a Critical Failure against Insanity', () => {
  function inTheAbyss() {
    const table = withAmanda();
    frighten(table, 22);
    table.roll('amanda', ...SNAKE_EYES);
    table.roll('amanda', 6);
    return table;
  }

  test('rolls no disorder, costs a point of Sanity for good, and means d6 hours unconscious', () => {
    const table = inTheAbyss();
    expect(table.mind('amanda')).toMatchObject({
      sanity: 5,
      disorders: [],
      insanity: null,
      unconscious: true,
    });
    expect(table.card('amanda').conditions[0]).toMatchObject({ label: 'Unconscious', until: 6 * HOUR });
    table.advance(6 * HOUR - 1);
    expect(table.mind('amanda').unconscious).toBe(true);
    table.advance(1);
    expect(table.mind('amanda')).toMatchObject({ sanity: 5, unconscious: false });
  });

  test('leaves them unable to act, be treated or see a horror', () => {
    const table = inTheAbyss();
    table.add('doctor', AMANDA);
    expect(() => table.act('amanda', 'roll')).toThrow(/unconscious/);
    expect(() => table.act('doctor', 'treat', { patient: 'amanda' })).toThrow(/unconscious/);
    table.call('amanda', { anguish: '30' });
    expect(table.prompt('amanda')).toBeNull();
  });

  test.each([
    [PASS, false],
    [FAIL, true],
  ])('after a Healing roll of %j, unconscious is %s', (faces, unconscious) => {
    const table = inTheAbyss();
    table.add('doctor', { ...AMANDA, healing: 10 });
    table.act('doctor', 'revive', { patient: 'amanda' });
    expect(diceOf(table, 'doctor')).toEqual([10, 6]);
    table.roll('doctor', ...faces);
    expect(table.mind('amanda').unconscious).toBe(unconscious);
  });

  test('at Sanity 1 loses the mind for ever', () => {
    const table = withAmanda();
    table.set('amanda', { sanity: 1 });
    frighten(table, 22);
    table.roll('amanda', ...SNAKE_EYES);
    table.advance(YEAR);
    expect(table.mind('amanda')).toMatchObject({ sanity: 0, insanity: 'lost' });
    expect(table.prompt('amanda')).toBeNull();
    expect(table.card('amanda')).toMatchObject({ out: true, fray: 4, gauge: { value: 0 } });
  });
});
