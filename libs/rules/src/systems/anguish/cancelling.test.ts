import type { Values } from '@brink/events';
import { describe, expect, test } from 'vitest';
import type { TestTable } from '../../testing/table.ts';
import { HOUR } from '../../words/time.ts';
import { FAIL, lastRoll, PASS, SNAKE_EYES } from '../savage/testing/readings.ts';
import { afflicted, frighten, withAmanda } from './testing/amanda.ts';

const MANIA = 8;

const cancel = (table: TestTable, prompt = table.prompt('amanda')!.id) =>
  table.run({ type: 'prompt.cancel', character: 'amanda', prompt });

describe('a cancelled roll that Brink makes', () => {
  const overwhelm = (table: TestTable, faces: number[]) => {
    frighten(table, 22);
    table.roll('amanda', ...faces);
  };

  test.each<[string, Values, (table: TestTable) => unknown]>([
    ['anguish', {}, (table) => frighten(table, '2d6')],
    ['insanity', {}, (table) => frighten(table, 22)],
    ['disorder', {}, (table) => overwhelm(table, FAIL)],
    ['unconscious', {}, (table) => overwhelm(table, SNAKE_EYES)],
    [
      'flashback',
      {},
      (table) => {
        table.set('amanda', { disorders: [{ id: 'amnesia' }] });
        table.act('amanda', 'remind');
        table.roll('amanda', ...FAIL);
      },
    ],
    [
      'aftermath',
      { wildCard: false },
      (table) => {
        frighten(table, 10);
        table.run({ type: 'scene.end' });
      },
    ],
  ])('is %s', (step, sheet, lead) => {
    const table = withAmanda(sheet);
    lead(table);
    cancel(table);
    expect(lastRoll(table)?.roll.step).toBe(step);
  });
});

describe('cancelling', () => {
  test('the Resilience check calls the horror off', () => {
    const table = afflicted('psychotic-episodes', 1);
    const before = table.mind('amanda');
    table.call('amanda', { anguish: '30' });
    cancel(table);
    expect([table.mind('amanda'), table.prompt('amanda')]).toEqual([before, null]);
  });

  test('a benny keeps it, and the failure stands', () => {
    const table = withAmanda({ bennies: 1 });
    table.call('amanda', { anguish: '6' });
    table.roll('amanda', ...FAIL);
    cancel(table);
    expect(table.mind('amanda')).toMatchObject({ bennies: 1, shaken: true });
  });

  test('the offer to rationalize still brings the Insanity roll', () => {
    const table = withAmanda({ bennies: 1, madness: 3 });
    frighten(table, 14);
    expect(table.prompt('amanda')?.label).toBe('Spend a benny: rationalize');
    cancel(table);
    expect([table.prompt('amanda')?.label, table.mind('amanda').bennies]).toEqual([
      'Spirit against Insanity',
      1,
    ]);
  });

  test('the choice between phobias keeps both stacks, and the roll that waits behind it', () => {
    const table = withAmanda();
    table.set('amanda', { disorders: [{ id: 'phobia' }, { id: 'psychotic-episodes' }] });
    frighten(table, 22);
    table.roll('amanda', ...FAIL);
    table.roll('amanda', 15);
    cancel(table);
    expect(table.mind('amanda').disorders).toContainEqual({ id: 'phobia', stacks: 2 });
    expect(table.prompt('amanda')?.label).toBe('Spirit against an episode');
  });

  test('the name of a phobia keeps it, unnamed', () => {
    const table = withAmanda();
    table.act('amanda', 'add-disorder', { disorder: 'phobia' });
    cancel(table, table.asides('amanda')[0]!.id);
    expect(table.card('amanda').conditions.at(-1)?.detail).toContain('near something unnamed');
  });

  test('the roll against a nightmare is a night without sleep, and the next is rolled', () => {
    const table = afflicted('night-terrors', 1);
    table.act('amanda', 'sleep');
    cancel(table);
    table.run({ type: 'day.end' });
    table.roll('amanda', ...PASS);
    expect(lastRoll(table)?.roll.step).toBe('night-terror');
  });
});

describe('a mind that format 1 let a cancel leave', () => {
  function leftWith(fields: Values, sheet: Values = {}) {
    const table = withAmanda(sheet);
    const { mind } = table.state.characters[0]!;
    delete mind.since;
    delete mind.sleptAt;
    Object.assign(mind, fields);
    return table;
  }

  test('Insane with no disorder rolls for one within the hour', () => {
    const stack = { id: null, lasts: 'indefinite', cause: 'Ghoul', subject: 0, object: null };
    const table = leftWith({ insanity: 'indefinite', stacks: [stack] });
    table.advance(HOUR);
    table.roll('amanda', MANIA);
    expect(table.mind('amanda').stacks).toEqual([{ ...stack, id: 'mania' }]);
  });

  test('is not confused with an Insanity that the Keeper set without a disorder', () => {
    const table = withAmanda();
    table.set('amanda', { insanity: 'indefinite' });
    table.advance(HOUR);
    expect(table.prompt('amanda')).toBeNull();
  });

  test('unconscious with no waking time wakes in six hours', () => {
    const table = leftWith({ unconscious: true });
    table.advance(6 * HOUR - 1);
    expect(table.mind('amanda').unconscious).toBe(true);
    table.advance(1);
    expect(table.mind('amanda').unconscious).toBe(false);
  });

  test('terrified makes the aftermath roll', () => {
    const table = leftWith({ ordeal: 'terrified', madness: 1 }, { wildCard: false });
    table.advance(HOUR);
    expect(table.prompt('amanda')?.label).toBe('Spirit in the aftermath');
  });
});
