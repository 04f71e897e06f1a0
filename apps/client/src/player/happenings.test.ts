import type { Line, LogEntry } from '@brink/events';
import { player, TestTable } from '@brink/rules/testing';
import { expect, it } from 'vitest';
import { happeningsOf, latestFor } from './happenings.ts';

const note = (character: string, text: string, action = 1): Line => ({
  kind: 'note',
  action,
  character,
  name: character,
  at: 0,
  tone: 'plain',
  text,
  fact: { type: 'sentence' },
});

function entry(seq: number, action: number, fields: Partial<LogEntry>): LogEntry {
  const type = seq === action ? 'horror.call' : 'prompt.answer';
  return {
    seq,
    action,
    type,
    by: 'Keeper',
    time: 0,
    clock: 0,
    title: `#${seq}`,
    visibility: 'table',
    characters: [],
    lines: [],
    ...fields,
  };
}

const evening = [
  entry(1, 1, { characters: ['ada', 'bram'] }),
  entry(2, 1, { lines: [note('bram', 'flinches')] }),
  entry(3, 1, { lines: [note('ada', 'stands firm')] }),
  entry(4, 4, { lines: [note('ada', 'reads the tome', 4)] }),
  entry(5, 1, { lines: [note('bram', 'screams')] }),
  entry(6, 6, { type: 'prompt.change', characters: ['bram'] }),
];

it('an action and its answers read as one happening, a character at a time, the last touched first', () => {
  expect(happeningsOf(evening).map(({ title, lines }) => [title, lines])).toEqual([
    ['#1', [note('ada', 'stands firm'), note('bram', 'flinches'), note('bram', 'screams')]],
    ['#4', [note('ada', 'reads the tome', 4)]],
  ]);
});

it('another player’s late answer does not displace what last befell a character', () => {
  expect(latestFor(evening, 'ada')[0]?.lines).toEqual([note('ada', 'reads the tome', 4)]);
  expect(latestFor(evening, 'bram')[0]?.lines).toEqual([note('bram', 'flinches'), note('bram', 'screams')]);
});

it('a roll that the Keeper made for them is told once, under its horror', () => {
  const table = new TestTable('coc7');
  table.add('ada', { pow: 60, int: 60 }, { seat: 'sam' });
  table.call('ada', { name: 'Ghoul', loss: '1/2' });
  table.run({ type: 'prompt.auto', targets: ['ada'] });
  const told = happeningsOf(table.log(player('sam'))).filter(({ title }) => title === 'Ghoul');
  expect(told.map(({ lines }) => lines[0]?.kind)).toEqual(['roll']);
});

it('an answer that was undone is no longer what happened', () => {
  const amended = evening.map((each) => ({ ...each, undone: each.seq === 5 }));
  expect(latestFor(amended, 'bram')[0]?.lines).toEqual([note('bram', 'flinches')]);
});

it('one who is taken out of a horror is left with what befell them before it', async () => {
  const table = new TestTable('coc7');
  table.add('ada', { pow: 60, int: 60 }, { seat: 'sam' });
  table.add('bram', { pow: 60, int: 60 });
  table.call('ada', { name: 'Ghoul', loss: '1' });
  const { seq } = table.call(['ada', 'bram'], { name: 'Tome', loss: '2' });
  await table.amend({ type: 'history.undo', seq, character: 'ada' });
  expect(latestFor(table.log(player('sam')), 'ada')).toMatchObject([{ title: 'Ghoul' }]);
});
