import type { Start } from '@brink/events';
import { describe, expect, it } from 'vitest';
import { player, SCREEN, TestTable } from '../testing/table.ts';
import { forecast } from '../views/forecast.ts';
import { clockOf } from '../words/calendar.ts';
import { ENGLISH } from '../words/language.ts';
import { HOUR, MINUTE, MONTH, ROUND, WEEK, YEAR } from '../words/time.ts';
import { word } from '../words/word.ts';

function withAda(start?: Start, houseRules = {}) {
  const table = new TestTable('coc7', { houseRules });
  table.add('ada', { pow: 60, int: 60 }, { name: 'Ada', seat: 'ann' });
  if (start) table.run({ type: 'table.configure', start });
  return table;
}

const now = (table: TestTable) => word(clockOf(table.view(SCREEN)), ENGLISH);
const endDay = (table: TestTable, more = {}) => table.run({ type: 'day.end', ...more });

describe('the calendar', () => {
  it('begins at eight in the morning, and turns the day at dawn', () => {
    const table = withAda();
    const seen = [0, 17 * HOUR, 5 * HOUR - 1, 1, MONTH].map(
      (seconds) => (seconds && table.advance(seconds), [table.view().day, now(table)]),
    );
    expect(seen).toEqual([
      [1, 'Day 1, 08:00'],
      [1, 'Day 1, 01:00'],
      [1, 'Day 1, 05:59:59'],
      [2, 'Day 2, 06:00'],
      [32, 'Day 32, 06:00'],
    ]);
  });

  it('keeps a date, which turns at midnight', () => {
    const table = withAda({ date: '1924-02-28', time: '19:30' });
    table.advance(5 * HOUR);
    expect(now(table)).toBe('Day 1, 00:30 · 29 February 1924');
  });

  it.each([
    { time: '24:00' },
    { time: '7pm' },
    { date: '1925-02-29', time: '08:00' },
    { date: '1925-01-15' },
  ])('refuses the start %j', (start) => {
    expect(() => withAda(start as Start)).toThrow(/^start\.(date|time): /);
  });
});

describe('End day', () => {
  it.each([
    ['08:00', 22],
    ['22:00', 8],
    ['23:30', 8],
    ['05:00', 8],
    ['06:00', 24],
  ])('at %s passes %i hours, into the next day and scene', (time, hours) => {
    const table = withAda({ time });
    endDay(table);
    expect(table.view()).toMatchObject({ clock: hours * HOUR, day: 2, scene: 2 });
  });

  it('cannot pass over an open roll, as a safe moment can', () => {
    const table = withAda();
    table.call('ada', { loss: '1D4' });
    expect(() => endDay(table)).toThrow(expect.objectContaining({ code: 'open_prompt' }));
    endDay(table, { night: false });
    table.roll('ada', 3);
    expect(table.view()).toMatchObject({
      clock: 0,
      day: 1,
      scene: 2,
      characters: [{ mind: { san: 57, lostToday: 0 } }],
    });
  });

  it('is alone in restarting the counts, under the house rule', () => {
    const table = withAda(undefined, { keeperEndsDay: true });
    table.call('ada', { loss: '4' });
    table.advance(WEEK);
    expect(table.mind('ada').lostToday).toBe(4);
    endDay(table);
    expect(table.mind('ada').lostToday).toBe(0);
  });

  it('passes a night of another length when time before it is undone', async () => {
    const table = withAda();
    const { seq } = table.advance(15 * HOUR);
    const night = endDay(table).seq;
    expect(now(table)).toBe('Day 2, 07:00');
    await table.amend({ type: 'history.undo', seq });
    expect([now(table), table.told(night)!.clock]).toEqual(['Day 2, 06:00', 22 * HOUR]);
  });
});

it('ends the console’s scene when an hour or more is passed, or a session starts', () => {
  const table = withAda();
  const scenes = [
    () => table.advance(HOUR - 1),
    () => table.advance(HOUR),
    () => table.run({ type: 'session.start' }),
  ].map((step) => (step(), table.view().scene));
  expect(scenes).toEqual([1, 2, 3]);
});

it('ends what an audience saw begin, on the mind that they last saw', () => {
  const table = new TestTable('anguish');
  table.add('ada', { spirit: 8, smarts: 6 }, { seat: 'ann' });
  table.set('ada', { shaken: true });
  table.advance(40 * MINUTE);
  table.run({ type: 'mind.set', character: 'ada', mind: { madness: 1 }, visibility: 'keeper' });
  table.advance(20 * MINUTE);
  expect(table.character('ada', player('ann')).mind).toMatchObject({ shaken: false, madness: 0 });
});

