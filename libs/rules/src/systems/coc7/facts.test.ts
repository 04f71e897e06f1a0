import { expect, test } from 'vitest';
import { FACTS as SHARED } from '../percentile/messages.ts';
import { Investigator } from '../percentile/testing/investigator.ts';
import { OWNER, SCREEN } from '../testing/solo.ts';
import { coc7 } from './index.ts';
import { FACTS } from './messages.ts';

test('step names, which logs store, stay as released', () => {
  expect(coc7.steps.map(({ name }) => name).sort()).toEqual([
    'award',
    'bout-hours',
    'bout-kind',
    'bout-rounds',
    'care',
    'care-gain',
    'care-setback',
    'cure',
    'cure-due',
    'insight',
    'involuntary-action',
    'loss-on-fail',
    'loss-on-pass',
    'loss-outright',
    'mastery',
    'name-mania',
    'name-phobia',
    'reality-check',
    'sanity',
    'self-help',
    'self-help-gain',
    'summary-kind',
    'temporary-length',
    'therapy',
    'therapy-due',
    'therapy-gain',
    'therapy-setback',
    'time-bout',
  ]);
});

test('fact types, which logs store, stay as released', () => {
  expect(Object.keys({ ...SHARED, ...FACTS }).sort()).toEqual([
    'asylum.year-served',
    'bonus-dice.ignored',
    'bout.began',
    'bout.ended',
    'bout.took-shape',
    'care.rejected',
    'care.resumed',
    'creature.familiar',
    'creatures.faded',
    'creatures.forgotten',
    'cure.failed',
    'delusion.dispelled',
    'delusion.feigned',
    'delusion.planted',
    'insanity.averted',
    'insanity.began',
    'insanity.ended',
    'loss.blocked',
    'loss.capped',
    'loss.halved',
    'loss.maximized',
    'mythos.gained',
    'mythos.hardened',
    'reality.doubted',
    'reality.seen',
    'san.kept',
    'san.lost',
    'san.regained',
    'scar.deepened',
    'scar.gained',
    'scar.lifted',
    'scar.named',
    'scar.refused',
    'something.noticed',
    'therapy.broken-off',
  ]);
});

test("a bout's kind stays off a screen that names no disorders", () => {
  const ada = new Investigator('coc7').configure({ disordersOnScreen: false }).lose(12);
  expect(ada.told(SCREEN)).toContain('A bout of madness takes Ada, and the Keeper takes the reins.');
  ada.choose('paranoia');
  expect([ada.told(OWNER), ada.told(SCREEN)]).toEqual([['Ada sees a conspirator in every face.'], []]);
});

test('with numbers hidden, a halved loss and self-help give none away', () => {
  const ada = new Investigator('coc7', { san: 40, mythos: 50 }, { mythosHardened: true }).configure({
    numbers: 'hidden',
  });
  expect(ada.lose(4).told(OWNER)).toEqual(['Hardened by the Mythos, Ada feels it less.', 'Ada is shaken.']);
  ada.act('self-help').roll(1, 1);
  expect(ada.table.offers('ada', OWNER).find(({ id }) => id === 'self-help')).toMatchObject({
    hint: 'Turn to what matters most to you.',
    barred: 'The rules do not allow that now.',
  });
  expect(ada.offer('self-help')).toMatchObject({
    hint: 'Turn to what matters most to you. A Sanity roll: regain 1D6 SAN, or lose 1.',
    barred: 'Once a month: 1 month to go.',
  });
});
