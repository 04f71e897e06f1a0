import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MONTH, ROUND, YEAR } from '../../words/time.ts';
import { Investigator } from '../percentile/testing/investigator.ts';

const ada = () => new Investigator('coc7');

describe('temporary insanity', () => {
  /** For ten hours, with a bout of one round. */
  const insane = () => ada().lose(5).roll(1, 10, 6, 1);

  test('ends with its 1D10 hours, and not with the scene', () => {
    const waiting = insane()
      .end('scene')
      .wait(10 * HOUR - 1);
    expect(waiting.mind.insanity).toBe('temporary');
    expect(waiting.wait(1).mind.insanity).toBeNull();
    expect(waiting.table.lines()).toMatchObject([{ mark: 'recovery' }]);
  });

  test.each([
    [false, 'temporary'],
    [true, null],
  ])("with rest in safety: %s, is %s after End day's shortest night", (resting, insanity) => {
    const late = ada()
      .wait(15 * HOUR)
      .lose(5)
      .roll(1, 10, 6, 1);
    expect(late.regimen({ resting }).end('day').mind.insanity).toBe(insanity);
    expect(late.end('day').mind.insanity).toBeNull();
  });

  test("ends with a safe night's rest", () => {
    expect(insane().act('safe-rest').conditions).toEqual([]);
  });

  test('ends after eight hours of resting, counted from the end of the bout', () => {
    const asleep = insane()
      .regimen({ resting: true })
      .wait(8 * HOUR);
    expect(asleep.mind.insanity).toBe('temporary');
    expect(asleep.wait(ROUND).mind.insanity).toBeNull();
  });
});

describe('indefinite insanity', () => {
  /** At SAN 48. */
  const insane = () => ada().lose(12).roll(6, 1);
  const inCare = (care = 'private') => insane().regimen({ care });

  test('yields to neither time nor rest', () => {
    const untreated = insane().regimen({ resting: true }).wait(YEAR);
    expect([untreated.mind.insanity, untreated.offer('safe-rest')]).toEqual(['indefinite', undefined]);
  });

  test.each([
    { care: 'private', rolls: [95, 2, 50], san: 50, insanity: null },
    { care: 'private', rolls: [95, 2, 51], san: 50, insanity: 'indefinite' },
    { care: 'institution', rolls: [50, 3, 1], san: 51, insanity: null },
    { care: 'institution', rolls: [51], san: 48, insanity: 'indefinite' },
    { care: 'institution', rolls: [95], san: 48, insanity: 'indefinite' },
  ])('a month of $care care, rolling $rolls: SAN $san, $insanity', ({ care, rolls, ...mind }) => {
    const after = inCare(care)
      .wait(MONTH)
      .roll(...rolls);
    expect(after.mind).toMatchObject(mind);
    expect(after.prompt).toBeNull();
  });

  test.each(['private', 'institution'])('96 in %s care loses 1D6, and the next month', (care) => {
    const setBack = inCare(care).wait(MONTH).roll(96, 4).settle();
    expect(setBack.mind.san).toBe(44);
    expect(setBack.wait(MONTH).prompt).toBeNull();
    expect(setBack.wait(MONTH).prompt?.label).toBe('A month of care');
  });

  test('part of a month of care carries over', () => {
    const waiting = inCare().wait(29 * DAY);
    expect(waiting.prompt).toBeNull();
    expect(waiting.wait(DAY).prompt?.label).toBe('A month of care');
  });

  test("care falling due leaves the day's losses", () => {
    const patient = inCare()
      .wait(MONTH - HOUR)
      .lose(4)
      .roll(6, 1)
      .wait(HOUR);
    expect(patient.roll(1, 1, 1).mind).toMatchObject({ insanity: null, lostToday: 4 });
  });

  test('three months of care are three rolls, though the care is stopped while they are owed', () => {
    const patient = insane();
    const regimens = (care: string) => [{ targets: ['ada'], regimen: { care } }];
    patient.table.run({ type: 'party.downtime', regimens: regimens('private'), seconds: 3 * MONTH });
    patient.table.run({ type: 'party.regimens', regimens: regimens('none') });
    for (let month = 0; month < 3; month++) {
      expect(patient.prompt).toMatchObject({ label: 'A month of care', target: { value: 95 } });
      patient.roll(95, 1, 99);
    }
    expect([patient.prompt, patient.mind]).toMatchObject([null, { san: 51, regimen: { care: 'none' } }]);
  });

  test('care stops with the cure, and the old losses do not bring the insanity back', () => {
    const cured = inCare().wait(YEAR).roll(1, 1, 1);
    expect(cured.prompt).toBeNull();
    expect(cured.lose(1).mind.insanity).toBeNull();
  });
});

describe('self-help', () => {
  test.each([
    { rolls: [60, 5], san: 65 },
    { rolls: [61], san: 59 },
  ])('rolling $rolls leaves $san', ({ rolls, san }) => {
    expect(
      ada()
        .act('self-help')
        .roll(...rolls).mind.san,
    ).toBe(san);
  });

  test('can be tried once a month', () => {
    const tried = ada().act('self-help').roll(61);
    expect(() => tried.act('self-help')).toThrow('Once a month');
    expect(tried.wait(MONTH).offer('self-help')?.barred).toBeNull();
  });
});
