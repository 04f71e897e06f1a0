import { TestTable } from '@brink/rules/testing';
import { findSystem } from '@brink/rules';
import { expect, it } from 'vitest';
import { byReason, sharedActions } from './shared-actions.ts';

function sharedAt(table: TestTable) {
  const party = table.view().characters;
  const shared = sharedActions(party, new Map(party.map(({ id }) => [id, table.offers(id)])));
  return new Map(shared.map((action) => [action.offer.id, action]));
}

it('says who is barred from an action, and to whom it does not apply', () => {
  const table = new TestTable('coc7');
  for (const id of ['ada', 'bram', 'cleo']) table.add(id, { pow: 60, int: 60 });
  table.set('ada', { insanity: 'indefinite' });
  table.set('cleo', { insanity: 'permanent' });
  const shared = sharedAt(table);
  expect(shared.get('award')?.able.map(({ id }) => id)).toEqual(['ada', 'bram']);
  expect(byReason(shared.get('award')!.leftOut)).toEqual([
    { names: 'cleo', reason: expect.stringContaining('insane') },
  ]);
  expect(byReason(shared.get('start-bout')!.leftOut)).toEqual([
    { names: 'bram and cleo', reason: 'It does not apply to them now.' },
  ]);
});

it('never lets one character’s form overwrite another’s numbers', () => {
  const table = new TestTable('anguish');
  for (const id of ['ada', 'bram']) table.add(id, findSystem('anguish').demoParty[0]!.sheet);
  expect(sharedAt(table).has('wounds')).toBe(true);
  table.act('ada', 'wounds', { wounds: 2 });
  expect(sharedAt(table).has('wounds')).toBe(false);
});
