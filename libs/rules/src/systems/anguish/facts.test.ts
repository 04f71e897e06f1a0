import { describe, expect, test } from 'vitest';
import { KEEPER, SCREEN, type TestTable } from '../../testing/table.ts';
import type { Reader } from '../../table/secrets/lens.ts';
import { PSEUDO } from '../../words/language.ts';
import { FACTS as SHARED } from '../savage/messages.ts';
import { toldTo } from '../savage/testing/readings.ts';
import { DISORDER_TABLE } from './disorders.ts';
import { anguish } from './index.ts';
import { FACTS } from './messages.ts';
import { afflicted, frighten, withAmanda } from './testing/amanda.ts';

test('step names, which logs store, stay as released', () => {
  expect(anguish.steps.map(({ name }) => name).sort()).toEqual([
    'aftermath',
    'aftermath.reroll',
    'amnesia.stack',
    'anguish',
    'brink.fate',
    'disorder',
    'disorder.object',
    'flashback',
    'insanity',
    'insanity.reroll',
    'night-terror',
    'night-terror.reroll',
    'phobia.stack',
    'psychotic-episode',
    'psychotic-episode.reroll',
    'rationalize',
    'rationalize.reroll',
    'recuperation',
    'recuperation.reroll',
    'reminder',
    'reminder.reroll',
    'resilience',
    'resilience.reroll',
    'revive',
    'revive.reroll',
    'revive.wake',
    'steady',
    'steady.reroll',
    'trait',
    'trait.reroll',
    'treatment',
    'treatment.book',
    'treatment.reroll',
    'treatment.respond',
    'unconscious',
  ]);
});

test('fact types, which logs store, stay as released', () => {
  expect(Object.keys({ ...SHARED, ...FACTS }).sort()).toEqual([
    'abyss.claimed',
    'abyss.met',
    'amnesia.deepened',
    'anguish.taken',
    'anguish.withstood',
    'bennies.reduced',
    'benny.earned',
    'benny.lacking',
    'benny.lost',
    'benny.rerolled',
    'benny.spent',
    'brink.crossed',
    'brink.ended',
    'circumstance.company',
    'circumstance.feared',
    'circumstance.hindered',
    'circumstance.parted',
    'disorder.began',
    'disorder.eased',
    'disorder.lifted',
    'disorder.stacked',
    'draught.taken',
    'episode.resisted',
    'episode.suffered',
    'extra.recuperated',
    'fear.escaped',
    'fear.met',
    'flashback.resisted',
    'flashback.suffered',
    'fugue.began',
    'fugue.ended',
    'fugue.treated',
    'horror.spared',
    'horror.withstood',
    'insane.began',
    'insane.eased',
    'insane.ended',
    'madness.cleared',
    'madness.eased',
    'madness.explained',
    'madness.gained',
    'madness.lessened',
    'madness.overflowed',
    'madness.unexplained',
    'nightmare.faded',
    'nightmare.suffered',
    'obsession.fixed',
    'phobia.deepened',
    'phobia.fixed',
    'phobia.stacked',
    'rousing.failed',
    'shaken.began',
    'shaken.ended',
    'shaken.persisted',
    'sleep.sound',
    'terror.began',
    'terror.ended',
    'treatment.barred',
    'treatment.botched',
    'treatment.fruitless',
    'unconscious.ended',
    'unconscious.timed',
    'wounds.set',
  ]);
});

const detailFor = (table: TestTable, reader: Reader) =>
  table.character('amanda', reader).card.conditions.find(({ tone }) => tone === 'bad')?.detail;

function hideNumbers(table: TestTable) {
  table.run({ type: 'table.configure', settings: { numbers: 'hidden', disordersOnScreen: true } });
  return table;
}

test.each(DISORDER_TABLE.entries)('a second stack of $id shows only to those who see numbers', ({ id }) => {
  const once = hideNumbers(afflicted(id, 1));
  const twice = hideNumbers(afflicted(id, 2));
  expect(detailFor(once, KEEPER)).not.toContain('stack');
  expect(detailFor(twice, KEEPER)).toMatch(/^2 stacks\. /);
  expect(detailFor(twice, SCREEN)).toBe(detailFor(once, SCREEN));
  expect(detailFor(twice, SCREEN)).toMatch(/^\D+$/);
});

describe('with numbers hidden', () => {
  test('stacks that end at different times read as one', () => {
    const table = hideNumbers(afflicted('mania', 1));
    table.act('amanda', 'add-disorder', { disorder: 'mania', lasts: 'encounter' });
    expect(toldTo(table, SCREEN)).toEqual([
      'Amanda is Insane until the scene ends.',
      'Amanda falls further into the grip of Mania.',
    ]);
    expect([detailFor(table, KEEPER), detailFor(table, SCREEN)]).toEqual([
      '2 stacks. −2 to trait rolls, −1 Charisma. Lasts until the scene ends, and in part until a long-term cure.',
      'Lasts until a long-term cure.',
    ]);
  });

  test('anguish, madness and wounds are told without them', () => {
    const table = hideNumbers(withAmanda());
    frighten(table, 14);
    expect(toldTo(table, SCREEN)).toEqual([
      'Amanda takes Mental Anguish.',
      'Madness takes hold of Amanda, who is Shaken.',
    ]);
    table.act('amanda', 'wounds', { wounds: 2 });
    expect(toldTo(table, SCREEN)).toEqual(['Amanda is wounded and rested.']);
  });
});

test('what is feared stays off a screen that names no disorders', () => {
  const table = withAmanda();
  table.run({ type: 'table.configure', settings: { disordersOnScreen: false } });
  table.act('amanda', 'add-disorder', { disorder: 'phobia', object: 'rats' });
  expect(toldTo(table, KEEPER)).toContain('Amanda fears rats.');
  expect(toldTo(table, SCREEN)).toEqual(['Amanda is Insane until a long-term cure.']);
});

test.each([
  ['rats', 'ŕáťš'],
  ['constructor', 'constructor'],
])('a stored object is translated only if the rules offered it: %s', (object, shown) => {
  const table = withAmanda();
  table.act('amanda', 'add-disorder', { disorder: 'phobia', object });
  expect(detailFor(table, { ...KEEPER, language: PSEUDO })).toContain(` ${shown}.`);
});
