import type { Values } from '@brink/events';
import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '../../words/time.ts';
import { SCREEN, type TestTable } from '../../testing/table.ts';
import {
  conditionsOf,
  diceOf,
  FAIL,
  modifiersOf,
  netModifier,
  offerOf,
  PASS,
  statOf,
} from '../savage/testing/readings.ts';
import { afflicted, driveInsane, frighten, withAmanda } from './testing/amanda.ts';

const TRAINED = { notice: 6, intimidation: 6, persuasion: 6, streetwise: 6 };

function modifierOn(table: TestTable, params: Values) {
  table.act('amanda', 'roll', params);
  const modifier = netModifier(table, 'amanda');
  table.run({ type: 'prompt.cancel', character: 'amanda', prompt: table.prompt('amanda')!.id });
  return modifier;
}

describe('a disorder acts on later rolls by itself', () => {
  const TRAITS = ['smarts', 'spirit', 'resilience', 'notice', 'intimidation'];
  const all = (modifier: number) => TRAITS.map(() => modifier);

  test.each<[string, number, Values, number[], string]>([
    ['amnesia', 2, {}, all(0), '0'],
    ['delusions', 1, {}, [0, 0, -1, -1, 0], '0'],
    ['delusions', 3, {}, [0, 0, -3, -3, 0], '0'],
    ['depression', 2, {}, all(0), '0'],
    ['anxiety', 1, {}, [-1, -1, -1, 1, -1], '0'],
    ['anxiety', 2, {}, [-2, -2, -2, 2, -2], '0'],
    ['mania', 1, {}, all(-1), '0'],
    ['mania', 2, {}, all(-2), '−1'],
    ['mania', 5, {}, all(-5), '−2'],
    ['night-terrors', 2, {}, all(0), '0'],
    ['obsession', 1, {}, all(0), '0'],
    ['obsession', 1, { obsessionGone: true }, all(-1), '0'],
    ['obsession', 2, { obsessionGone: true }, all(-2), '0'],
    ['obsessive-compulsive', 1, {}, all(0), '−1'],
    ['obsessive-compulsive', 1, { ritualsPrevented: true }, all(-1), '−1'],
    ['obsessive-compulsive', 2, { ritualsPrevented: true }, all(-2), '−2'],
    ['paranoia', 1, {}, all(-1), '0'],
    ['paranoia', 2, {}, all(-2), '0'],
    ['paranoia', 2, { othersPresent: false }, all(0), '0'],
    ['phobia', 1, {}, all(0), '0'],
    ['phobia', 1, { phobiaPresent: true }, all(-2), '0'],
    ['psychotic-episodes', 2, {}, all(0), '0'],
    ['sociopathic-tendencies', 1, {}, [0, 0, 0, 0, 1], '−1'],
    ['sociopathic-tendencies', 2, {}, [0, 0, 0, 0, 2], '−2'],
    ['weak-mind', 1, {}, [0, -2, -2, 0, 0], '0'],
    ['weak-mind', 2, {}, [0, -3, -3, 0, 0], '−1'],
    ['weak-mind', 4, {}, [0, -5, -5, 0, 0], '−2'],
  ])('%s × %i, with %j', (id, stacks, circumstances, modifiers, charisma) => {
    const table = afflicted(id, stacks, TRAINED);
    if (Object.keys(circumstances).length > 0) table.act('amanda', 'circumstances', circumstances);
    expect(TRAITS.map((trait) => modifierOn(table, { trait }))).toEqual(modifiers);
    expect(statOf(table, 'amanda', 'Charisma')).toBe(charisma);
  });

  test('on a horror’s check too, each under its own name', () => {
    const table = withAmanda();
    table.set('amanda', { disorders: ['weak-mind', 'paranoia'].map((id) => ({ id, stacks: 1 })) });
    table.call('amanda', { anguish: '1d6' });
    expect(modifiersOf(table, 'amanda')).toEqual({ 'Weak Mind': -2, Paranoia: -1 });
  });

  test.each(['persuasion', 'streetwise'])('and through Charisma on %s', (trait) => {
    expect(modifierOn(afflicted('sociopathic-tendencies', 3, { ...TRAINED, charisma: 2 }), { trait })).toBe(
      -1,
    );
  });

  test.each([
    [{ skill: 'Shooting', die: 10 }, [10, 6], -1],
    [{ skill: 'Shooting' }, [4, 6], -3],
    [{ skill: 'NOTICE' }, [6, 6], 1],
    [{ skill: 'Guts', modifier: 2 }, [6, 6], 1],
    [{ trait: 'vigor' }, [4, 6], -1],
    [{ trait: 'vigor', die: 12 }, [12, 6], -1],
  ])('and on a plain roll of %j', (params, dice, modifier) => {
    const table = afflicted('anxiety', 1, TRAINED);
    table.act('amanda', 'roll', params);
    expect([diceOf(table, 'amanda'), netModifier(table, 'amanda')]).toEqual([dice, modifier]);
  });
});

