import { expect, test } from 'vitest';
import { playAtRandom } from '../../testing/random-play.ts';
import { TestTable } from '../../testing/table.ts';
import { Solo } from '../testing/solo.ts';
import { MADNESSES } from './tables.ts';
import { keyOf, type StarkMind } from './types.ts';

const ada = (houseRules = {}) => new Solo('stark', { wisdom: 2, save: 14, constitution: -1 }, houseRules);
const failSave = (who = ada()) => who.set({ points: 3, breakdown: 'hiding' }).act('calm').roll(1);
const withMadness = (id: string, who = ada()) => who.set({ madnesses: [{ id }] });

test.each([
  [1, 'phobia', 'Wisdom check'],
  [2, 'kleptomania', 'Wisdom check'],
  [3, 'hallucinations', 'may not be there'],
  [4, 'nightmares', 'Constitution check'],
  [5, 'paranoia', 'social'],
  [6, 'addiction', 'Going without brings a penalty'],
  [7, 'amnesia', 'experience is lost'],
  [8, 'alien-hand', 'reaction'],
  [9, 'twitches', 'delicate work'],
  [10, 'rage', 'no retreat'],
])('a %i is %s, whose effect shows on the card', (face, id, effect) => {
  const { mind, card } = failSave().roll(face);
  expect(mind.madnesses).toEqual([{ id }]);
  expect(card.conditions[0]?.detail).toMatch(effect);
});

test.each([
  [11, 'twitches', { id: 'twitches' }],
  [20, 'Counts the stars', { id: 'other', name: 'Counts the stars' }],
])("a %i is the Keeper's choice: %s", (face, choice, madness) => {
  const choosing = failSave().roll(face);
  expect(choosing.prompt?.by).toBe('keeper');
  expect(choosing.choose(choice).mind.madnesses).toEqual([madness]);
});

test("a madness rolled twice becomes the Keeper's choice among the rest", () => {
  const options = failSave(withMadness('phobia')).roll(1).prompt?.options;
  expect(options?.map(({ id }) => id)).toEqual(MADNESSES.slice(1).map(({ id }) => id));
});

test('a struck madness is rolled again', () => {
  expect(failSave(ada().strike('madness/addiction')).roll(6, 2).conditions).toEqual(['Kleptomania']);
});

test('nothing is rolled when no madness is left to gain', () => {
  expect(failSave(ada().strike(...MADNESSES.map(({ id }) => `madness/${id}`))).prompt).toBeNull();
});

test.each([
  ['phobia', 'endure-fear', 9],
  ['kleptomania', 'resist-stealing', 9],
  ['nightmares', 'sleep-unaided', 12],
  ['addiction', 'resist-vice', 9],
  ['rage', 'resist-rage', 9],
])('%s alone offers %s, which Wisdom +2 and Constitution −1 pass on a %i', (id, action, face) => {
  expect(ada().offer(action)).toBeUndefined();
  const outcome = (rolled: number) => withMadness(id).act(action).roll(rolled).table.lines()[0];
  expect([outcome(face), outcome(face - 1)]).toMatchObject([{ outcome: 'Success' }, { outcome: 'Failure' }]);
});

test("a house rule sets the checks' target", () => {
  expect(withMadness('phobia', ada({ checkTarget: 15 })).act('endure-fear').prompt?.target?.value).toBe(15);
});

test.each([
  [[1, 1], 'hostile'],
  [[2, 3], 'unfriendly'],
  [[4, 4], 'indifferent'],
  [[4, 5], 'friendly'],
  [[6, 6], 'devoted'],
])("an alien hand's reaction is rolled at once, and again on demand: %j is %s", (faces, mood) => {
  const possessed = failSave().roll(8, [3, 3]);
  expect(possessed.conditions).toEqual(['Alien hand (indifferent)']);
  expect(possessed.act('hand-reaction').roll(faces).conditions).toEqual([`Alien hand (${mood})`]);
});

test('the Keeper can give, write and lift a madness', () => {
  const mad = ada().act('add-madness', { madness: 'amnesia' }).act('write-madness', { name: 'Hoards teeth' });
  expect(mad.conditions).toEqual(['Amnesia', 'Hoards teeth']);
  expect(mad.act('lift-madness', { madness: 'Hoards teeth' }).conditions).toEqual(['Amnesia']);
});

test.each([
  { points: -1 },
  { breakdown: 'sulking' },
  { madnesses: [{ id: 'gout' }] },
  { madnesses: [{ id: 'rage' }, { id: 'rage' }] },
])('an override of %j is refused', (mind) => {
  expect(() => ada().set(mind)).toThrow(Object.keys(mind)[0]);
});

test('random play never takes points below 0, or gives a madness twice', () => {
  let madnesses = 0;
  for (let seed = 1; seed <= 6; seed++) {
    const table = new TestTable('stark', { seed });
    for (let round = 0; round < 40; round++) {
      playAtRandom(table, 5);
      for (const character of table.state.characters) {
        const mind = character.mind as unknown as StarkMind;
        madnesses += mind.madnesses.length;
        expect(mind.points).toBeGreaterThanOrEqual(0);
        expect(new Set(mind.madnesses.map(keyOf)).size).toBe(mind.madnesses.length);
      }
    }
  }
  expect(madnesses).toBeGreaterThan(0);
});
