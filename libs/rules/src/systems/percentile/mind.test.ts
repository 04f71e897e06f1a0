import { describe, expect, test } from 'vitest';
import { OWNER, SCREEN } from '../testing/solo.ts';
import { EDITIONS, Investigator } from './testing/investigator.ts';

describe.each(EDITIONS)('%s', (edition) => {
  const ada = (sheet = {}) => new Investigator(edition, sheet);

  describe("the Keeper's override", () => {
    test("triggers nothing, and counts toward no window's losses", () => {
      const corrected = ada().set({ san: 30 });
      expect([corrected.mind.insanity, corrected.prompt]).toEqual([null, null]);
      expect(corrected.lose(4, 1).mind.insanity).toBeNull();
      expect(corrected.lose(1).mind.insanity).toBe('indefinite');
    });

    test('leaves the losses already counted', () => {
      expect(ada().lose(4, 4).set({ san: 90 }).lose(4).mind.insanity).toBe('indefinite');
    });

    test.each([
      [{ san: -1 }, 'san'],
      [{ san: 100 }, 'san'],
      [{ san: 90, mythos: 10 }, 'at most 89'],
      [{ insanity: 'a little' }, 'insanity'],
      [{ san: 0, insanity: null }, 'must be permanent'],
    ])('refuses %o', (mind, fault) => {
      expect(() => ada().set(mind)).toThrow(fault);
    });

    test.each([
      [60, { mythos: 50 }, { san: 49, insanity: null }],
      [60, { san: 0 }, { san: 0, insanity: 'permanent' }],
      [0, { san: 30 }, { san: 30, insanity: null }],
      [0, { insanity: null }, { san: 1, insanity: null }],
    ])('from SAN %i, %o leaves %o', (san, fields, mind) => {
      expect(ada({ san }).set(fields).mind).toMatchObject(mind);
    });

    test.each([
      ['temporary', () => ada().lose(5).roll(1, 3)],
      ['indefinite', () => ada().lose(12).roll(3)],
      ['permanent', () => ada().lose(60)],
    ])('clears %s insanity from every screen', (insanity, insane) => {
      const cleared = insane().settle();
      expect(cleared.mind.insanity).toBe(insanity);
      cleared.set({ insanity: null, san: 50 });
      for (const viewer of [undefined, OWNER, SCREEN]) {
        const [character] = cleared.table.view(viewer).characters;
        expect(character?.mind.insanity).toBeNull();
        expect(character?.card).toMatchObject({ word: 'Uneasy', out: false });
        expect(character?.card.conditions.filter(({ label }) => !/^(Phobia|Mania):/.test(label))).toEqual([]);
      }
      expect(cleared.lose(1).mind).toMatchObject({ san: 49, insanity: null, until: null });
    });

    test('closes the roll for the length of an insanity that it clears', () => {
      expect(ada().lose(5).roll(1).set({ insanity: null }).prompt).toBeNull();
    });
  });

  describe('a corrected sheet', () => {
    const morePow = { pow: edition === 'coc6' ? 14 : 70 };

    test.each([
      [0, morePow, { san: 70 }],
      [4, morePow, { san: 56 }],
      [4, { san: 70 }, { san: 66 }],
      [4, { mythos: 50 }, { san: 49, mythos: 50 }],
      [0, { mythos: 50 }, { san: 49, mythos: 50 }],
    ])('after a loss of %i, %o leaves %o', (lost, sheet, mind) => {
      expect(ada().lose(lost).edit(sheet).mind).toMatchObject(mind);
    });
  });

  test('players see SAN, Cthulhu Mythos and insanity, and no more of the mind', () => {
    expect(ada().lose(4).table.view(OWNER).characters[0]?.mind).toEqual({
      san: 56,
      mythos: 0,
      insanity: null,
    });
  });

  test.each([
    [60, 'Composed', 0],
    [45, 'Uneasy', 1],
    [30, 'Fraying', 2],
    [10, 'On the brink', 3],
  ])('the card of a mind that fell from 60 to %i reads %s', (san, word, fray) => {
    expect(ada().set({ san }).card).toMatchObject({ word, fray, gauge: { value: san, max: 99 } });
  });
});
