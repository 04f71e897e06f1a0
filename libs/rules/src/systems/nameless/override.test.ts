import type { Values } from '@brink/events';
import { describe, expect, test } from 'vitest';
import { WEEK } from '../../words/time.ts';
import { playAtRandom } from '../../testing/random-play.ts';
import { SCREEN, TestTable } from '../../testing/table.ts';
import { conditionsOf } from '../savage/testing/readings.ts';
import type { Mind } from './mind.ts';
import { fracture, JUMPY, withLena } from './testing/lena.ts';

describe('the Keeper’s override', () => {
  test.each<[Values, RegExp]>([
    [{ sanity: 10 }, /at most the sheet's d8/],
    [{ sanity: 5 }, /sanity/],
    [{ hindrances: [{ id: 'hiccups', permanent: false }] }, /"hiccups" is not on/],
    [{ bennies: -1 }, /bennies/],
  ])('refuses %j', (mind, message) => {
    expect(() => withLena().set('lena', mind)).toThrow(message);
  });

  test('sets each field, and clears them wholly from the card', () => {
    const table = withLena();
    const whole = table.card('lena');
    const mind = { sanity: 0, rattled: true, hindrances: [{ id: 'watched', permanent: true }] };
    table.set('lena', mind);
    expect(table.character('lena', SCREEN).mind).toMatchObject(mind);
    expect(conditionsOf(table, 'lena')).toEqual(['Indefinitely insane', 'Rattled', 'Watched']);
    table.set('lena', { sanity: 8, rattled: false, hindrances: [] });
    expect(table.card('lena')).toEqual(whole);
  });

  test('leaves a hindrance that it keeps the rest that it has had', () => {
    const table = withLena();
    fracture(table, JUMPY);
    table.regimen('lena', { resting: true });
    table.advance(WEEK);
    table.set('lena', { hindrances: [{ id: 'sleepless' }, { id: 'jumpy' }] });
    table.advance(WEEK);
    expect(table.mind('lena').hindrances).toEqual([{ id: 'sleepless', permanent: false }]);
  });

  test('gives and takes away a hindrance from a screen', () => {
    const table = withLena();
    table.act('lena', 'add-hindrance', { hindrance: 'watched', permanent: true });
    expect(table.mind('lena').hindrances).toEqual([{ id: 'watched', permanent: true }]);
    table.act('lena', 'remove-hindrance', { hindrance: 'watched' });
    expect(table.mind('lena').hindrances).toEqual([]);
  });
});

test.each([
  [8, 10, 10],
  [6, 10, 8],
  [8, 6, 6],
  [4, 6, 4],
  [0, 12, 0],
])(
  'Sanity is raised like any attribute, and lost ranks stay lost: d%i of d8, edited to d%i, is d%i',
  (sanity, edited, after) => {
    const table = withLena();
    table.set('lena', { sanity });
    table.run({ type: 'character.edit', character: 'lena', sheet: { sanity: edited } });
    expect(table.mind('lena').sanity).toBe(after);
  },
);

test('the gauge shows a hindrance, and only the Keeper sees its cause', () => {
  const table = withLena();
  fracture(table, JUMPY);
  expect(table.card('lena').gauge).toMatchObject({ value: 28, max: 30, text: 'd8' });
  expect(JSON.stringify(table.card('lena'))).toContain('The well');
  expect(JSON.stringify(table.view(SCREEN))).not.toContain('The well');
});

test.each([1, 2, 3])('random play with seed %i keeps the die between nothing and the sheet’s', (seed) => {
  const table = new TestTable('nameless', { seed });
  playAtRandom(table, 300, { secrets: true });
  const characters = [...new Set(table.states.flatMap((state) => state.characters))];
  const broken = characters.filter((character) => {
    const { sanity, bennies, hindrances, fractures, rested } = character.mind as unknown as Mind;
    const isDie = [0, 4, 6, 8, 10, 12].includes(sanity) && sanity <= Number(character.sheet.sanity);
    return !isDie || bennies < 0 || hindrances.length !== fractures.length || rested >= WEEK;
  });
  expect(broken).toEqual([]);
  expect(characters.some(({ mind, sheet }) => mind.sanity !== sheet.sanity)).toBe(true);
});
