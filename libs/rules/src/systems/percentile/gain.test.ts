import { describe, expect, test } from 'vitest';
import { DAY, MONTH } from '../../words/time.ts';
import { EDITIONS, Investigator } from './testing/investigator.ts';

describe.each(EDITIONS)('%s', (edition) => {
  const ada = (sheet = {}) => new Investigator(edition, sheet);
  const patient = () => ada().regimen({ therapist: 70 });

  test("a scenario's award is any dice", () => {
    expect(ada().act('award', { dice: '1d8+1' }).roll(7).mind.san).toBe(68);
  });

  test('a skill reaching 90% gives 2D6', () => {
    expect(ada().act('mastery').roll([6, 5]).mind.san).toBe(71);
  });

  test('no gain passes 99 less Cthulhu Mythos', () => {
    expect(ada({ mythos: 35 }).act('award', { dice: '10' }).mind.san).toBe(64);
  });

  test.each([
    { rolls: [70, 3], san: 63 },
    { rolls: [71], san: 60 },
  ])('a month with a therapist of 70, rolling $rolls, leaves $san', ({ rolls, san }) => {
    const after = patient()
      .wait(MONTH)
      .roll(...rolls);
    expect([after.mind.san, after.prompt]).toEqual([san, null]);
  });

  test('a setback loses 1D6 and ends that therapy', () => {
    const after = patient()
      .wait(3 * MONTH)
      .roll(100, 4);
    expect(after.mind).toMatchObject({ san: 56, regimen: { therapist: null } });
    expect(after.prompt).toBeNull();
  });

  test('a setback of 5 is a shock like any other', () => {
    expect(patient().wait(MONTH).roll(100, 5, 1).mind.insanity).toBe('temporary');
  });

  test('three months are three rolls', () => {
    const after = patient()
      .wait(3 * MONTH)
      .roll(1, 1, 1, 2, 1, 3);
    expect([after.mind.san, after.prompt]).toEqual([66, null]);
  });

  test('part of a month carries over, even across a break', () => {
    const resumed = patient()
      .wait(20 * DAY)
      .regimen({ therapist: null })
      .wait(MONTH)
      .regimen({ therapist: 70 })
      .wait(9 * DAY);
    expect(resumed.prompt).toBeNull();
    expect(resumed.card.conditions).toMatchObject([{ label: 'In therapy', detail: 'Next roll in 1 day.' }]);
    expect(resumed.wait(DAY).prompt?.label).toBe('A month of therapy');
  });

  test('time alone gives nothing back', () => {
    const idle = ada()
      .lose(4)
      .wait(12 * MONTH);
    expect([idle.mind.san, idle.prompt]).toEqual([56, null]);
  });
});

test.each([
  ['coc6', 70, 95, 'No progress'],
  ['coc6', 70, 96, 'Setback'],
  ['coc6', 99, 96, 'Setback'],
  ['coc7', 50, 99, 'No progress'],
  ['coc7', 50, 100, 'Setback'],
  ['coc7', 49, 95, 'No progress'],
  ['coc7', 49, 96, 'Setback'],
  ['coc7', 99, 96, 'Progress'],
] as const)('in %s, a therapist of %i who rolls %i makes: %s', (edition, therapist, face, outcome) => {
  const { table } = new Investigator(edition).regimen({ therapist }).wait(MONTH).roll(face);
  expect(table.lines()[0]).toMatchObject({ outcome });
});
