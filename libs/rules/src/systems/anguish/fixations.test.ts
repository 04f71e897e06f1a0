import { describe, expect, test } from 'vitest';
import type { TestTable } from '../../testing/table.ts';
import { netModifier } from '../savage/testing/readings.ts';
import { driveInsane, withAmanda } from './testing/amanda.ts';

const OBSESSION = 11;
const PHOBIA = 15;

function nameIt(table: TestTable, choice: string) {
  table.run({ type: 'prompt.answer', character: 'amanda', prompt: table.asides('amanda')[0]!.id, choice });
}

const detailOf = (table: TestTable, disorder: string) =>
  table.card('amanda').conditions.find(({ label }) => label === disorder)?.detail;

function smartsModifier(table: TestTable) {
  table.act('amanda', 'roll', { trait: 'smarts' });
  const modifier = netModifier(table, 'amanda');
  table.roll('amanda');
  return modifier;
}

function fearingMirrors() {
  const table = withAmanda();
  table.act('amanda', 'add-disorder', { disorder: 'phobia', object: 'mirrors' });
  table.act('amanda', 'add-disorder', { disorder: 'phobia', lasts: 'encounter' });
  return table;
}

describe('an object', () => {
  test.each([
    ['Obsession', OBSESSION],
    ['Phobia', PHOBIA],
  ])('of %s is the Keeper’s to name, and holds nobody up', (disorder, face) => {
    const table = withAmanda();
    driveInsane(table, 'indefinite', face);
    expect(table.prompt('amanda')).toBeNull();
    nameIt(table, 'the brass key');
    expect(detailOf(table, disorder)).toContain('the brass key');
  });

  test('of Obsession is missed only until the disorder is removed', () => {
    const table = withAmanda();
    table.act('amanda', 'add-disorder', { disorder: 'obsession' });
    table.act('amanda', 'circumstances', { obsessionGone: true });
    expect(smartsModifier(table)).toBe(-1);
    table.act('amanda', 'cure');
    table.act('amanda', 'add-disorder', { disorder: 'obsession' });
    expect(smartsModifier(table)).toBe(0);
  });

  test('of Obsession stays the same when it stacks', () => {
    const table = withAmanda();
    table.act('amanda', 'add-disorder', { disorder: 'obsession', object: 'the brass key' });
    driveInsane(table, 'indefinite', OBSESSION);
    expect(table.asides('amanda')).toEqual([]);
    expect(detailOf(table, 'Obsession')).toContain('−2 to trait rolls while parted from the brass key');
  });
});

describe('a second Phobia', () => {
  test('can deepen the first to −4, for as long as that stack lasts', () => {
    const table = fearingMirrors();
    expect(table.prompt('amanda')).toMatchObject({
      by: 'keeper',
      options: [{ id: 'new' }, { id: 'deepen-1' }],
    });
    table.choose('amanda', 'deepen-1');
    table.act('amanda', 'circumstances', { phobiaPresent: true });
    expect([table.mind('amanda').disorders, smartsModifier(table)]).toEqual([
      [{ id: 'phobia', stacks: 2 }],
      -4,
    ]);
    table.run({ type: 'scene.end' });
    expect(smartsModifier(table)).toBe(-2);
  });

  test('goes no deeper than −4: a third is a new one', () => {
    const table = fearingMirrors();
    table.choose('amanda', 'deepen-1');
    table.act('amanda', 'add-disorder', { disorder: 'phobia' });
    expect(table.prompt('amanda')).toBeNull();
    nameIt(table, 'rats');
    expect(detailOf(table, 'Phobia')).toContain(
      '−4 to trait rolls near mirrors. −2 to trait rolls near rats',
    );
  });

  test('can be a new one, which is met apart from the first', () => {
    const table = fearingMirrors();
    table.choose('amanda', 'new');
    nameIt(table, 'rats');
    const modifiers = [{ fear: '2' }, { fear: '1' }, { fear: '2', present: false }].map((params) => {
      table.act('amanda', 'fear', params);
      return smartsModifier(table);
    });
    expect(modifiers).toEqual([-2, -4, -2]);
  });
});
