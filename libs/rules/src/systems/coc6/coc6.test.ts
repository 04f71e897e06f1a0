import { describe, expect, test } from 'vitest';
import { HOUR, MINUTE, MONTH, ROUND } from '../../words/time.ts';
import { Investigator } from '../percentile/testing/investigator.ts';

const ada = (sheet = {}) => new Investigator('coc6', sheet);

test('SAN starts at POW × 5', () => {
  expect(ada({ pow: 13 }).mind.san).toBe(65);
});

test.each([{ pow: 2 }, { pow: 22 }, { int: 60 }])('a sheet with %o is refused', (sheet) => {
  expect(() => ada(sheet)).toThrow(Object.keys(sheet)[0]);
});

test('there is no fumble, and no involuntary action', () => {
  const unlucky = ada().face('0/1D6').roll(100, 2);
  expect([unlucky.mind.san, unlucky.asides]).toEqual([58, []]);
});

describe('temporary insanity', () => {
  const insane = () => ada({ san: 90 }).lose(5).roll(1, 3);

  test('is tested by Idea, INT × 5', () => {
    expect(ada({ int: 15 }).lose(5).prompt).toMatchObject({ label: 'Idea roll', target: { value: 75 } });
  });

  test('lasts 1D10+4 rounds', () => {
    const waiting = insane().wait(7 * ROUND - 1);
    expect(waiting.card.conditions).toMatchObject([{ label: 'Temporarily insane', until: 7 * ROUND }]);
    expect(waiting.wait(1).mind.insanity).toBeNull();
  });

  test.each(['scene', 'day'] as const)('ends with the %s', (what) => {
    expect(insane().end(what).mind.insanity).toBeNull();
  });

  test.each([
    ['faint', 'Faints'],
    ['scream', 'Screams and screams'],
    ['flee', 'Runs in blind terror'],
    ['Recites the timetable', 'Recites the timetable'],
  ])('shows as the Keeper picks: %s', (choice, detail) => {
    expect(insane().colour(choice).card.conditions).toMatchObject([{ detail }]);
  });

  test.each([
    ['none', []],
    ['phobia', ['A mild phobia']],
    ['stress', ['Post-traumatic stress']],
    ['Fear of cellars', ['Fear of cellars']],
  ])('may leave a mark: %s', (choice, marks) => {
    expect(insane().end('scene').colour(choice).conditions).toEqual(marks);
  });

  test.each([
    [1, 7],
    [10, 14],
  ])('is never cut short by a second shock: a %i makes it %i rounds', (face, rounds) => {
    expect(insane().lose(5).roll(1, face).mind.until).toBe(rounds * ROUND);
  });

  test('gives way to indefinite insanity', () => {
    expect(insane().lose(13).roll(2).end('scene').mind).toMatchObject({
      insanity: 'indefinite',
      until: 2 * MONTH,
    });
  });
});

describe('the hour', () => {
  test.each([
    [HOUR - 1, 'indefinite'],
    [HOUR, null],
  ])('a third loss of 4, %i seconds after two, gives %s', (seconds, insanity) => {
    expect(ada().lose(4, 4).wait(seconds).lose(4).mind.insanity).toBe(insanity);
  });

  test('slides, and is measured against the SAN before its first loss', () => {
    const worn = ada({ san: 54 })
      .lose(4)
      .wait(40 * MINUTE)
      .lose(4)
      .wait(40 * MINUTE)
      .lose(4, 1);
    expect(worn.card).toMatchObject({ stats: [{ value: '9 / 10' }], timers: [{ until: 100 * MINUTE }] });
    expect(worn.lose(1).mind.insanity).toBe('indefinite');
  });

  test('runs on through the end of a scene, or a safe moment', () => {
    const rested = ada().lose(4).end('scene').lose(4);
    rested.table.run({ type: 'day.end', night: false });
    expect(rested.lose(4).mind.insanity).toBe('indefinite');
  });

  test('leaves the card and the mind once it is over', () => {
    const { card, mind } = ada().lose(4).wait(HOUR);
    expect([card.timers, mind.hour]).toEqual([[], []]);
  });

  test('can be forgotten by the Keeper', () => {
    expect(ada().lose(4, 4).set({ clearHour: true }).lose(4).mind.insanity).toBeNull();
  });
});

describe('indefinite insanity', () => {
  const insane = () => ada().lose(12).roll(2);

  test('lasts 1D6 months, and takes its symptom with it', () => {
    const waiting = insane()
      .colour('depression')
      .wait(2 * MONTH - 1);
    expect(waiting.conditions).toEqual(['Indefinitely insane', 'Depression']);
    expect(waiting.wait(1).conditions).toEqual([]);
  });

  test('leaves no room for a lesser insanity, or another of its own kind', () => {
    const again = insane().lose(20);
    expect([again.prompt, again.mind.until]).toEqual([null, 2 * MONTH]);
  });

  test.each([
    ['amnesia', 'constant'],
    ['depression', 'constant'],
    ['identities', 'sporadic'],
    ['rages', 'sporadic'],
    ['anxiety', 'sporadic'],
  ])('%s is %s, and only a sporadic symptom has episodes', (choice, course) => {
    const afflicted = insane().colour(choice);
    expect(afflicted.mind.symptom).toMatchObject({ course });
    expect(afflicted.offer('episode') !== undefined).toBe(course === 'sporadic');
  });

  test('the Keeper can name any symptom, and have it surface', () => {
    const { table } = insane().act('symptom', { name: 'Sleepwalking', course: 'sporadic' }).act('episode');
    expect(table.lines()).toMatchObject([{ text: expect.stringContaining('Sleepwalking') }]);
  });

  test('a symptom of the table keeps its name when only its course is set', () => {
    const afflicted = insane();
    const { table } = afflicted;
    const [{ id }] = table.state.characters;
    table.run({ type: 'prompt.answer', character: id, prompt: afflicted.asides[0].id, choice: 'rages' });
    const [name] = table.offers(id).find((offer) => offer.id === 'symptom').fields;
    expect(name.initial).toBeUndefined();
    const { mind } = afflicted.act('symptom', { course: 'constant' });
    expect(mind.symptom).toEqual({ name: 'symptom.rages', course: 'constant' });
    expect(() => insane().act('symptom')).toThrow('needs a name');
  });

  test('a struck symptom is not offered', () => {
    const options = ada().strike('symptom/depression').lose(12).asides[0]?.options;
    expect(options?.map(({ id }) => id)).toEqual(['amnesia', 'identities', 'rages', 'anxiety']);
  });
});

test('the Keeper can leave a lasting mark, and lift it', () => {
  const marked = ada().act('add-mark', { name: 'A stammer' });
  expect(marked.conditions).toEqual(['A stammer']);
  expect(marked.act('lift-mark', { name: 'A stammer' }).conditions).toEqual([]);
});
