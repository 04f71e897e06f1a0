import { describe, expect, it } from 'vitest';
import { TestTable } from '../testing/index.ts';

const GHOUL = { name: 'Ghoul', loss: '0/1D6' };
const refusal = (code: string) => expect.objectContaining({ code });

function party() {
  const table = new TestTable('coc7');
  for (const id of ['amanda', 'harvey']) table.add(id, { pow: 60, int: 60 });
  return table;
}

function fright(table: TestTable, id: string, ...rolls: number[]) {
  const { seq } = table.call(id, GHOUL);
  for (const face of rolls) table.roll(id, face);
  return seq;
}

describe('undo', () => {
  it('takes out the first of three losses, and the insanity that they brought', async () => {
    const table = party();
    const first = fright(table, 'amanda', 90, 4);
    fright(table, 'harvey', 90, 2);
    fright(table, 'amanda', 90, 4);
    fright(table, 'amanda', 90, 4);
    expect(table.mind('amanda')).toMatchObject({ san: 48, insanity: 'indefinite' });
    const harvey = table.state.characters[1];

    const preview = await table.preview({ type: 'history.undo', seq: first });
    await table.amend({ type: 'history.undo', seq: first, expect: preview.seq });
    expect(table.character('amanda')).toMatchObject({ mind: { san: 52, insanity: null }, prompt: null });
    expect(table.state.characters[1]).toBe(harvey);
    expect(preview.characters.map(({ after }) => after)).toEqual([table.character('amanda')]);
    expect(
      table
        .log()
        .filter(({ undone }) => undone)
        .map(({ seq }) => seq),
    ).toEqual([first, first + 1, first + 2]);
  });

  it('takes one target out of a horror', async () => {
    const table = party();
    const { seq } = table.call(['amanda', 'harvey'], { name: 'Tome', loss: '3' });
    await table.amend({ type: 'history.undo', seq, character: 'harvey' });
    expect([table.mind('amanda').san, table.mind('harvey').san]).toEqual([57, 60]);
    await expect(table.amend({ type: 'history.undo', seq, character: 'harvey' })).rejects.toEqual(
      refusal('already_undone'),
    );
  });

  it('corrects a mistyped die where it stood', async () => {
    const table = party();
    fright(table, 'amanda', 90, 4);
    const [seq, { roll }] = [table.state.seq, table.lines()[0]];
    fright(table, 'amanda', 90, 2);
    await table.amend({ type: 'history.undo', seq, roll, faces: [1] });
    expect(table.mind('amanda').san).toBe(57);
    await expect(table.amend({ type: 'history.undo', seq, roll, faces: [7] })).rejects.toEqual(
      refusal('invalid'),
    );
  });

  it('takes one die back, and marks it when it is rolled again', async () => {
    const table = party();
    fright(table, 'amanda', 90, 4);
    await table.amend({ type: 'history.undo', seq: table.state.seq, roll: table.lines()[0].roll });
    expect(table.character('amanda')).toMatchObject({ mind: { san: 60 }, prompt: { dice: [{ sides: 6 }] } });
    table.roll('amanda', 2);
    expect(table.lines()[0]).toMatchObject({ total: 2, again: true });
  });

  it('marks the roll of a horror that is called again, and no later one', async () => {
    const table = party();
    fright(table, 'amanda', 10);
    await table.amend({ type: 'history.undo' });
    fright(table, 'amanda', 11);
    expect(table.lines()[0].again).toBe(true);
    fright(table, 'amanda', 12);
    expect(table.lines()[0].again).toBeUndefined();
  });

  it('keeps an open prompt, and its id, when something else is undone', async () => {
    const table = party();
    const seq = fright(table, 'amanda', 90, 4);
    table.call('amanda', GHOUL);
    const { id } = table.prompt('amanda');
    await table.amend({ type: 'history.undo', seq });
    expect(table.prompt('amanda')).toMatchObject({ id, target: { value: 60 } });
  });

  it('turns the clock back, and with it what fell due', async () => {
    const table = party();
    fright(table, 'amanda', 90, 5, 10);
    table.run({ type: 'prompt.auto', targets: ['amanda'] });
    table.advance(11 * 3600);
    expect(table.mind('amanda').insanity).toBeNull();
    await table.amend({ type: 'history.undo' });
    expect(table.view().clock).toBe(0);
    expect(table.mind('amanda').insanity).toBe('temporary');
  });

  it('drops what no longer makes sense, and says so beforehand', async () => {
    const table = party();
    const seq = fright(table, 'harvey', 90, 4);
    const undo = { type: 'history.undo', seq: 3 } as const;
    expect((await table.preview(undo)).dropped).toEqual([{ seq, title: 'Ghoul' }]);
    await table.amend(undo);
    expect(table.state.characters.map(({ id }) => id)).toEqual(['amanda']);
    await table.amend({ type: 'history.redo' });
    expect(table.mind('harvey').san).toBe(56);
  });

  it('goes back one action at a time, and redo returns the same way', async () => {
    const table = party();
    for (const loss of [1, 2, 3]) fright(table, 'amanda', 90, loss);
    const course = [];
    for (const type of ['undo', 'undo', 'undo', 'redo', 'redo', 'redo']) {
      await table.amend({ type: `history.${type}` });
      course.push(table.mind('amanda').san);
    }
    expect(course).toEqual([57, 59, 60, 59, 57, 54]);
    await expect(table.amend({ type: 'history.redo' })).rejects.toEqual(refusal('nothing_to_undo'));
  });

  it.each(['history.undo', 'history.redo'] as const)(
    'lifts a rewind with %s, and keeps seats through it',
    async (type) => {
      const table = party();
      fright(table, 'amanda', 90, 4);
      table.seat('late');
      await table.amend({ type: 'history.rewind', to: 2 });
      expect(table.state).toMatchObject({ seats: [{ id: 'late' }], characters: [{ mind: { san: 60 } }] });
      await table.amend({ type });
      expect(table.state.characters.map(({ mind }) => mind.san)).toEqual([56, 60]);
    },
  );

  it('never undoes the same thing twice, nor a seat', async () => {
    const table = party();
    const seq = fright(table, 'amanda', 90, 4);
    await table.amend({ type: 'history.undo', seq: seq + 1 });
    await expect(table.amend({ type: 'history.undo', seq })).rejects.toEqual(refusal('already_undone'));
    table.seat('ann');
    await expect(table.amend({ type: 'history.undo', seq: table.state.seq })).rejects.toEqual(
      refusal('barred'),
    );
  });

  it('reads no more of the log than it reopens', async () => {
    const table = party();
    for (let turn = 0; turn < 1000; turn++) table.set('amanda', { san: 50 + (turn % 9) });
    const read = table.read.bind(table);
    let earliest = Infinity;
    table.read = (after, limit) => ((earliest = Math.min(earliest, after)), read(after, limit));
    await table.amend({ type: 'history.undo' });
    expect(earliest).toBeGreaterThan(980);
  });
});

it('passes over a horror whose every target has been taken out, for the last action still in force', async () => {
  const table = new TestTable('coc7');
  table.add('amanda', { pow: 60, int: 60 });
  table.call('amanda', { loss: '1' });
  const { seq } = table.call('amanda', { loss: '2' });
  await table.amend({ type: 'history.undo', seq, character: 'amanda' });
  await table.amend({ type: 'history.undo' });
  expect(table.mind('amanda').san).toBe(60);
});
