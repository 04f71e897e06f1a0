import type { SystemInfo, Values } from '@brink/events';
import { Refusal } from '../words/refusal.ts';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { describeHorror, readHorrorLine } from './horror-line.ts';
import { field, form, horrorName, withDefault } from '../api/form.ts';

function infoOf(shape: Parameters<typeof form>[0], horrors: Values[] = []) {
  const { fields, schema } = form({ name: horrorName, ...shape });
  return { horror: fields, horrors, exampleLine: 'an example', schema } as SystemInfo & {
    schema: typeof schema;
  };
}

const off = (label: string, aliases?: string[]) => withDefault(field.switch(label, { aliases }), false);
const modifier = withDefault(field.integer('Modifier', -10, 10), 0);
const starter = { name: 'Deep One', loss: '0/1D6', creature: true };
const withLoss = infoOf(
  { loss: field.loss('Loss'), creature: off('Creature', ['monster']), mythos: off('Mythos') },
  [starter],
);
const withDice = infoOf({ anguish: field.dice('Anguish'), modifier });
const withModifier = infoOf({ modifier, rattledOnly: off('Only rattles') });
const withPoints = infoOf({ points: withDefault(field.integer('Points', 1, 20), 1) });

describe('one typed line makes a horror', () => {
  it.each<[string, Values]>([
    ['ghoul 0/1d6', { name: 'ghoul', loss: '0/1D6' }],
    ['Deep One SAN 0/1D8', { name: 'Deep One', loss: '0/1D8' }],
    ['ghoul (SAN 0 / 1d6 +1)', { name: 'ghoul', loss: '0/1D6+1' }],
    ['1d4 tome', { name: 'tome', loss: '1D4' }],
    ['corpse 1', { name: 'corpse', loss: '1' }],
    ['sc 0/1d6', { name: 'A horror', loss: '0/1D6' }],
    ['Sanity Loss: 1 / 1D8 to see it', { name: 'A horror', loss: '1/1D8' }],
    ['Sanity Loss: 0/1D6 Sanity points to see a ghoul.', { name: 'ghoul', loss: '0/1D6' }],
    ['Byakhee. Sanity Loss: 1/1D6 to see a byakhee', { name: 'Byakhee', loss: '1/1D6' }],
    ['ghoul 0/1d6 Mythos, monster', { name: 'ghoul', loss: '0/1D6', mythos: true, creature: true }],
    ['ghoul mythos 0/1d6', { name: 'ghoul', loss: '0/1D6', mythos: true }],
    ['Swamp Creature 0/1d6', { name: 'Swamp Creature', loss: '0/1D6' }],
    ['the creature 0/1d6', { name: 'the creature', loss: '0/1D6' }],
    ['Room 101 0/1d4', { name: 'Room 101', loss: '0/1D4' }],
    ['Room 101 - 1d4', { name: 'Room 101', loss: '1D4' }],
    ['Room 42 d4', { name: 'Room 42', loss: '1D4' }],
    ['3D film 0/1', { name: '3D film', loss: '0/1' }],
    ['"Unit D4" 0/1', { name: 'Unit D4', loss: '0/1' }],
    ['Susan 0/1', { name: 'Susan', loss: '0/1' }],
    ['Mi-Go (winged) 0/1d6', { name: 'Mi-Go (winged)', loss: '0/1D6' }],
    ['グール　０／１Ｄ６', { name: 'グール', loss: '0/1D6' }],
    ['deep one', starter],
    ['deep one mythos no creature', { ...starter, mythos: true, creature: false }],
  ])('with a loss: %s', (line, horror) => {
    expect(readHorrorLine(withLoss, line)).toEqual(horror);
  });

  it.each<[SystemInfo, string, Values]>([
    [withDice, 'ghoul 2d6 -2', { name: 'ghoul', anguish: '2D6', modifier: -2 }],
    [withDice, 'ghoul (−2) 2d6', { name: 'ghoul', anguish: '2D6', modifier: -2 }],
    [withDice, 'ghoul 2d6-2', { name: 'ghoul', anguish: '2D6-2' }],
    [withDice, 'ghoul 2d6 + 1 modifier: -4', { name: 'ghoul', anguish: '2D6+1', modifier: -4 }],
    [withModifier, 'the pit -2', { name: 'the pit', modifier: -2 }],
    [withModifier, 'a scream +1 rattled', { name: 'a scream', modifier: 1, rattledOnly: true }],
    [withModifier, 'Ward 13', { name: 'Ward 13' }],
    [withPoints, 'squid 2', { name: 'squid', points: 2 }],
    [withPoints, 'squid 2 points', { name: 'squid', points: 2 }],
    [withPoints, 'Room 101 2', { name: 'Room 101', points: 2 }],
    [withPoints, '"Room 101"', { name: 'Room 101' }],
  ])('with other fields: %#', (info, line, horror) => {
    expect(readHorrorLine(info, line)).toEqual(horror);
  });

  it("the Keeper's own horror comes before a starter of the same name", () => {
    const own = { name: 'Deep one', loss: '1/1D8' };
    expect(readHorrorLine(withLoss, ' DEEP  ONE ', [own])).toEqual(own);
  });

  it.each<[SystemInfo, string, string]>([
    [withLoss, '', 'Type a horror'],
    [withLoss, 'ghoul', 'Loss is missing: add it, as in "an example"'],
    [withLoss, 'Room 101', 'Loss is missing'],
    [withLoss, 'ghoul 0/', 'must follow "0/"'],
    [withLoss, 'ghoul 0/1d', 'needs its sides'],
    [withLoss, 'ghoul 0/1d600', '2 to 100 sides'],
    [withLoss, 'ghoul 1d6 x2', 'not part of dice notation'],
    [withLoss, 'ghoul 0/1d6 or 1/1d8', 'two amounts'],
    [withDice, 'ghoul -2', 'Anguish is missing'],
    [withDice, 'ghoul 0/1d6', 'takes one amount'],
    [withModifier, 'the pit -20', 'Modifier runs from -10 to 10'],
    [withPoints, 'squid 1d4', 'a horror here has no dice'],
    [withPoints, 'Room 101', 'put the name in quotes'],
  ])('or says what is wrong: %#', (info, line, fault) => {
    expect(() => readHorrorLine(info, line)).toThrow(fault);
  });

  it('whatever is typed is refused, or is a horror that the system takes', () => {
    const piece = fc.constantFrom(...'ghoul 0 1 d6 / - + ( ) " SAN mythos points : 101'.split(' '), ' ', ' ');
    const systems = fc.constantFrom(withLoss, withDice, withModifier, withPoints);
    fc.assert(
      fc.property(systems, fc.string({ unit: piece, maxLength: 9 }), (info, line) => {
        let horror;
        try {
          horror = readHorrorLine(info, line);
        } catch (error) {
          expect(error).toBeInstanceOf(Refusal);
          return;
        }
        expect(info.schema.safeParse(horror).error).toBeUndefined();
      }),
      { seed: 1928, numRuns: 2000 },
    );
  });
});

it("a horror's numbers read in a few words", () => {
  expect(describeHorror(withLoss, starter)).toBe('0/1D6 · Creature');
  expect(describeHorror(withDice, { anguish: '2D6', modifier: -2 })).toBe('2D6 · Modifier −2');
  expect(describeHorror(withModifier, { name: 'the pit' })).toBe('');
  expect(describeHorror(withPoints, { name: 'squid' })).toBe('Points 1');
});
