import type { RollLine } from '@brink/events';
import { TestTable } from '@brink/rules/testing';
import { expect, it } from 'vitest';
import { actionsIn, latestNews, undoOfLast, whereTold } from './actions.ts';
import { facesIn } from './face-fields.ts';

function ghoulCalled() {
  const table = new TestTable('coc7');
  for (const id of ['ada', 'bram']) table.add(id, { pow: 60, int: 60 });
  return { table, seq: table.call(['ada', 'bram'], { name: 'Ghoul', loss: '1/2' }).seq };
}

it('puts each roll under the horror that asked for it, in the order of its targets, whoever rolled it', () => {
  const { table, seq } = ghoulCalled();
  table.roll('bram', 10);
  table.run({ type: 'prompt.auto', targets: ['ada'] });
  const [sweep, ghoul] = actionsIn(table.log());
  expect(sweep?.told).toMatchObject({ title: 'Rolled for ada', lines: [] });
  expect([sweep!, ghoul!].map(whereTold)).toEqual(['The dice are under “Ghoul”, below.', null]);
  const rolls = ghoul!.told.lines.filter(({ kind }) => kind === 'roll');
  expect(rolls.map((line) => [line.character, ghoul?.heldBy.get(line)])).toEqual([
    ['ada', seq + 2],
    ['bram', seq + 1],
  ]);
  expect(latestNews(table.log()).get('bram')).toMatchObject({ text: expect.stringContaining('loses 1') });
});

it('names the action that the server would undo by default, through answers, seats, undos and rewinds', async () => {
  const { table, seq } = ghoulCalled();
  const agree = async () => {
    const named = undoOfLast(table.log());
    expect(await table.preview(named!)).toEqual(await table.preview({ type: 'history.undo' }));
    return named;
  };
  table.run({ type: 'scene.end' });
  table.roll('ada', 10);
  table.seat('sam');
  expect(await agree()).toMatchObject({ seq: seq + 1 });
  await table.amend({ type: 'history.undo' });
  expect(await agree()).toMatchObject({ seq });
  const rewind = await table.amend({ type: 'history.rewind', to: seq - 1 });
  expect(await agree()).toMatchObject({ seq: rewind.seq });
});

it('has news for everyone in an action for all', () => {
  const table = new TestTable('coc7');
  for (const id of ['ada', 'bram', 'cleo']) table.add(id, { pow: 60, int: 60 });
  table.call('cleo', { loss: '1' });
  table.run({
    type: 'party.act',
    targets: ['ada', 'bram'],
    action: 'award',
    params: { dice: '2' },
    auto: true,
  });
  expect([...latestNews(table.log()).keys()]).toEqual(['ada', 'bram']);
});

it('has the undo as its news, in place of what was undone', async () => {
  const { table } = ghoulCalled();
  table.roll('ada', 10);
  await table.amend({ type: 'history.undo' });
  expect([...latestNews(table.log()).values()]).toMatchObject([{ text: expect.stringContaining('59 → 60') }]);
});

it('corrects faces with each ace followed by its next throw', () => {
  const dice = [
    { sides: 8, aces: true, faces: [8, 3] },
    { sides: 6, aces: true, faces: [2] },
  ];
  const line = { dice } as RollLine;
  expect(facesIn(line, {})).toEqual([8, 3, 2]);
  expect(facesIn(line, { 'face-0-0': 5 })).toEqual([5, 2]);
  expect(facesIn(line, { 'face-1-0': 6 })).toBeNull();
  expect(facesIn(line, { 'face-1-0': 6, 'face-1-1': 1 })).toEqual([8, 3, 6, 1]);
  expect(facesIn(line, { 'face-0-0': 9 })).toBeNull();
});
