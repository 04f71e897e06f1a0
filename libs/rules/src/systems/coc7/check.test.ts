import { describe, expect, test } from 'vitest';
import { HOUR, WEEK } from '../../words/time.ts';
import { Investigator } from '../percentile/testing/investigator.ts';

const ada = (sheet = {}, houseRules = {}) => new Investigator('coc7', sheet, houseRules);

test('SAN starts at POW', () => {
  expect(ada({ pow: 65 }).mind.san).toBe(65);
});

describe('a fumble', () => {
  test.each([
    [60, 100],
    [49, 96],
  ])('at SAN %i, %i loses all 6 of 0/1D6, with no loss roll', (san, face) => {
    const { mind, prompt } = ada({ san }).face('0/1D6').roll(face);
    expect([mind.san, prompt?.label]).toEqual([san - 6, 'INT roll']);
  });

  test.each([
    [50, 99],
    [49, 95],
  ])('at SAN %i, %i is a plain failure', (san, face) => {
    expect(ada({ san }).face('0/1D6').roll(face).prompt?.dice).toEqual([{ sides: 6 }]);
  });

  test('takes the most of every die, and the flat amount', () => {
    expect(ada().face('1/2D4+1').roll(100).mind.san).toBe(51);
  });

  test("is still held to a creature's cap", () => {
    const creature = { creature: true };
    expect(ada().face('0/1D6', creature).roll(90, 4).face('0/1D6', creature).roll(100).mind.san).toBe(54);
  });
});

describe('an involuntary action', () => {
  test.each([
    [60, 0],
    [61, 1],
    [100, 1],
  ])('a roll of %i leaves the Keeper %i to choose, even when nothing is lost', (face, asides) => {
    expect(ada().face('0/0').roll(face).asides).toHaveLength(asides);
  });

  test("is one of five, or the Keeper's own, and holds nobody up", () => {
    const startled = ada().face('0/1D6').roll(61);
    expect(startled.asides[0]?.options).toHaveLength(5);
    expect(startled.roll(2).colour('Drops the lantern').table.lines()).toMatchObject([
      { label: 'Involuntary action', outcome: 'Drops the lantern' },
    ]);
  });
});

describe('the day', () => {
  test.each([
    [22 * HOUR - 1, 'indefinite'],
    [22 * HOUR, null],
  ])(
    'ends at dawn, not with the scene: a third loss %i seconds after 08:00 gives %s',
    (seconds, insanity) => {
      expect(ada().lose(4).end('scene').lose(4).wait(seconds).lose(4).mind.insanity).toBe(insanity);
    },
  );

  test('ends at a safe moment', () => {
    const rested = ada().lose(4, 4);
    rested.table.run({ type: 'day.end', night: false });
    expect(rested.lose(4).card.stats[0]?.value).toBe('4 / 11');
  });

  test('under the house rule, ends only when the Keeper says', () => {
    const besieged = () => ada({}, { keeperEndsDay: true }).lose(4).wait(WEEK).lose(4);
    expect(besieged().lose(4).mind.insanity).toBe('indefinite');
    expect(besieged().end('day').lose(4).mind.insanity).toBeNull();
  });

  test('ends when the Keeper says, and the next has the limit of its own SAN', () => {
    const next = ada().lose(4, 4, 2).end('day').lose(4, 4, 1);
    expect(next.card.stats).toEqual([{ label: 'Lost today', value: '9 / 10' }]);
    expect(next.lose(1).mind.insanity).toBe('indefinite');
  });

  test.each([
    ['a gain', (who: Investigator) => who.act('award', { dice: '20' }), 80],
    ['a falling ceiling', (who: Investigator) => who.act('learn-mythos', { points: 59 }), 40],
    ['an override', (who: Investigator) => who.set({ mythos: 59 }), 40],
    ['losses taken back', (who: Investigator) => who.lose(4, 4, 2).set({ lostToday: 0 }), 50],
  ])('follows SAN until its first loss, through %s', (_, move, san) => {
    const { mind, card } = move(ada());
    expect([mind.dayStartSan, card.stats[0]?.value]).toEqual([san, `0 / ${san / 5}`]);
  });

  test('began with SAN and the losses together, if the Keeper gives both', () => {
    expect(ada().set({ san: 36, lostToday: 4 }).card.stats[0]?.value).toBe('4 / 8');
  });

  test('can be corrected by the Keeper', () => {
    expect(ada().set({ lostToday: 7, dayStartSan: 70 }).card.stats[0]?.value).toBe('7 / 14');
  });

  test.each([
    [false, null],
    [true, 'indefinite'],
  ])('with the fifth rounded down: %s, 12 lost from 64 gives %s', (roundFifthDown, insanity) => {
    expect(ada({ san: 64 }, { roundFifthDown }).lose(4, 4, 4).mind.insanity).toBe(insanity);
  });
});

test("a development phase lowers each creature's tally by 1", () => {
  const veteran = ada().face('4', { creature: true }).face('1', { creatureName: 'Rats' });
  expect(veteran.act('development-phase').mind.familiar).toEqual([{ creature: 'ghoul', lost: 3 }]);
  expect(veteran.face('4', { creature: true }).mind.san).toBe(54);
  expect(veteran.act('forget-creatures').offer('development-phase')).toBeUndefined();
});

describe('bonus and penalty dice', () => {
  test('are left out without the house rule, and the Keeper is told', () => {
    const { prompt, table } = ada().face('0/1', { bonusDice: 1 });
    expect(prompt?.dice).toEqual([{ sides: 100 }]);
    expect(table.lines()).toMatchObject([{ visibility: 'keeper' }]);
  });

  test.each([
    { bonusDice: 1, faces: [75, 2], san: 60 },
    { bonusDice: 2, faces: [75, 9, 10], san: 60 },
    { bonusDice: -1, faces: [25, 7], san: 59 },
    { bonusDice: -1, faces: [25, 1], san: 60 },
  ])('$bonusDice with $faces leaves $san', ({ bonusDice, faces, san }) => {
    expect(ada({}, { bonusDice: true }).face('0/1', { bonusDice }).roll(faces).mind.san).toBe(san);
  });
});

describe('Mythos-hardened', () => {
  const scholar = (sheet = {}) => ada({ san: 40, mythos: 41, ...sheet }, { mythosHardened: true });

  test('a loss of 5 is 2, and so no trauma', () => {
    const { mind, prompt, conditions } = scholar().lose(5);
    expect([mind.san, prompt, conditions]).toEqual([38, null, ['Mythos-hardened']]);
  });

  test('is off by default', () => {
    expect(ada({ san: 40, mythos: 41 }).lose(4).mind.san).toBe(36);
  });

  test('begins after the loss that takes SAN below Cthulhu Mythos', () => {
    expect(scholar({ mythos: 40 }).lose(3, 3).mind.san).toBe(36);
  });

  test('outlasts a return of SAN, unless the Keeper lifts it', () => {
    const mended = scholar().act('award', { dice: '10' }).lose(4);
    expect(mended.mind.san).toBe(48);
    expect(mended.set({ hardened: false }).lose(4).mind.san).toBe(44);
  });

  test('outlasts a return of SAN when the house rule came in later', () => {
    const late = ada({ san: 40, mythos: 41 });
    late.table.run({ type: 'table.configure', houseRules: { mythosHardened: true } });
    expect(late.act('award', { dice: '10' }).lose(4).mind.san).toBe(48);
  });

  test("halves after the creature's cap", () => {
    const twice = scholar().face('6', { creature: true }).face('6', { creature: true });
    expect(twice.mind.san).toBe(40 - 3 - 1);
  });
});
