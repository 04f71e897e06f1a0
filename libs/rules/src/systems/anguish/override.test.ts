import type { Values } from '@brink/events';
import { describe, expect, test } from 'vitest';
import { conditionsOf, offerOf } from '../savage/testing/readings.ts';
import { driveInsane, withAmanda } from './testing/amanda.ts';

const MANIA = { id: 'mania', stacks: 1 };

function manic() {
  const table = withAmanda();
  driveInsane(table, 'until-cured', 8);
  return table;
}

describe('the Keeper’s override', () => {
  test.each<[Values, RegExp]>([
    [{ madness: 4 }, /madness/],
    [{ madness: -1 }, /madness/],
    [{ sanity: 7 }, /sanity: must be at most 6/],
    [{ sanity: -1 }, /sanity/],
    [{ insanity: 'temporary' }, /insanity/],
    [{ disorders: [{ id: 'hiccups', stacks: 1 }] }, /disorders/],
    [{ disorders: [{ id: 'mania', stacks: 0 }] }, /stacks/],
    [{ disorders: [MANIA, MANIA] }, /each disorder once/],
    [{ disorders: [MANIA], insanity: null }, /disorders: must be empty/],
    [{ sanity: 3, insanity: 'lost' }, /insanity/],
    [{ treatable: 1 }, /treatable/],
    [{ ordeal: 'fugue' }, /only for Extras/],
  ])('refuses %j', (mind, message) => {
    const table = withAmanda();
    const before = table.state;
    expect(() => table.set('amanda', mind)).toThrow(message);
    expect(table.state).toBe(before);
  });

  test.each<[Values, Values]>([
    [{ madness: 3 }, { madness: 3, shaken: false, insanity: null }],
    [{ insanity: 'encounter' }, { insanity: 'encounter', disorders: [] }],
    [{ disorders: [{ id: 'depression', stacks: 2 }] }, { insanity: 'indefinite', bennies: 3 }],
    [
      { disorders: [MANIA], insanity: 'encounter' },
      { insanity: 'encounter', disorders: [MANIA] },
    ],
    [{ sanity: 0 }, { insanity: 'lost' }],
    [{ insanity: 'lost' }, { sanity: 0 }],
  ])('of %j triggers nothing, and leaves %j', (mind, after) => {
    const table = withAmanda({ bennies: 3 });
    table.set('amanda', mind);
    expect(table.mind('amanda')).toMatchObject(after);
    expect(table.prompt('amanda')).toBeNull();
  });

  test.each<[Values, Values]>([
    [{ insanity: 'indefinite' }, { insanity: 'indefinite', disorders: [MANIA] }],
    [{ insanity: 'encounter' }, { insanity: 'encounter', disorders: [MANIA] }],
    [{ disorders: [{ id: 'mania', stacks: 2 }] }, { insanity: 'until-cured', disorders: [{ stacks: 2 }] }],
    [
      { madness: 0, insanity: 'indefinite' },
      { insanity: 'indefinite', disorders: [MANIA] },
    ],
  ])('of %j on a running Insanity leaves %j', (mind, after) => {
    const table = manic();
    table.set('amanda', mind);
    expect(table.mind('amanda')).toMatchObject(after);
  });

  test.each([{ insanity: null }, { disorders: [] }, { madness: 0 }])(
    'of %j clears the Insanity wholly',
    (mind) => {
      const table = manic();
      table.set('amanda', { ...mind, shaken: false });
      expect(table.mind('amanda')).toMatchObject({ insanity: null, disorders: [] });
      expect(conditionsOf(table, 'amanda')).toEqual([]);
    },
  );

  test.each([
    [{ insanity: null }, 1],
    [{ sanity: 4 }, 4],
    [{ sanity: 4, insanity: 'lost' }, 4],
  ])('of %j brings a lost mind back, at Sanity %i', (mind, sanity) => {
    const table = withAmanda();
    table.set('amanda', { sanity: 0 });
    table.set('amanda', mind);
    expect(table.mind('amanda')).toMatchObject({ sanity, insanity: null });
    expect(table.card('amanda').out).toBe(false);
  });

  test('takes a disorder away from a screen, a stack at a time', () => {
    const table = manic();
    table.act('amanda', 'add-disorder', { disorder: 'mania' });
    expect(offerOf(table, 'amanda', 'remove-disorder')?.fields[0]?.options).toEqual([
      { id: 'mania', label: 'Mania' },
    ]);
    table.act('amanda', 'remove-disorder', { disorder: 'mania' });
    expect(table.mind('amanda')).toMatchObject({ insanity: 'until-cured', disorders: [MANIA] });
  });
});

describe('an edited sheet', () => {
  test.each([
    [5, 12, 7],
    [5, 4, 3],
    [1, 4, 1],
    [0, 12, 0],
  ])('keeps permanent losses: Sanity %i of 6, with Spirit now d%i, is %i', (sanity, spirit, after) => {
    const table = withAmanda();
    table.set('amanda', { sanity });
    table.run({ type: 'character.edit', character: 'amanda', sheet: { spirit } });
    expect(table.mind('amanda').sanity).toBe(after);
  });

  test('changes in play only what was edited', () => {
    const table = withAmanda({ bennies: 3 });
    table.set('amanda', { bennies: 1, madness: 2 });
    table.run({ type: 'character.edit', character: 'amanda', sheet: { wounds: 2 } });
    expect(table.mind('amanda')).toMatchObject({ bennies: 1, madness: 2, wounds: 2 });
  });
});
