import type { Draft } from '@brink/events';
import { describe, expect, it } from 'vitest';
import { SYSTEMS } from '../systems/index.ts';
import { amendAtRandom, playAtRandom, TestTable } from '../testing/index.ts';
import { englishOf, everyKey } from '../words/catalogue.ts';
import { withIds } from './format-1-minds.ts';

/** Each of the catalogue's runs of two words or more, and each label that a capital tells from an id. */
const PROSE = new Set(
  everyKey()
    .flatMap((key) => englishOf(key)!.split(/[{}]/))
    .map((words) => words.trim())
    .filter((words) => /^[A-Z][a-z]|[a-z] [a-z]/.test(words)),
);

/** Some options were released with ids that read as English. Bots and old logs name them, so they stay. */
const ENGLISH_IDS: Record<string, string[]> = {
  coc6: ['scars', 'params'],
  coc7: ['scars', 'params', 'choice', 'chose'],
  anguish: ['object', 'fate', 'choice', 'chose'],
};

function proseIn(value: unknown, except: string[]): string[] {
  if (typeof value === 'string') return PROSE.has(value) ? [value] : [];
  return Object.entries(value ?? {}).flatMap(([key, inner]) =>
    except.includes(key) ? [] : proseIn(inner, except),
  );
}

/** A starter horror's name is the Keeper's text once it is called. */
const ownNames = (draft: Draft): Draft =>
  draft.type === 'horror.call' ? { ...draft, horror: { ...draft.horror, name: 'Нечто' } } : draft;

it.each(SYSTEMS.map(({ id }) => id))('no entry of %s holds words of the catalogue', async (system) => {
  for (const seed of [1, 2]) {
    const table = new TestTable(system, { seed });
    for (let round = 0; round < 5; round++) {
      playAtRandom(table, 40, { secrets: true, shape: ownNames });
      await amendAtRandom(table);
    }
    expect(table.stored.flatMap((json) => proseIn(JSON.parse(json), ENGLISH_IDS[system] ?? []))).toEqual([]);
  }
});

describe('a mind of format 1', () => {
  const jumpy = { id: 'jumpy', severity: 'minor', rested: 0 };

  it('has ids in place of the rules’ English', () => {
    const effect = 'Any sudden noise makes you start, cry out or drop what you hold.';
    expect(
      withIds({
        fractures: [{ ...jumpy, name: 'Jumpy', effect }],
        symptom: { name: 'Sudden rages', course: 'sporadic' },
        delusions: [{ perceived: 'A bell', truth: 'nothing of the kind.' }],
        tasks: [{ step: 'insanity', args: 'A relapse' }],
      }),
    ).toEqual({
      fractures: [jumpy],
      symptom: { name: 'symptom.rages', course: 'sporadic' },
      delusions: [{ perceived: 'A bell', truth: null }],
      tasks: [{ step: 'insanity', args: 'anguish.cause.relapse' }],
    });
  });

  it('keeps the Keeper’s own text', () => {
    const mind = {
      fractures: [{ ...jumpy, name: 'Jumpy', effect: 'You hop.' }],
      symptom: { name: 'Sleepwalking', course: null },
      reaction: 'Laughs',
    };
    expect(withIds(mind)).toEqual(mind);
  });
});
