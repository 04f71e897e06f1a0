import { describe, expect, test } from 'vitest';
import { oddsOf } from '../../index.ts';
import { DAY, HOUR, WEEK } from '../../words/time.ts';
import { SCREEN, Solo } from '../testing/solo.ts';

const SHEET = { wisdom: 0, save: 14 };
const WELL = { name: 'The well' };

const ada = (sheet = {}) => new Solo('stark', { ...SHEET, ...sheet });
/** With 3 points. */
const broken = () => ada({ points: 2 }).call(WELL).roll(1, 3);

describe('a horror', () => {
  test.each([
    { wisdom: 0, face: 4, breaks: false },
    { wisdom: 0, face: 3, breaks: true },
    { wisdom: 2, face: 2, breaks: false },
    { wisdom: 2, face: 1, breaks: true },
    { wisdom: -2, face: 5, breaks: true },
  ])('brings a third point; Wisdom $wisdom and a $face break down: $breaks', ({ wisdom, face, breaks }) => {
    const { mind } = ada({ wisdom, points: 2 }).call(WELL).roll(face);
    expect([mind.points, mind.breakdown !== null]).toEqual([3, breaks]);
  });

  test('can be worth several points, for one roll', () => {
    const { mind, prompt } = ada()
      .call({ ...WELL, points: 5 })
      .roll(6);
    expect([mind.points, mind.breakdown, prompt]).toEqual([5, null, null]);
  });

  test.each([
    [{ name: 'THE WELL' }, 1],
    [{ name: 'The wall' }, 2],
    [{ ...WELL, again: true }, 2],
  ])('after the well, %o makes %i points', (horror, points) => {
    const after = ada().call(WELL).roll(20).call(horror);
    expect([after.mind.points, after.prompt !== null]).toEqual([points, points === 2]);
  });

  test('with no name is new each time', () => {
    expect(ada().call({}).roll(20).call({}).mind.points).toBe(2);
  });

  test('counts again once the Keeper lets it fade', () => {
    expect(ada().call(WELL).roll(20).act('forget-sources').call(WELL).mind.points).toBe(2);
  });

  test("is remembered in the Keeper's view alone", () => {
    expect(JSON.stringify(ada().call(WELL).roll(20).table.view(SCREEN))).not.toMatch(/the well/i);
  });

  test('that is a risk costs nothing until the player goes on', () => {
    const tempted = ada().call({ ...WELL, risk: true });
    expect(tempted.prompt?.by).toBe('player');
    expect(tempted.choose('back-off').mind.points).toBe(0);
    expect(tempted.call({ ...WELL, risk: true }).choose('go-on').mind.points).toBe(1);
  });
});

describe('a breakdown', () => {
  test.each([
    [1, 'fainting'],
    [2, 'fleeing'],
    [3, 'hiding'],
    [4, 'babbling'],
  ])('on a %i is %s', (face, kind) => {
    expect(ada().call(WELL).roll(1, face).mind.breakdown).toBe(kind);
  });

  test('of a struck kind is rolled again', () => {
    expect(ada().strike('breakdown/fainting').call(WELL).roll(1, 1, 2).mind.breakdown).toBe('fleeing');
  });

  test('takes more points, but starts no second one', () => {
    const { mind, prompt } = broken().call({ name: 'The wall' });
    expect([mind.points, mind.breakdown, prompt]).toEqual([4, 'hiding', null]);
  });

  test.each([
    ['friends', (who: Solo) => who.act('calm')],
    ['sleep', (who: Solo) => who.act('sleep')],
    ['the scene', (who: Solo) => who.end('scene')],
    ['the day', (who: Solo) => who.end('day')],
    ['an hour on the clock', (who: Solo) => who.wait(HOUR - 60)],
  ])('is ended by %s, and then comes the save', (_, finish) => {
    const waiting = broken().wait(60);
    expect(waiting.prompt).toBeNull();
    const { mind, prompt } = finish(waiting);
    expect([mind.breakdown, prompt?.label]).toEqual([null, 'Save against madness']);
  });

  test('a passed save removes one point', () => {
    expect(broken().act('calm').roll(14).mind).toMatchObject({ points: 2, madnesses: [] });
  });

  test('a failed save removes them all, and leaves a madness', () => {
    expect(broken().act('calm').roll(13, 1).mind).toMatchObject({ points: 0, madnesses: [{ id: 'phobia' }] });
  });

  test('there is no save without one', () => {
    expect(ada({ points: 5 }).end('scene').prompt).toBeNull();
  });

  test('that the Keeper clears is gone, with no save', () => {
    const { conditions, prompt } = broken().set({ breakdown: null }).end('scene');
    expect([conditions, prompt]).toEqual([[], null]);
  });
});

