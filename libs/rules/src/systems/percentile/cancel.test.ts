import { describe, expect, test } from 'vitest';
import { PSEUDO } from '../../words/language.ts';
import { HOUR, MONTH, YEAR } from '../../words/time.ts';
import { OWNER, SCREEN } from '../testing/solo.ts';
import { EDITIONS, Investigator } from './testing/investigator.ts';

describe.each(EDITIONS)('in %s, cancelling', (edition) => {
  const ada = () => new Investigator(edition);

  test('the length of an insanity has it rolled, and a year later all is over', () => {
    const insane = ada().lose(5).roll(1).cancel();
    expect(insane.mind.until).toBeGreaterThan(0);
    insane.settle().wait(YEAR);
    expect([insane.mind.insanity, insane.prompt]).toEqual([null, null]);
    expect(insane.face('0/1').prompt?.label).toBe('Sanity roll');
  });

  test.each([
    ['the Sanity roll', (who: Investigator) => who.face('1/1D6'), 60],
    ['the loss', (who: Investigator) => who.face('1/1D6').roll(90), 60],
    ['the test for temporary insanity', (who: Investigator) => who.lose(5), 55],
    ['an award', (who: Investigator) => who.act('award'), 60],
    ['a setback', (who: Investigator) => who.regimen({ therapist: 50 }).wait(MONTH).roll(100), 60],
  ])('%s waives it', (_, reach, san) => {
    const { mind, prompt } = reach(ada()).cancel();
    expect([mind.san, mind.insanity, prompt]).toEqual([san, null, null]);
  });

  test('a month of therapy leaves the next', () => {
    const patient = ada()
      .regimen({ therapist: 50 })
      .wait(2 * MONTH);
    expect(patient.cancel().roll(1, 2).mind.san).toBe(62);
  });
});

describe('in coc6', () => {
  test('an indefinite insanity with its length and symptom skipped can be given one, and ends', () => {
    const insane = new Investigator('coc6').lose(12).cancel().skipAll();
    expect(insane.conditions).toEqual(['Indefinitely insane']);
    expect(insane.act('symptom', { name: 'Tics' }).conditions).toEqual(['Indefinitely insane', 'Tics']);
    expect(insane.wait(6 * MONTH).conditions).toEqual([]);
  });

  test('a temporary insanity with its reaction and mark skipped leaves nothing', () => {
    const insane = new Investigator('coc6').lose(5).roll(1, 3).skipAll();
    expect(insane.wait(HOUR).skipAll().conditions).toEqual([]);
  });
});

describe('in coc7', () => {
  const ada = () => new Investigator('coc7');
  const indefinite = () => ada().lose(12).roll(6, 1).end('scene');

  test.each([
    ['in company', (who: Investigator) => who],
    ['in summary', (who: Investigator) => who.choose('summary')],
  ])("a bout's kind and length, %s, are rolled when cancelled", (_, tell) => {
    const { mind, prompt } = tell(ada().lose(12)).cancel().cancel();
    expect([mind.bout, prompt]).toMatchObject([
      { kind: expect.any(String), until: expect.any(Number) },
      null,
    ]);
  });

  test('the roll for a cure still comes behind a cancelled gain, and can be waived itself', () => {
    const patient = indefinite().regimen({ care: 'private' }).wait(MONTH).roll(1).cancel();
    expect(patient.prompt?.label).toBe('Sanity roll to recover');
    expect(patient.cancel().mind).toMatchObject({ san: 48, insanity: 'indefinite' });
  });

  test('a month of therapy still comes behind a cancelled month of care', () => {
    const patient = indefinite().regimen({ care: 'private', therapist: 50 }).wait(MONTH).cancel();
    expect(patient.prompt?.label).toBe('A month of therapy');
  });

  describe('a mind that an earlier version left with no end time', () => {
    const stuck = (mind: object) => {
      const who = ada();
      Object.assign(who.table.state.characters[0]!.mind, { insanity: 'temporary', ...mind });
      return who;
    };

    test.each([false, true])('rolls what it lacks when time passes (a summary: %s)', (summary) => {
      const freed = stuck({ bout: { summary, kind: null, until: null } })
        .wait(YEAR)
        .roll(2, 1, 3);
      expect([freed.conditions, freed.prompt]).toEqual([[], null]);
    });

    test('keeps the kind of bout that it has', () => {
      const timed = stuck({ until: HOUR, bout: { summary: true, kind: 'robbed', until: null } }).wait(1);
      expect(timed.roll(3).mind).toMatchObject({
        until: 3 * HOUR,
        bout: { kind: 'robbed', until: 3 * HOUR },
      });
    });

    test('stays insane until its bout is over', () => {
      const timed = stuck({ bout: { summary: true, kind: 'robbed', until: 5 * HOUR } }).wait(1);
      expect(timed.roll(2).mind.until).toBe(5 * HOUR);
    });
  });

  describe('a phobia or mania whose name is skipped', () => {
    const seize = (who: Investigator, kind: string) =>
      who.act('start-bout').choose(kind).roll(1).end('scene');
    const scarred = (...kinds: string[]) => kinds.reduce(seize, indefinite()).skipAll().act('recover');

    test('is kept, and two are two', () => {
      expect(scarred('phobia', 'mania', 'phobia').conditions).toEqual([
        'Phobia: something unnamed',
        'Mania: something unnamed',
        'Phobia: something unnamed',
      ]);
    });

    test('is kept when later choices push it off the list', () => {
      const busy = seize(indefinite(), 'phobia');
      for (let fright = 0; fright < 6; fright++) busy.face('0/0').roll(90);
      expect(busy.mind.scars).toEqual([{ kind: 'phobia', name: null }]);
    });

    test("is shown in the reader's words, and not on a screen that names no disorders", () => {
      const { table } = scarred('phobia').configure({ disordersOnScreen: false });
      const [shown] = table.character('ada', { ...OWNER, language: PSEUDO }).card.conditions;
      expect(shown?.label).toBe(PSEUDO.respell('Phobia: something unnamed'));
      expect(JSON.stringify([table.view(SCREEN), table.log(SCREEN)])).not.toMatch(/phobia|unnamed/i);
    });

    test('can be named later, one at a time', () => {
      const named = scarred('phobia', 'phobia').act('name-phobia', { name: 'Wells' });
      expect(named.conditions).toEqual(['Phobia: Wells', 'Phobia: something unnamed']);
      expect([named.offer('name-phobia')?.noRoll, named.offer('name-mania')]).toEqual([true, undefined]);
      expect(named.act('name-phobia', { name: 'Wells' }).conditions).toEqual(['Phobia: Wells']);
      expect(named.told()).toEqual(['Ada feels an old wound deepen: Wells.']);
    });

    test('can be lifted, one at a time', () => {
      const twice = scarred('phobia', 'phobia');
      const options = twice.offer('lift-mark')?.fields[0]?.options;
      expect(options).toEqual([{ id: 'unnamed-phobia', label: 'Phobia: something unnamed' }]);
      expect(twice.act('lift-mark', { name: 'unnamed-phobia' }).conditions).toHaveLength(1);
    });
  });
});
