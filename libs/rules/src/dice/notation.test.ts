import { Refusal } from '../words/refusal.ts';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type Dice, formatDice, formatLoss, parseDice, parseLoss } from './notation.ts';

const seeded = { seed: 1928, numRuns: 500 };

describe('dice notation reads as people type it', () => {
  it.each([
    ['1D6', '1D6'],
    ['d6', '1D6'],
    ['2d4+1', '2D4+1'],
    ['1d6 + 1d4', '1D6+1D4'],
    ['1d6+1d6+1', '2D6+1'],
    ['1D4-1', '1D4-1'],
    ['1D4 − 1', '1D4-1'],
    ['1D4–1', '1D4-1'],
    ['1W6', '1D6'],
    ['1K6', '1D6'],
    ['1д6', '1D6'],
    ['2 d 6', '2D6'],
    ['d%', '1D100'],
    ['3', '3'],
    ['0', '0'],
    ['+1d6', '1D6'],
    ['1+1d6', '1D6+1'],
    ['5-1d4', '5-1D4'],
    ['1d8 - d4', '1D8-1D4'],
    ['20d100', '20D100'],
    ['１Ｄ６＋１', '1D6+1'],
    ['\ufeff 1d6\u00a0\n', '1D6'],
    ['[[2d6]]', '2D6'],
    ['Anguish: 2d6.', '2D6'],
  ])('the amount %j is %s', (typed, canonical) => {
    expect(formatDice(parseDice(typed))).toBe(canonical);
  });

  it.each([
    ['SAN 0/1D6', '0/1D6'],
    ['san0/1d6', '0/1D6'],
    ['sc 0/1d6', '0/1D6'],
    ['.sc 0/1d6', '0/1D6'],
    ['ＳＡＮ　０／１Ｄ６', '0/1D6'],
    ['SANチェック（1/1D4+1）', '1/1D4+1'],
    ['正気度喪失：0／1D6', '0/1D6'],
    ['(SAN 0/1D6)', '0/1D6'],
    ['SAN (0/1D6)', '0/1D6'],
    ['1/(1D6+1)', '1/1D6+1'],
    ['「0/1D6」', '0/1D6'],
    ['【1/1d8】', '1/1D8'],
    ['« 0/1D6 »', '0/1D6'],
    ['„0/1W6“', '0/1D6'],
    ['"0/1d6"', '0/1D6'],
    ['Sanity Loss: 1 / 1D8 to see it', '1/1D8'],
    ['**Sanity Loss:** 0/1D6 Sanity points to see a ghoul.', '0/1D6'],
    ['Sanity loss - 1D10/1D100 – for meeting all 3 of them', '1D10/1D100'],
    ['Stabilitätsverlust: 1/1W8 beim Anblick', '1/1D8'],
    ['0/1D6 SAN', '0/1D6'],
    ['1D4', '1D4'],
  ])('the loss %j is %s', (typed, canonical) => {
    expect(formatLoss(parseLoss(typed))).toBe(canonical);
  });

  it('a lone amount is a loss with no check', () => {
    expect(parseLoss('1d4-1')).toEqual({ pass: null, fail: { dice: [{ sides: 4 }], bonus: -1 } });
    expect(parseLoss('0/2D6')).toEqual({
      pass: { dice: [], bonus: 0 },
      fail: { dice: [{ sides: 6 }, { sides: 6 }], bonus: 0 },
    });
  });
});

describe('faulty notation is refused with where it went wrong', () => {
  it.each([
    [' ', 'No dice are given'],
    ['ghoul', '"ghoul" stands where dice'],
    ['1d', 'needs its sides'],
    ['1/', 'must follow "1/"'],
    ['/1d6', '"/1d6" stands where dice'],
    ['1d6+', 'must follow "1d6+"'],
    ['1d6+db', '"db" stands where dice'],
    ['0/1/2', 'a second "/"'],
    ['0d6', '"0d6" rolls no dice'],
    ['1d1', '"1d1" is no die'],
    ['1D101', '2 to 100 sides'],
    ['21d6', 'more than 20 dice'],
    ['15d6-6d4', '"6d4" makes more than 20 dice'],
    ['99999999999999999999d6', 'more than 20 dice'],
    ['1d6+1000', '"1000" is too large'],
    ['-1', 'negative'],
    ['1-3', 'for a range'],
    ['1.5', '".5" is not part'],
    ['1d6 2', '"2" is not part'],
    ['1d6*2', '"*2" is not part'],
    ['1d6 ghouls', '"ghouls" is not part'],
    ['SAN 1d6 x 2', '"x 2" is not part'],
    ['SAN 1d6kh', '"kh" is not part'],
    ['SAN 1 to 3', '"to 3" is not part'],
    ['1d6-(1d4+1)', '"(1d4+1)" stands where dice'],
    ['1D6²', '"²" is not part'],
    ['½', '"½" stands where dice'],
    ['Sanity Loss: 0/1D6 to see one, 1/1D10 to see a pack', '"1/1D10" is a second amount'],
    ['1+'.repeat(100) + '1', 'at most 200 characters'],
  ])('%j', (typed, fault) => {
    expect(() => parseLoss(typed)).toThrow(fault);
  });

  it('an amount has one side', () => {
    expect(() => parseDice('0/1D6')).toThrow('takes one amount');
  });
});

describe('over all notation', () => {
  const sides = fc.integer({ min: 2, max: 100 });
  const amounts = fc
    .tuple(
      fc.array(sides, { minLength: 1, maxLength: 6 }),
      fc.array(sides, { maxLength: 2 }),
      fc.integer({ min: -20, max: 20 }),
    )
    .map(([added, taken, bonus]): Dice => ({
      dice: [...added.map((sides) => ({ sides })), ...taken.map((sides) => ({ sides, subtracted: true }))],
      bonus,
    }));

  it('the canonical spelling reads back as the same dice, in any case, width and wrapping', () => {
    const wide = (text: string) =>
      text.replace(/./g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0));
    fc.assert(
      fc.property(fc.option(amounts), amounts, (pass, fail) => {
        const text = formatLoss({ pass, fail });
        for (const typed of [
          text,
          text.toLowerCase(),
          `『${wide(text)}』`,
          `SAN ${text.replaceAll('+', ' + ')}`,
        ])
          expect(parseLoss(typed)).toEqual({ pass, fail });
      }),
      seeded,
    );
  });

  it('any text is refused, or read as something whose spelling reads the same', () => {
    const piece = fc.constantFrom(...'0 1 2 20 d D6 d4 % + - / ( ) : SAN x . １'.split(' '), ' ');
    let read = 0;
    fc.assert(
      fc.property(
        fc.oneof(fc.string({ unit: piece, maxLength: 7 }), fc.string({ unit: 'binary' })),
        (typed) => {
          let loss;
          try {
            loss = parseLoss(typed);
          } catch (error) {
            expect(error).toBeInstanceOf(Refusal);
            return;
          }
          read++;
          expect(parseLoss(formatLoss(loss))).toEqual(loss);
        },
      ),
      { ...seeded, numRuns: 5000 },
    );
    expect(read).toBeGreaterThan(100);
  });
});
