import type { Values } from '@brink/events';
import { describe, expect, test } from 'vitest';
import { oddsOf } from '../../odds/odds.ts';
import { playAtRandom } from '../../testing/random-play.ts';
import { SCREEN, TestTable } from '../../testing/table.ts';
import { ENGLISH } from '../../words/language.ts';
import { word } from '../../words/word.ts';
import { DISORDER_TABLE } from './disorders.ts';
import type { Mind, Sheet } from './mind.ts';
import { AMANDA, driveInsane, frighten, withAmanda } from './testing/amanda.ts';

const INVARIANTS: Record<string, (mind: Mind, sheet: Sheet) => boolean> = {
  'madness is 0 to 3': ({ madness }) => madness >= 0 && madness <= 3,
  'Sanity is 0 to its full score': ({ sanity }, { spirit }) => sanity >= 0 && sanity <= spirit / 2 + 2,
  'a mind is lost at Sanity 0, and only then': ({ sanity, insanity }) =>
    (sanity === 0) === (insanity === 'lost'),
  'a disorder means an Insanity': ({ disorders, insanity }) => disorders.length === 0 || insanity !== null,
  'disorders count their stacks': ({ disorders, stacks }) =>
    disorders.reduce((sum, disorder) => sum + disorder.stacks, 0) === stacks.filter(({ id }) => id).length,
  'only levels that are held are fresh': ({ treatableUntil, madness }) => treatableUntil.length <= madness,
  'Fatigue is 0 to 2, and covers the nightmares': ({ fatigue, nightmares }) =>
    nightmares.length <= fatigue && fatigue <= 2,
  'bennies are never owed, and Extras have none': ({ bennies }, { wildCard }) =>
    wildCard ? bennies >= 0 : !bennies,
  'only Extras have an ordeal': ({ ordeal }, { wildCard }) => !wildCard || ordeal === null,
};

test.each([1, 2, 3, 4])('random play with seed %i keeps every mind consistent', (seed) => {
  const table = new TestTable('anguish', { seed });
  playAtRandom(table, 300, { secrets: true });
  const characters = [...new Set(table.states.flatMap((state) => state.characters))];
  const broken = Object.entries(INVARIANTS).filter(([, holds]) =>
    characters.some(({ mind, sheet }) => !holds(mind as unknown as Mind, sheet as Sheet)),
  );
  expect(broken.map(([rule]) => rule)).toEqual([]);
  expect(characters.some(({ mind }) => mind.insanity)).toBe(true);
});

describe('the card', () => {
  test('has a gauge that falls with each harm, and rises with recovery', () => {
    const table = withAmanda();
    const changes = [
      () => frighten(table, 6),
      () => frighten(table, 6),
      () => driveInsane(table, 'encounter', 8),
      () => table.run({ type: 'scene.end' }),
    ];
    const looks = changes.map((change) => {
      change();
      const { gauge, word, fray } = table.card('amanda');
      return [gauge?.value, word, fray];
    });
    expect(looks).toEqual([
      [18, 'Shaken', 1],
      [14, 'Unsettled', 1],
      [4, 'Insane', 3],
      [8, 'Unhinged', 3],
    ]);
  });

  test('never tells the table what caused a disorder', () => {
    const table = withAmanda();
    driveInsane(table, 'indefinite', 1);
    expect(JSON.stringify(table.view())).toContain('Ghoul');
    expect(JSON.stringify(table.view(SCREEN))).not.toContain('Ghoul');
  });

  test.each(DISORDER_TABLE.entries.map(({ name, upTo }) => ({ name: word(name, ENGLISH), upTo })))(
    'and the log keep $name off a screen that shows no disorders',
    ({ name, upTo }) => {
      const table = withAmanda({ bennies: 1 });
      table.act('amanda', 'spend-benny');
      driveInsane(table, 'indefinite', upTo);
      table.run({ type: 'session.start' });
      for (const { id, barred } of table.offers('amanda'))
        if (!barred && ['remind', 'sleep', 'circumstances', 'roll'].includes(id))
          table.act('amanda', id, {}, { auto: true });
      const seen = () => JSON.stringify([table.view(SCREEN), table.log(SCREEN)]);
      table.run({ type: 'table.configure', settings: { disordersOnScreen: true } });
      expect(seen()).toContain(name);
      table.run({ type: 'table.configure', settings: { disordersOnScreen: false } });
      table.act('amanda', 'cure');
      expect(seen()).not.toContain(name);
    },
  );
});

describe('the odds', () => {
  // Resilience d6 and the Wild Die both show 3 or less a quarter of the time; an Extra's one die, half of it.
  test.each<[Values, string, number, number]>([
    [{}, '9', 0, 0],
    [{ shaken: true }, '9', 1 / 4, 0],
    [{ bennies: 3 }, '22', 1 / 4, 1 / 4],
    [{ wildCard: false }, '22', 1 / 2, 0],
    // At −3 each die must ace, and at the third level any more is Insanity.
    [{ madness: 3 }, '10', 25 / 36, 25 / 36],
    // An acing d6 reaches 10 with a 6 and then 4 or more, and 22 with three 6s first.
    [{}, '1d6', 1 / 4 / 6 / 2, 1 / 4 / 216 / 2],
  ])('for %j against %s anguish', (sheet, anguish, madness, insane) => {
    const { outcomes } = oddsOf({ system: 'anguish', sheet: { ...AMANDA, ...sheet }, horror: { anguish } });
    expect(outcomes).toEqual({ madness: expect.closeTo(madness, 7), insane: expect.closeTo(insane, 7) });
  });
});
