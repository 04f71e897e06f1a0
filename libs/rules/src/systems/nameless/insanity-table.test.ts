import { describe, expect, test } from 'vitest';
import { ENGLISH } from '../../words/language.ts';
import { word } from '../../words/word.ts';
import { diceOf, FAIL } from '../savage/testing/readings.ts';
import { insanityTable } from './insanity-table.ts';
import { fracture, JUMPY, withLena } from './testing/lena.ts';

const KEEPERS = 'Stammer | minor | Words fail.\r\n\r\nВторая тень\tMAJOR\nCold Hands|Minor';

describe('the Insanity table', () => {
  test('is a d20 of Minor and Major hindrances, labelled as our own', () => {
    const { name, entries } = insanityTable('');
    expect(word(name, ENGLISH)).toContain("Brink's own");
    expect(entries.map(({ row }) => row.severity)).toEqual([
      ...Array(12).fill('minor'),
      ...Array(8).fill('major'),
    ]);
    expect(new Set(entries.map(({ id }) => id)).size).toBe(20);
  });

  test('can be replaced, which leaves hindrances already held as they were', () => {
    const table = withLena();
    fracture(table, JUMPY);
    table.run({ type: 'table.configure', houseRules: { insanityTable: KEEPERS } });
    table.call('lena', {});
    table.roll('lena', ...FAIL);
    expect(diceOf(table, 'lena')).toEqual([3]);
    table.roll('lena', 2);
    expect(table.mind('lena').hindrances).toMatchObject([{ id: 'jumpy' }, { id: 'вторая-тень' }]);
    expect(table.card('lena').conditions).toMatchObject([
      { label: 'Jumpy', detail: expect.stringMatching(/^Minor, lifts after 2 weeks/) },
      { label: 'Вторая тень', detail: expect.stringMatching(/^Major, lifts after 4 weeks/) },
    ]);
  });

  test.each([
    ['Stammer | Minor', /2 to 100 hindrances/],
    [Array.from({ length: 101 }, (_, row) => `Fear ${row} | Minor`).join('\n'), /2 to 100 hindrances/],
    ['Stammer | Minor\n\nShadow | Grave', /line 3 must read/],
    ['Stammer | Minor\n? | Major', /line 2 needs a name/],
    ['Stammer | Minor\nstammer! | Major', /line 2 repeats/],
    [`${'x'.repeat(61)} | Minor`, /line 1 has a name of more than 60/],
    [`Stammer | Minor | ${'x'.repeat(301)}`, /line 1 has an effect of more than 300/],
  ])('of the Keeper’s is refused with its fault (%#)', (text, message) => {
    expect(() => withLena({}, { insanityTable: text })).toThrow(message);
  });

  test('is rolled again on an entry that the table has struck', () => {
    const table = withLena();
    table.run({ type: 'table.configure', settings: { struck: ['insanity/jumpy'] } });
    fracture(table, JUMPY);
    table.roll('lena', 2);
    expect(table.mind('lena').hindrances).toEqual([{ id: 'sleepless', permanent: false }]);
  });
});
