import type { Viewer } from '@brink/events';
import { expect, test } from 'vitest';
import { WEEK } from '../../words/time.ts';
import { OWNER, SCREEN, Solo } from '../testing/solo.ts';
import { stark } from './index.ts';
import { FACTS } from './messages.ts';

test('step names, which logs store, stay as released', () => {
  expect(stark.steps.map(({ name }) => name).sort()).toEqual([
    'accept-risk',
    'breakdown-kind',
    'endure-fear',
    'hand-reaction',
    'hold-together',
    'madness',
    'madness-choice',
    'resist-rage',
    'resist-stealing',
    'resist-vice',
    'save',
    'sleep-unaided',
  ]);
});

test('fact types, which logs store, stay as released', () => {
  expect(Object.keys(FACTS).sort()).toEqual([
    'breakdown.began',
    'breakdown.ended',
    'madness.acquired',
    'madness.deepened',
    'madness.lifted',
    'madness.prevailed',
    'madness.resisted',
    'madness.written',
    'points.eased',
    'points.gained',
    'risk.declined',
    'save.failed',
    'save.passed',
    'source.repeated',
    'sources.forgotten',
  ]);
});

function adaUnder(settings = {}) {
  const ada = new Solo('stark', { wisdom: 0, save: 14 });
  ada.table.run({ type: 'table.configure', settings });
  return ada;
}

const told = ({ table }: Solo, viewer?: Viewer) =>
  table.lines(viewer).flatMap((line) => (line.kind === 'note' ? [line.text] : []));

test('with numbers hidden, points are told in words', () => {
  const ada = adaUnder({ numbers: 'hidden' }).call({ points: 4 });
  expect([told(ada), told(ada, OWNER)]).toEqual([
    ['Ada gains 4 Insanity Points, and now has 4.'],
    ['Ada will not forget this.'],
  ]);
  expect(ada.prompt?.target?.label).toBe('over Insanity 4');
  expect(ada.table.character('ada', OWNER).prompt).not.toHaveProperty('target');
  expect(told(ada.roll(1, 1).act('calm').roll(20), OWNER)).toEqual(['Ada comes through whole.']);
  expect(told(ada.regimen({ resting: true }).wait(WEEK), OWNER)).toEqual([
    'A week of ordinary life does Ada good.',
  ]);
  expect(ada.table.character('ada', OWNER).card.conditions).toEqual([{ label: 'At peace', tone: 'good' }]);
  expect(told(ada.set({ breakdown: 'hiding' }).act('calm').roll(1), OWNER)).toEqual([
    'Something in Ada gives way, and will not mend.',
  ]);
});

test('a madness stays off a screen that names no disorders', () => {
  const ada = adaUnder({ disordersOnScreen: false });
  const both = () => [told(ada, OWNER), told(ada, SCREEN)];
  ada.act('write-madness', { name: 'Hoards teeth' });
  expect(both()).toEqual([['Ada is changed for good: Hoards teeth.'], []]);
  ada.act('add-madness', { madness: 'phobia' });
  expect(both()).toEqual([[expect.stringContaining('Phobia. Standing firm')], []]);
  ada.act('endure-fear').roll(1);
  expect(both()).toEqual([['Ada cannot bear to face it.'], []]);
  ada.act('lift-madness', { madness: 'phobia' });
  expect(told(ada, SCREEN)).toEqual(['Against all hope, a madness lets go of Ada.']);
  expect(JSON.stringify(ada.table.log(SCREEN))).not.toMatch(/phobia|teeth/i);
});

test("a madness written by its English name is the table's own", () => {
  expect(adaUnder().act('write-madness', { name: 'Murderous Rage' }).mind.madnesses).toEqual([
    { id: 'rage' },
  ]);
});
