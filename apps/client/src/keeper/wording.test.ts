import { expect, it } from 'vitest';
import { changedFields } from './changes.ts';
import { numberedNames } from './party/roster.ts';
import { namesOf, oddsTold, percent } from './wording.ts';

it.each([
  [0, '0%'],
  [0.0001, '<1%'],
  [0.314, '31%'],
  [0.999, '>99%'],
  [1 - 1e-12, '100%'],
])('tells a chance of %f as %s', (chance, told) => expect(percent(chance)).toBe(told));

it('lists only the outcomes that can happen', () => {
  const outcomes = ['Temporary', 'Indefinite', 'Permanent'].map((label) => ({ id: label, label }));
  expect(oddsTold(outcomes, { Temporary: 0.31, Indefinite: 0.09, Permanent: 0 })).toEqual([
    '31% Temporary',
    '9% Indefinite',
  ]);
  expect(oddsTold(outcomes, {})).toEqual([]);
});

it('counts the names that it has no room for', () => {
  const named = ['A', 'B', 'C', 'D', 'E'].map((name) => ({ name }));
  expect([2, 4, 5].map((length) => namesOf(named.slice(0, length)))).toEqual([
    'A and B',
    'A, B, C and D',
    'A, B, C and 2 others',
  ]);
});

it('numbers new Extras on from those at the table', () => {
  expect(numberedNames('Cultist', 2, ['Cultist 3', 'Cultist Leader', 'Guard 9'])).toEqual([
    'Cultist 4',
    'Cultist 5',
  ]);
});

it('sends only what differs, and a blanked field only where it can be cleared', () => {
  const [current, edits] = [
    { pow: 60, int: 50, san: 40 },
    { pow: 60, int: 55, san: undefined, mythos: undefined },
  ];
  expect(changedFields(current, edits)).toStrictEqual({ int: 55 });
  expect(changedFields(current, edits, null)).toStrictEqual({ int: 55, san: null });
});
