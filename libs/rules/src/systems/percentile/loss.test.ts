import { describe, expect, test } from 'vitest';
import { DAY, YEAR } from '../../words/time.ts';
import { SCREEN } from '../testing/solo.ts';
import { EDITIONS, Investigator } from './testing/investigator.ts';

describe.each(EDITIONS)('%s', (edition) => {
  const ada = (sheet = {}) => new Investigator(edition, sheet);

  describe('the Sanity roll', () => {
    test.each([
      { loss: '0/1D6', rolls: [60], san: 60 },
      { loss: '0/1D6', rolls: [61, 3], san: 57 },
      { loss: '2/1D10', rolls: [1], san: 58 },
      { loss: '1D3/1D10', rolls: [60, 3], san: 57 },
      { loss: '0/1', rolls: [61], san: 59 },
      { loss: '1/1D4+1', rolls: [90, 3], san: 56 },
      { loss: '0/1D4-2', rolls: [90, 1], san: 60 },
      { loss: '0/2D6', rolls: [90, [1, 3]], san: 56 },
    ])('at SAN 60, $loss and $rolls leave $san, with nothing more to roll', ({ loss, rolls, san }) => {
      const after = ada()
        .face(loss)
        .roll(...rolls);
      expect([after.mind.san, after.prompt]).toEqual([san, null]);
    });

    test('is made against current SAN', () => {
      expect(ada().lose(4).face('0/1').prompt?.target).toMatchObject({ value: 56, passes: 'atMost' });
    });

    test("is skipped for a tome's lone loss", () => {
      const reader = ada().face('1D4');
      expect(reader.prompt?.dice).toEqual([{ sides: 4 }]);
      expect(reader.roll(3).mind.san).toBe(57);
    });

    test.each([
      [99, 99],
      [100, 98],
    ])('at SAN 99, a roll of %i leaves %i', (face, san) => {
      expect(ada({ san: 99 }).face('0/1').roll(face).mind.san).toBe(san);
    });
  });

  describe('temporary insanity', () => {
    test.each([
      [61, null],
      [60, 'temporary'],
    ])('after a loss of 5, rolling %i against 60 gives %s', (face, insanity) => {
      expect(ada().lose(5).roll(face).mind).toMatchObject({ san: 55, insanity });
    });

    test('needs the 5 to come from one loss', () => {
      const twice = ada().lose(4, 4);
      expect([twice.prompt, twice.mind.insanity]).toEqual([null, null]);
    });

    test('is escaped on 100 by the keenest mind', () => {
      const genius = ada({ int: edition === 'coc6' ? 21 : 105 });
      expect(genius.lose(5).roll(100).mind.insanity).toBeNull();
    });

    test('is marked on the timeline', () => {
      expect(ada().lose(5).roll(1).table.lines()).toContainEqual(
        expect.objectContaining({ mark: 'insanity' }),
      );
    });

    test('can be ended by the Keeper', () => {
      expect(ada().lose(5).roll(1).settle().skipAll().act('recover').mind.insanity).toBeNull();
    });
  });

  describe('indefinite insanity', () => {
    test.each([
      { san: 60, losses: [4, 4, 3], insanity: null },
      { san: 60, losses: [4, 4, 4], insanity: 'indefinite' },
      { san: 61, losses: [4, 4, 4], insanity: null },
      { san: 61, losses: [4, 4, 4, 1], insanity: 'indefinite' },
      { san: 5, losses: [1], insanity: 'indefinite' },
    ])('from SAN $san, losing $losses gives $insanity', ({ san, losses, insanity }) => {
      expect(ada({ san }).lose(...losses).mind.insanity).toBe(insanity);
    });

    test('comes in place of the test for temporary insanity', () => {
      const broken = ada().lose(12);
      expect(broken.mind.insanity).toBe('indefinite');
      expect(broken.prompt?.target).toBeUndefined();
    });

    test('is not put off by gains in between', () => {
      expect(ada().lose(4, 4).act('award', { dice: '8' }).lose(4).mind.insanity).toBe('indefinite');
    });
  });

  describe('permanent insanity', () => {
    const lost = () => ada({ san: 3 }).lose(20);

    test('comes at SAN 0, alone, and puts the character out of play', () => {
      const { mind, prompt, card } = lost();
      expect(mind).toMatchObject({ san: 0, insanity: 'permanent' });
      expect([prompt, card.out, card.fray]).toEqual([null, true, 4]);
    });

    test('allows release only after a year, and never ends by itself', () => {
      const inmate = lost().wait(YEAR - DAY);
      expect(() => inmate.act('release')).toThrow('1 day to go');
      expect(inmate.wait(DAY).mind.insanity).toBe('permanent');
      expect(inmate.act('release', { san: 20 }).lose(1).mind).toMatchObject({ san: 19, insanity: null });
    });

    test('allows no release to one who knows the whole Mythos', () => {
      expect(ada({ mythos: 99 }).offer('release')?.barred).toMatch('too much');
    });
  });

  describe('Cthulhu Mythos', () => {
    test.each([
      [{ san: 95, mythos: 10 }, 89],
      [{ mythos: 50 }, 49],
      [{ pow: edition === 'coc6' ? 21 : 105 }, 99],
    ])('caps the starting SAN of %o at %i', (sheet, san) => {
      expect(ada(sheet).mind.san).toBe(san);
    });

    test('rises by 5 with the first insanity from the Mythos, and by 1 after', () => {
      const seer = ada({ san: 90 }).face('5', { mythos: true }).roll(1).settle();
      expect(seer.mind.mythos).toBe(5);
      expect(seer.act('recover').face('5', { mythos: true }).roll(1).mind.mythos).toBe(6);
    });

    test.each([
      ['a repressed memory', true, 99],
      ['a mundane insanity', false, 1],
    ])('does not rise with %s', (_, mythos, face) => {
      expect(ada().face('5', { mythos }).roll(face).mind.mythos).toBe(0);
    });

    test('lowers the ceiling in the same entry as the insanity', () => {
      const seer = ada({ san: 20, mythos: 79 }).face('4', { mythos: true });
      expect(seer.mind).toMatchObject({ insanity: 'indefinite', mythos: 84, san: 15 });
    });

    test('makes the insanity permanent if the ceiling reaches 0', () => {
      const seer = ada({ mythos: 95 }).face('1', { mythos: true });
      expect(seer.mind).toMatchObject({ insanity: 'permanent', mythos: 99, san: 0 });
    });

    test('is taught by a tome, whose falling ceiling is no loss', () => {
      const reader = ada({ san: 99 }).face('1D4', { mythosGain: 30 }).roll(2);
      expect(reader.mind).toMatchObject({ mythos: 30, san: 67, insanity: null });
      expect(reader.act('learn-mythos', { points: 69 }).mind).toMatchObject({
        san: 0,
        insanity: 'permanent',
      });
    });
  });

  describe('getting used to it', () => {
    const meet = (who: Investigator, name: string, creature = true) =>
      who.face('0/1D6', { name, creature }).roll(95, 4);
    const veteran = () => meet(ada({ san: 90 }), 'Ghoul');

    test.each([
      ['GHOUL', true, 84],
      ['Ghast', true, 82],
      ['Ghoul', false, 82],
    ])('after a ghoul has cost 4, another 4 to %s (a creature: %s) leaves %i', (name, creature, san) => {
      expect(meet(veteran(), name, creature).mind.san).toBe(san);
    });

    test('a creature that has cost its most asks for no roll, until the Keeper resets it', () => {
      const numb = meet(veteran(), 'Ghoul').face('0/1D6', { creature: true });
      expect([numb.mind.san, numb.prompt]).toEqual([84, null]);
      expect(numb.told()).toEqual(['Ada has seen the worst of such creatures, and needs no roll.']);
      expect(meet(numb.act('forget-creatures'), 'Ghoul').mind.san).toBe(80);
    });

    test('at the cap a creature still teaches its Mythos', () => {
      const numb = meet(veteran(), 'Ghoul').face('0/1D6', { creature: true, mythosGain: 2 });
      expect([numb.mind.mythos, numb.prompt]).toEqual([2, null]);
    });

    test.each([
      [{ name: 'Corbitt claws', creatureName: 'CORBITT' }, 84],
      [{ name: 'Corbitt', creature: true }, 84],
      [{ name: 'Corbitt rises', creatureName: 'Rats', creature: true }, 82],
    ])('after "Corbitt rises" has cost 4 as Corbitt, another 4 to %o leaves %i', (horror, san) => {
      const met = ada({ san: 90 }).face('0/1D6', { name: 'Corbitt rises', creatureName: 'Corbitt' });
      expect(met.roll(95, 4).face('0/1D6', horror).roll(95, 4).mind.san).toBe(san);
    });

    test('nameless creatures share no cap', () => {
      const nameless = { loss: '4', creature: true };
      expect(ada().call(nameless).call(nameless).mind).toMatchObject({ san: 52, familiar: [] });
    });

    test('a loss held below 5 threatens no insanity', () => {
      expect(veteran().face('0/1D6', { creature: true }).roll(95, 6).prompt).toBeNull();
    });

    test("the tally is the Keeper's alone", () => {
      const { table, card } = veteran();
      expect(JSON.stringify(card)).toMatch('ghoul: 4 lost');
      expect(JSON.stringify(table.view(SCREEN))).not.toMatch(/ghoul/i);
    });
  });
});
