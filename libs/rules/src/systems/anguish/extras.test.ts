import { describe, expect, test } from 'vitest';
import { DAY, YEAR } from '../../words/time.ts';
import { diceOf, modifiersOf, offerOf, rollTotal } from '../savage/testing/readings.ts';
import { AMANDA, frighten, withAmanda } from './testing/amanda.ts';

function terrified(anguish = 10) {
  const table = withAmanda();
  table.add('porter', { ...AMANDA, wildCard: false, bennies: 3 });
  frighten(table, anguish, 'porter');
  return table;
}

function afterScene(face: number) {
  const table = terrified();
  table.run({ type: 'scene.end' });
  table.roll('porter', face);
  return table;
}

describe('an Extra', () => {
  test('has no Wild Die and no bennies', () => {
    const table = terrified(1);
    table.run({ type: 'session.start' });
    table.call('porter', { anguish: '1' });
    expect([diceOf(table, 'porter'), table.mind('porter').bennies]).toEqual([[6], 0]);
    expect([offerOf(table, 'porter', 'award-benny'), table.card('porter').minor]).toEqual([undefined, true]);
  });

  test('who is only Shaken stays in play, and has no aftermath', () => {
    const table = terrified(9);
    expect(table.card('porter').out).toBe(false);
    table.run({ type: 'scene.end' });
    expect(table.prompt('porter')).toBeNull();
  });

  test.each([10, 40])('who takes %i anguish is out for the scene, and never Insane', (anguish) => {
    const table = terrified(anguish);
    expect(table.mind('porter')).toMatchObject({ ordeal: 'terrified', insanity: null });
    expect([table.card('porter').out, table.prompt('porter')]).toEqual([true, null]);
  });

  test('rolls Spirit in the aftermath, without the madness penalty', () => {
    const table = terrified(14);
    table.set('porter', { wounds: 1 });
    table.run({ type: 'scene.end' });
    expect([diceOf(table, 'porter'), modifiersOf(table, 'porter')]).toEqual([[8], { Wounds: -1 }]);
  });

  test.each([
    { face: 4, ordeal: null, madness: 0 },
    { face: 3, ordeal: 'fugue', madness: 1 },
    { face: 1, ordeal: 'brink', madness: 1 },
  ])('with $face in the aftermath is left: $ordeal', ({ face, ...mind }) => {
    const table = afterScene(face);
    expect(table.mind('porter')).toMatchObject(mind);
    expect(table.card('porter').out).toBe(mind.ordeal !== null);
  });

  test('is brought out of a fugue by Psychology, however late', () => {
    const table = afterScene(3);
    table.advance(4 * DAY);
    table.act('amanda', 'treat', { patient: 'porter', safePlace: true });
    rollTotal(table, 'amanda', 4);
    expect(table.mind('porter')).toMatchObject({ ordeal: null, madness: 0 });
  });

  test.each([
    [4, null],
    [2, 'fugue'],
    [1, 'brink'],
  ])('in a fugue who recuperates with %i is left: %s', (face, ordeal) => {
    const table = afterScene(3);
    table.regimen('porter', { care: 'therapy' });
    table.advance(5 * DAY);
    table.roll('porter', face);
    expect(table.mind('porter').ordeal).toBe(ordeal);
  });

  test('over the brink meets a fate that the Keeper names, and only long-term care helps', () => {
    const table = afterScene(1);
    table.run({
      type: 'prompt.answer',
      character: 'porter',
      prompt: table.asides('porter')[0]!.id,
      choice: 'Hums',
    });
    expect(table.card('porter').conditions[0]?.detail).toContain('Hums');
    expect(() => table.act('amanda', 'treat', { patient: 'porter' })).toThrow(/long-term care/);
    table.advance(YEAR);
    expect(table.prompt('porter')).toBeNull();
    table.act('porter', 'long-term-care');
    expect(table.card('porter')).toMatchObject({ out: false, conditions: [], word: 'Steady' });
  });
});
