import { describe, expect, it } from 'vitest';
import { pastViewFor } from '../story/past-view.ts';
import { KEEPER, player, SCREEN, TestTable } from '../testing/table.ts';
import { disclosureOf } from './disclosure.ts';

function party() {
  const table = new TestTable('coc7');
  table.add('ada', { pow: 90, int: 60 }, { seat: 'ann' });
  table.add('bram', { pow: 90, int: 60 }, { seat: 'bob' });
  const hide = (name: string, visibility: 'private' | 'keeper' = 'keeper', targets = ['ada']) =>
    table.call(targets, { name, loss: '1' }, { visibility }).seq;
  const others = async (seq: number, targets = ['ada']) =>
    (await disclosureOf(table.state, { id: 'ask', type: 'secret.reveal', targets, seq }, table)).secrets.map(
      ({ title, characters }) => `${title}: ${characters.join()}`,
    );
  return { table, hide, others };
}

describe('what would come out with a reveal', () => {
  it('is nothing where there is one secret, whatever has happened in the open', async () => {
    const { table, hide, others } = party();
    const tome = hide('Tome');
    table.call('ada', { name: 'Ghoul', loss: '1' });
    table.advance(86_400);
    hide('Dream', 'keeper', ['bram']);
    expect(await others(tome)).toEqual([]);
  });

  it('is each other secret of its targets, however long ago', async () => {
    const { table, hide, others } = party();
    hide('Dream');
    for (let note = 0; note < 80; note++) table.run({ type: 'notes.set', text: `${note}` });
    const tome = hide('Tome', 'private', ['ada', 'bram']);
    hide('Mirror', 'keeper', ['bram']);
    expect(await others(tome, ['ada', 'bram'])).toEqual(['Dream: ada', 'Mirror: bram']);
    await table.amend({ type: 'history.undo', seq: tome, character: 'bram' });
    expect(await others(tome, ['ada', 'bram'])).toEqual(['Dream: ada']);
  });

  it('is not what has been undone, or shown by an open roll', async () => {
    const { table, hide, others } = party();
    hide('Dream');
    table.call('ada', { loss: '0/0' }, { auto: true });
    const tome = hide('Tome');
    await table.amend({ type: 'history.undo', seq: hide('Mirror') });
    expect(await others(tome)).toEqual([]);
  });

  it('is a secret again once its reveal is undone', async () => {
    const { table, hide, others } = party();
    hide('Dream');
    const { seq } = table.run({ type: 'secret.reveal', targets: ['ada'] });
    const tome = hide('Tome');
    expect(await others(tome)).toEqual([]);
    await table.amend({ type: 'history.undo', seq });
    expect(await others(tome)).toEqual(['Dream: ada']);
  });

  it('includes the hidden undo of a loss that the table was shown', async () => {
    const { table, hide, others } = party();
    const dream = table.call('ada', { name: 'Dream', loss: '3' }, { visibility: 'keeper' }).seq;
    table.call('ada', { loss: '0/0' }, { auto: true });
    await table.amend({ type: 'history.undo', seq: dream });
    expect(await others(hide('Tome'))).toEqual([expect.stringMatching(/Dream/)]);
  });
});

it.each(['undo', 'rewind'])(
  'shows nobody else, in the past, a mind whose reveal is taken back by %s',
  async (way) => {
    const { table, hide } = party();
    hide('Dream');
    const { seq } = table.run({ type: 'secret.reveal', targets: ['ada'] });
    table.advance(60);
    const sans = (at: number) =>
      Promise.all(
        [KEEPER, player('ann'), SCREEN].map(
          async (reader) => (await pastViewFor(at, reader, table.state, table)).characters[0]!.mind.san,
        ),
      );
    expect(await sans(seq)).toEqual([89, 89, 89]);
    await table.amend(
      way === 'undo' ? { type: 'history.undo', seq } : { type: 'history.rewind', to: seq - 1 },
    );
    for (const at of [seq, seq + 1]) expect(await sans(at)).toEqual([89, 90, 90]);
    await table.amend({ type: 'history.redo' });
    expect(await sans(seq)).toEqual([89, 89, 89]);
  },
);
