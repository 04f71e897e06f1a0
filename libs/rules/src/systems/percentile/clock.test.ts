import { describe, expect, test } from 'vitest';
import { forecast } from '../../views/forecast.ts';
import { DAY, HOUR, MINUTE, MONTH, ROUND, WEEK, YEAR } from '../../words/time.ts';
import { EDITIONS, Investigator } from './testing/investigator.ts';

describe.each(EDITIONS)('%s', (edition) => {
  const ada = (sheet = {}) => new Investigator(edition, sheet);

  test('losses a week apart do not add up', () => {
    expect(ada().lose(4).wait(WEEK).lose(4).wait(WEEK).lose(4).wait(WEEK).mind.insanity).toBeNull();
  });

  test('losses with End day between them do not add up', () => {
    expect(ada({ san: 50 }).lose(4).end('day').lose(4).end('day').lose(2).mind.insanity).toBeNull();
  });

  test('a gain before the first loss raises the limit', () => {
    const raised = ada({ san: 40 }).end('day').act('award', { dice: '10' });
    expect(raised.card.stats[0]?.value).toBe('0 / 10');
    expect(raised.lose(4, 4).mind.insanity).toBeNull();
    expect(raised.lose(2).mind.insanity).toBe('indefinite');
  });

  test('so does a downtime with therapy', () => {
    const mended = ada({ san: 40 }).regimen({ therapist: 70 }).wait(MONTH).roll(1, 3);
    expect(mended.lose(4, 4).card.stats[0]?.value).toBe('8 / 9');
    expect(mended.mind.insanity).toBeNull();
  });

  test('therapy falling due leaves the losses counted', () => {
    const patient = ada({ san: 50 })
      .regimen({ therapist: 70 })
      .wait(MONTH - MINUTE)
      .lose(4, 4)
      .wait(MINUTE)
      .roll(80);
    expect(patient.lose(4).mind.insanity).toBe('indefinite');
  });

  test('the end of an indefinite insanity leaves losses that did not bring it', () => {
    const cured = ada().lose(12).settle().wait(DAY).lose(4).settle().end('scene').act('recover');
    expect(cured.lose(4, 2).mind.insanity).toBe('indefinite');
  });

  describe('an insanity that was set by hand', () => {
    test('has its length rolled when time next passes', () => {
      const timed = ada().set({ insanity: 'temporary' }).wait(1);
      expect(timed.prompt?.label).toBe('Length of the insanity');
      expect(timed.roll(3).mind.until).toBe(edition === 'coc6' ? 7 * ROUND : 3 * HOUR);
      expect(timed.wait(3 * HOUR).mind.insanity).toBeNull();
    });

    test('has that roll in the forecast, once', () => {
      const { state } = ada().set({ insanity: 'temporary' }).table;
      expect(forecast(state, { type: 'clock.advance', seconds: YEAR }).characters).toMatchObject([
        { due: [{ text: 'Length of the insanity', times: 1 }] },
      ]);
    });
  });
});

test('in coc6, an indefinite insanity that was set by hand lasts 1D6 months', () => {
  const timed = new Investigator('coc6').set({ insanity: 'indefinite' }).wait(MONTH).roll(2);
  expect(timed.mind).toMatchObject({ insanity: 'indefinite', until: 2 * MONTH });
  expect(timed.wait(MONTH).mind.insanity).toBeNull();
});
