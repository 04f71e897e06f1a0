import { expect, test } from 'vitest';
import { FACTS as SHARED } from '../percentile/messages.ts';
import { Investigator } from '../percentile/testing/investigator.ts';
import { OWNER, SCREEN } from '../testing/solo.ts';
import { coc6 } from './index.ts';
import { FACTS } from './messages.ts';

test('step names, which logs store, stay as released', () => {
  expect(coc6.steps.map(({ name }) => name).sort()).toEqual([
    'award',
    'indefinite-length',
    'insight',
    'lasting-mark',
    'loss-on-fail',
    'loss-on-pass',
    'loss-outright',
    'mastery',
    'reaction',
    'sanity',
    'symptom',
    'temporary-length',
    'therapy',
    'therapy-due',
    'therapy-gain',
    'therapy-setback',
  ]);
});

test('fact types, which logs store, stay as released', () => {
  expect(Object.keys({ ...SHARED, ...FACTS }).sort()).toEqual([
    'asylum.year-served',
    'creature.familiar',
    'creatures.forgotten',
    'insanity.averted',
    'insanity.began',
    'insanity.ended',
    'loss.capped',
    'loss.maximized',
    'mythos.gained',
    'san.kept',
    'san.lost',
    'san.regained',
    'scar.deepened',
    'scar.gained',
    'scar.lifted',
    'scar.named',
    'scar.refused',
    'symptom.gained',
    'symptom.surfaced',
    'therapy.broken-off',
  ]);
});

test('a symptom stays off a screen that names no disorders', () => {
  const ada = new Investigator('coc6').configure({ disordersOnScreen: false }).lose(12).colour('rages');
  expect(ada.mind.symptom).toEqual({ name: 'symptom.rages', course: 'sporadic' });
  expect([ada.told(OWNER), ada.told(SCREEN)]).toEqual([
    ["Ada's insanity takes its shape: Sudden rages."],
    [],
  ]);
  ada.settle().act('episode');
  expect([ada.told(OWNER), ada.told(SCREEN)]).toEqual([
    ['Without warning, it takes hold of Ada again: Sudden rages.'],
    [],
  ]);
});
