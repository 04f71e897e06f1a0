import { describe, expect, test } from 'vitest';
import { DAY, YEAR } from '../../words/time.ts';
import { diceOf, FAIL, marksOf, netModifier, rollTotal, SNAKE_EYES } from '../savage/testing/readings.ts';
import { frighten, withAmanda } from './testing/amanda.ts';

function afterFiveDays(sheet = {}, regimen = {}, houseRules = {}) {
  const table = withAmanda(sheet, houseRules);
  table.regimen('amanda', regimen);
  table.advance(5 * DAY);
  return table;
}

describe('recuperation', () => {
  test.each([
    {
      rule: 'one level, rough travel and no treatment',
      madness: 1,
      regimen: { roughTravel: true },
      modifier: -5,
    },
    { rule: 'two levels, in therapy', madness: 2, regimen: { care: 'therapy' }, modifier: 0 },
    { rule: 'no treatment, as everyone starts', madness: 1, regimen: {}, modifier: -3 },
    { rule: 'proper care', madness: 1, regimen: { care: 'proper' }, modifier: -1 },
    { rule: 'poor conditions', madness: 1, regimen: { care: 'proper', poorConditions: true }, modifier: -3 },
    {
      rule: 'indifferent staff',
      madness: 1,
      regimen: { care: 'proper', indifferentStaff: true },
      modifier: -2,
    },
    {
      rule: 'every hardship, and two wounds',
      madness: 3,
      wounds: 2,
      regimen: { roughTravel: true, poorConditions: true, indifferentStaff: true },
      modifier: -12,
    },
  ])('with $rule is at $modifier', ({ madness, wounds, regimen, modifier }) => {
    const table = afterFiveDays({ madness, wounds }, regimen);
    expect([table.prompt('amanda')?.label, netModifier(table, 'amanda')]).toEqual(['Recuperation', modifier]);
  });

  test.each([
    [{}, 6],
    [{ recuperateWith: 'spirit' }, 8],
  ])('under house rules %j rolls the d%i', (houseRules, die) => {
    expect(diceOf(afterFiveDays({ madness: 1 }, {}, houseRules), 'amanda')).toEqual([die, 6]);
  });

  test.each([
    [0, 3],
    [4, 2],
    [8, 1],
    [16, 1],
  ])('with a total of %i leaves %i of three levels', (total, left) => {
    const table = afterFiveDays({ madness: 3 }, { care: 'proper' });
    rollTotal(table, 'amanda', total);
    expect(table.mind('amanda').madness).toBe(left);
  });

  test.each([
    [1, 2, undefined],
    [3, 3, 'Spirit against Insanity'],
  ])('with a Critical Failure takes level %i to %i', (madness, after, next) => {
    const table = afterFiveDays({ madness });
    table.roll('amanda', ...SNAKE_EYES);
    expect([table.mind('amanda').madness, table.prompt('amanda')?.label]).toEqual([after, next]);
  });

  test('falls due five days after the incident, part periods carrying over', () => {
    const table = withAmanda();
    table.advance(3 * DAY);
    frighten(table, 10);
    expect(table.card('amanda').timers).toContainEqual({ label: 'Next recuperation', until: 8 * DAY });
    for (const seconds of [2 * DAY, 3 * DAY - 1]) table.advance(seconds);
    expect(table.prompt('amanda')).toBeNull();
    table.advance(1);
    expect(table.prompt('amanda')?.at).toBe(8 * DAY);
  });

  test('comes once for each five days, may be declined, and stops with the madness', () => {
    const table = withAmanda({ madness: 1 });
    table.advance(YEAR);
    table.choose('amanda', 'decline');
    expect(table.prompt('amanda')?.at).toBe(10 * DAY);
    table.roll('amanda', ...FAIL);
    expect(table.prompt('amanda')?.at).toBe(15 * DAY);
    rollTotal(table, 'amanda', 4);
    expect([marksOf(table), table.prompt('amanda'), table.card('amanda').timers]).toEqual([
      ['recovery'],
      null,
      [],
    ]);
  });

  test.each([
    ['resilience', -2, 'Spirit against an episode'],
    ['spirit', -1, undefined],
  ])('with %s meets the disorders that act on that trait', (recuperateWith, modifier, next) => {
    const table = withAmanda({ madness: 1 }, { recuperateWith });
    table.set('amanda', { disorders: [{ id: 'delusions' }, { id: 'psychotic-episodes' }] });
    table.regimen('amanda', { care: 'proper' });
    table.advance(5 * DAY);
    expect(netModifier(table, 'amanda')).toBe(modifier);
    table.roll('amanda', ...FAIL);
    expect(table.prompt('amanda')?.label).toBe(next);
  });

  test('is rolled by auto', () => {
    const table = withAmanda({ madness: 2, bennies: 3 });
    table.regimen('amanda', { care: 'therapy' });
    table.random = () => 5;
    table.advance(10 * DAY, { auto: true });
    expect(table.mind('amanda')).toMatchObject({ madness: 0, bennies: 3 });
  });
});