describe('Amnesia', () => {
  test.each([
    [1, {}, 0],
    [3, {}, -2],
    [3, { memories: 2 }, -1],
  ])('× %i makes a reminder, with %j, a Spirit roll at %i', (stacks, params, modifier) => {
    const table = afflicted('amnesia', stacks);
    table.act('amanda', 'remind', params);
    expect([diceOf(table, 'amanda'), netModifier(table, 'amanda')]).toEqual([[8, 6], modifier]);
    table.roll('amanda', 7, 1);
    expect(table.prompt('amanda')).toBeNull();
  });

  describe('a second time', () => {
    function twice() {
      const table = withAmanda();
      driveInsane(table, 'indefinite', 1);
      table.act('amanda', 'add-disorder', { disorder: 'amnesia' });
      return table;
    }

    test.each([
      ['alike-0', -4, { choice: 'alike-0' }],
      ['new', -3, { choice: 'new' }],
      ['left to Brink', -3, { auto: true }],
      ['cancelled', -3, { type: 'prompt.cancel' }],
    ])('stacks only if the events are alike: %s makes a reminder %i, with madness', (_, modifier, answer) => {
      const table = twice();
      table.run({
        type: 'prompt.answer',
        character: 'amanda',
        prompt: table.prompt('amanda')!.id,
        ...answer,
      });
      table.act('amanda', 'remind');
      expect([table.mind('amanda').disorders, netModifier(table, 'amanda')]).toEqual([
        [{ id: 'amnesia', stacks: 2 }],
        modifier,
      ]);
    });

    test('names the earlier event to the Keeper alone', () => {
      const table = twice();
      expect(table.prompt('amanda')).toMatchObject({
        by: 'keeper',
        options: [{ id: 'new' }, { id: 'alike-0', detail: expect.stringContaining('Ghoul') }],
      });
      expect(JSON.stringify(table.view(SCREEN))).not.toContain('Ghoul');
      table.choose('amanda', 'alike-0');
      expect(JSON.stringify(table.lines(SCREEN))).not.toContain('Ghoul');
    });
  });

  test('floods back on a failure, as 2d4 Mental Anguish', () => {
    const table = afflicted('amnesia', 1);
    table.act('amanda', 'remind');
    table.roll('amanda', ...FAIL);
    expect(diceOf(table, 'amanda')).toEqual([4, 4]);
    table.roll('amanda', 3, 3);
    expect(table.mind('amanda').shaken).toBe(true);
  });

  test('notes the event that caused it for the Keeper', () => {
    const table = withAmanda();
    expect(offerOf(table, 'amanda', 'remind')).toBeUndefined();
    driveInsane(table, 'indefinite', 1);
    expect(table.card('amanda').conditions.find(({ label }) => label === 'Amnesia')?.detail).toContain(
      'Ghoul',
    );
  });
});

describe('Depression', () => {
  test('takes a benny at once for each stack, and as many from each game session', () => {
    const table = withAmanda({ bennies: 3 });
    const bennies = [1, 2, 3, 4].map(() => {
      table.act('amanda', 'add-disorder', { disorder: 'depression' });
      const atOnce = table.mind('amanda').bennies;
      table.set('amanda', { bennies: 9 });
      table.run({ type: 'session.start' });
      return [atOnce, table.mind('amanda').bennies];
    });
    expect(bennies).toEqual([
      [2, 2],
      [1, 1],
      [0, 0],
      [0, 0],
    ]);
  });
});