describe('a cancelled prompt', () => {
  test.each([
    ['hold-together', () => ada().call(WELL)],
    ['breakdown-kind', () => ada().call(WELL).roll(1)],
    ['save', () => broken().act('calm')],
    ['madness', () => broken().act('calm').roll(1)],
    ['hand-reaction', () => broken().act('calm').roll(1, 8)],
  ])('is rolled by Brink if it is %s', (step, lead) => {
    expect(lead().cancel().table.lines()[0]).toMatchObject({ kind: 'roll', roll: { step } });
  });

  test('for the choice of a madness gives one at random', () => {
    expect(broken().act('calm').roll(1, 20).cancel().mind.madnesses).toHaveLength(1);
  });

  test('for a risk costs nothing', () => {
    const { mind, prompt } = ada()
      .call({ ...WELL, risk: true })
      .cancel();
    expect([mind.points, prompt]).toEqual([0, null]);
  });
});

test("the Keeper's choice of a madness waits when the player goes away", () => {
  const owing = broken().act('calm').roll(1, 20);
  owing.table.run({ type: 'character.edit', character: 'ada', away: true });
  expect([owing.prompt?.label, owing.mind.madnesses]).toEqual(['The madness that fits', []]);
});

describe('rest', () => {
  test.each([
    ['a new horror', (who: Solo) => who.call({ name: 'The wall' }).roll(20), WEEK],
    ['one that gives no more points', (who: Solo) => who.call(WELL), WEEK],
    ['a risk that is not taken', (who: Solo) => who.call({ risk: true }).choose('back-off'), DAY],
  ])('of six days, and then %s, leaves this long to go', (_, meet, left) => {
    const rested = ada().call(WELL).roll(20).regimen({ resting: true });
    const { points } = meet(rested.wait(6 * DAY)).mind;
    expect(rested.wait(left - 1).mind.points).toBe(points);
    expect(rested.wait(1).mind.points).toBe(Number(points) - 1);
  });

  test.each([
    [true, 3 * WEEK, 2],
    [true, WEEK - 1, 5],
    [true, 9 * WEEK, 0],
    [false, 3 * WEEK, 5],
  ])('at peace: %s, %i seconds take 5 points to %i', (resting, seconds, points) => {
    expect(ada({ points: 5 }).regimen({ resting }).wait(seconds).mind.points).toBe(points);
  });

  test('carries part of a week over, but is not saved up', () => {
    const rested = ada().regimen({ resting: true });
    expect(
      rested
        .wait(6 * DAY)
        .set({ points: 2 })
        .wait(4 * DAY).mind.points,
    ).toBe(2);
    expect(rested.wait(3 * DAY).mind.points).toBe(1);
  });
});

describe('the odds', () => {
  const odds = (sheet: object, horror = {}) =>
    oddsOf({ system: 'stark', sheet: { ...SHEET, ...sheet }, horror }).outcomes;

  test('five horrors break an average mind 56.4% of the time', () => {
    const unbroken = [0, 1, 2, 3, 4].reduce(
      (chance, points) => chance * (1 - odds({ points }).breakdown!),
      1,
    );
    expect(1 - unbroken).toBeCloseTo(0.564, 3);
  });

  test.each([WELL, { name: 'The wall' }])(
    'show no risk in $name to someone already breaking down',
    (horror) => {
      const { outcomes } = oddsOf({ system: 'stark', sheet: SHEET, mind: broken().mind, horror });
      expect(outcomes).toEqual({ breakdown: 0, madness: 0 });
    },
  );

  test('a madness is a breakdown and then a failed save, and a risk is taken', () => {
    expect(odds({ wisdom: 1, points: 3 }, { points: 2, risk: true })).toEqual({
      breakdown: expect.closeTo(4 / 20, 9),
      madness: expect.closeTo((4 / 20) * (13 / 20), 9),
    });
  });
});

test('a corrected sheet moves the points by as much', () => {
  expect(ada({ points: 1 }).call(WELL).roll(20).edit({ points: 3 }).mind.points).toBe(4);
});