it('passes ten years for 200 characters within the limit on steps', () => {
  const table = new TestTable('coc7');
  const targets = Array.from({ length: 200 }, (_, index) => `c${index}`);
  table.run({
    type: 'party.add',
    characters: targets.map((id) => ({ character: id, name: id, sheet: { pow: 60, int: 60 } })),
  });
  table.call(targets, { loss: '1' });
  table.advance(10 * YEAR);
  expect(table.mind('c199').lostToday).toBe(0);
});

describe('a retired character', () => {
  const retire = (table: TestTable, retired = true) =>
    table.run({ type: 'character.edit', character: 'ada', retired });

  it('has time catch up with them when they return', () => {
    const table = withAda();
    table.call('ada', { loss: '5' });
    table.roll('ada', 1);
    retire(table);
    expect([table.prompt('ada'), table.mind('ada').bout.until]).toEqual([null, expect.any(Number)]);
    table.advance(MONTH);
    retire(table, false);
    expect(table.mind('ada')).toMatchObject({ san: 55, lostToday: 0, bout: null, insanity: null });
  });

  it('keeps the day’s losses if they return at once, and a phobia that was never named', () => {
    const table = withAda();
    table.call('ada', { loss: '5' });
    for (const face of [1, 3, 9, 2]) table.roll('ada', face);
    retire(table);
    retire(table, false);
    expect(table.mind('ada')).toMatchObject({ lostToday: 5, scars: [{ kind: 'phobia', name: null }] });
  });
});

it('brings each night’s roll, in every system that has one, even after a morning’s sleep', () => {
  const table = new TestTable('anguish');
  table.add('ada', { spirit: 8, smarts: 6, bennies: 0 });
  table.set('ada', { disorders: [{ id: 'night-terrors', stacks: 1 }] });
  table.act('ada', 'sleep', { drugged: true });
  table.advance(14 * HOUR);
  const stark = new TestTable('stark');
  stark.add('ada', { wisdom: 0, save: 10 });
  stark.set('ada', { madnesses: [{ id: 'nightmares' }] });
  for (const each of [table, stark]) {
    endDay(each);
    expect(each.prompt('ada')).toMatchObject({ title: 'The day ends', at: 14 * HOUR });
  }
});

describe('a forecast', () => {
  it('promises no ending that rests on a length not yet rolled, and counts each roll once', () => {
    const table = withAda();
    table.set('ada', { insanity: 'temporary' });
    expect(
      forecast(table.state, { id: '1', type: 'clock.advance', seconds: 2 * HOUR }).characters,
    ).toMatchObject([{ ends: [], due: [{ times: 1 }] }]);
    const extras = new TestTable('anguish');
    extras.add('ada', { spirit: 4, smarts: 4, wildCard: false });
    extras.call('ada', { anguish: '12' });
    extras.roll('ada', 2);
    expect(forecast(extras.state, { id: '1', type: 'day.end' }).characters).toMatchObject([
      { due: [{ times: 1 }] },
    ]);
  });

  it('answers for ten years and 200 characters, where rolls would fall due without end', () => {
    const table = new TestTable('anguish');
    const sheet = { spirit: 8, smarts: 6, madness: 1 };
    table.run({
      type: 'party.add',
      characters: Array.from({ length: 200 }, (_, index) => ({
        character: `c${index}`,
        name: 'Extra',
        sheet,
      })),
    });
    const { characters } = forecast(table.state, { id: '1', type: 'clock.advance', seconds: 10 * YEAR });
    expect(characters[199].due).toMatchObject([{ times: 120, orMore: true }]);
  });

  it('says what will end and what will fall due, and changes nothing', () => {
    const table = withAda();
    table.add('bram', { pow: 60, int: 60 });
    table.call('ada', { loss: '5' });
    for (const face of [1, 3, 1, 2]) table.roll('ada', face);
    const regimens = [{ targets: ['ada'], regimen: { therapist: 70 } }];
    const before = structuredClone(table.state);
    expect(
      forecast(table.state, { id: '1', type: 'party.downtime', regimens, seconds: 3 * MONTH }),
    ).toMatchObject({
      until: 3 * MONTH,
      characters: [
        {
          id: 'ada',
          ends: [
            { at: 2 * ROUND, text: expect.stringContaining('bout passes') },
            { at: 3 * HOUR, text: expect.stringContaining('run its course') },
            { at: 22 * HOUR, text: 'The day’s losses stop counting.' },
          ],
          due: [{ at: MONTH, text: 'A month of therapy', times: 3 }],
        },
      ],
    });
    expect(table.state).toEqual(before);
  });
});