describe('Night Terrors', () => {
  function afterNightmare() {
    const table = afflicted('night-terrors', 1);
    table.act('amanda', 'sleep');
    table.roll('amanda', ...FAIL);
    return table;
  }

  test.each([
    [1, 0],
    [3, -2],
  ])('× %i makes sleep a Spirit roll at %i', (stacks, modifier) => {
    const table = afflicted('night-terrors', stacks);
    table.act('amanda', 'sleep');
    expect([diceOf(table, 'amanda'), netModifier(table, 'amanda')]).toEqual([[8, 6], modifier]);
    table.roll('amanda', 7, 1);
    expect(table.mind('amanda').fatigue).toBe(0);
  });

  test('bring a level of Fatigue for 24 hours', () => {
    const table = afterNightmare();
    expect(table.card('amanda').conditions.at(-1)).toMatchObject({ label: 'Fatigued', until: DAY });
    table.advance(DAY - 1);
    expect(modifierOn(table, { trait: 'smarts' })).toBe(-1);
    table.advance(1);
    expect(table.mind('amanda').fatigue).toBe(0);
  });

  test('bar sleep for 8 hours, after which a sound night ends their Fatigue and no other', () => {
    const table = afterNightmare();
    table.act('amanda', 'wounds', { fatigue: 2 });
    table.advance(8 * HOUR - 1);
    expect(() => table.act('amanda', 'sleep')).toThrow(/cannot sleep/);
    table.advance(1);
    table.act('amanda', 'sleep');
    table.roll('amanda', 7, 1);
    expect(table.mind('amanda').fatigue).toBe(1);
  });

  test('add up to two levels of Fatigue, each lasting its own day', () => {
    const table = afterNightmare();
    const fatigue = [1, 2, 3, 4, 5].map((night) => {
      table.advance(8 * HOUR);
      if (night <= 2) {
        table.act('amanda', 'sleep');
        table.roll('amanda', ...FAIL);
      }
      return table.mind('amanda').fatigue;
    });
    expect(fatigue).toEqual([2, 2, 2, 1, 0]);
  });

  test('give way to a sleeping draught, whose risk of addiction shows on the card', () => {
    const table = afterNightmare();
    table.advance(8 * HOUR);
    table.act('amanda', 'sleep', { drugged: true });
    expect([table.prompt('amanda'), table.mind('amanda').fatigue]).toEqual([null, 0]);
    expect(conditionsOf(table, 'amanda')).toContain('Sleeping draughts');
  });
});

describe('Psychotic Episodes', () => {
  test.each([
    [1, 0, PASS, false],
    [1, 0, FAIL, true],
    [2, -2, PASS, true],
    [3, -4, PASS, true],
  ])(
    '× %i add a Spirit roll at %i to a Resilience check: after %j, Shaken is %s',
    (stacks, modifier, faces, shaken) => {
      const table = afflicted('psychotic-episodes', stacks);
      table.call('amanda', { anguish: '2d6' });
      table.roll('amanda', ...PASS);
      expect([diceOf(table, 'amanda'), netModifier(table, 'amanda')]).toEqual([[8, 6], modifier]);
      table.roll('amanda', ...faces);
      expect(table.mind('amanda').shaken).toBe(shaken);
    },
  );

  test('add nothing to the check that brought them on', () => {
    const table = withAmanda();
    driveInsane(table, 'indefinite', 16);
    expect(table.prompt('amanda')).toBeNull();
  });

  test('wait until the anguish is resolved, and never turn Shaken into madness', () => {
    const table = afflicted('psychotic-episodes', 1);
    frighten(table, '2d6');
    table.roll('amanda', 3, 3);
    table.roll('amanda', ...FAIL);
    expect(table.mind('amanda')).toMatchObject({ shaken: true, madness: 0 });
  });

  test.each([
    ['resilience', true],
    ['notice', false],
  ])('follow a plain roll of %s: %s', (trait, follows) => {
    const table = afflicted('psychotic-episodes', 1, TRAINED);
    table.act('amanda', 'roll', { trait });
    table.roll('amanda', ...PASS);
    expect(table.prompt('amanda') !== null).toBe(follows);
  });
});
