import type { Draft, Visibility } from '@brink/events';
import { player, SCREEN, TestTable } from '@brink/rules/testing';
import { expect, it } from 'vitest';
import { exposedBy } from './secrets.ts';
import { stillSeen } from './wording.ts';

const VISIBILITIES: Visibility[] = ['table', 'private', 'keeper'];

function afterLoss(visibility: Visibility) {
  const table = new TestTable('coc7');
  table.add('ada', { pow: 60, int: 60 }, { seat: 'sam' });
  table.add('bram', { pow: 60, int: 60 });
  table.call('ada', { loss: '3' }, { visibility });
  return table;
}

const exposed = (table: TestTable, draft: Draft) =>
  exposedBy(draft, table.view().characters).map(({ id }) => id);
const othersSee = (table: TestTable) =>
  [SCREEN, player('sam')].map((viewer) => table.character('ada', viewer).mind.san);

it.each(VISIBILITIES.flatMap((loss) => VISIBILITIES.map((roll) => [loss, roll] as const)))(
  'after a %s loss, warns of a %s roll exactly when it would show someone a new number',
  (loss, visibility) => {
    const table = afterLoss(loss);
    const before = othersSee(table);
    const call: Draft = {
      type: 'horror.call',
      targets: ['ada', 'bram'],
      horror: { loss: '0/0' },
      visibility,
    };
    const warnings = [exposed(table, call)];
    table.run(call);
    warnings.push(
      exposed(table, { type: 'prompt.answer', character: 'ada', prompt: table.prompt('ada')!.id }),
      exposed(table, { type: 'prompt.auto', targets: ['ada', 'bram'] }),
      exposed(table, { type: 'clock.advance', seconds: 6, auto: true }),
    );
    table.roll('ada', 10);
    const shown = othersSee(table).join() !== before.join();
    expect(warnings).toEqual(Array(4).fill(shown ? ['ada'] : []));
  },
);

it('warns of an action only if it can roll where the hidden mind is not known', () => {
  const table = afterLoss('private');
  table.run({ type: 'mind.set', character: 'ada', mind: { insanity: 'indefinite' }, visibility: 'private' });
  table.act('ada', 'delusion', { perceived: 'Rats' });
  const warns = (action: string, visibility?: Visibility) =>
    exposedBy(
      { type: 'character.act', character: 'ada', action, visibility },
      table.view().characters,
      table.offers('ada').find(({ id }) => id === action),
    ).length > 0;
  expect(['award', 'self-help', 'unknown'].filter((action) => !warns(action, 'table'))).toEqual([]);
  expect(['award', 'self-help', 'dispel-delusions'].filter((action) => warns(action))).toEqual([]);
  expect(['delusion', 'add-phobia'].filter((action) => warns(action, 'table'))).toEqual([]);
  expect([warns('dispel-delusions', 'table'), warns('award', 'private')]).toEqual([true, false]);
});

it('does not warn of cancelling a roll, or of the clock alone', () => {
  const table = afterLoss('keeper');
  expect(exposed(table, { type: 'clock.advance', seconds: 6, auto: true })).toEqual([]);
  table.call('ada', { loss: '0/1' });
  expect(
    exposed(table, { type: 'prompt.cancel', character: 'ada', prompt: table.prompt('ada')!.id }),
  ).toEqual([]);
});

it('warns of cancelling a roll that Brink would then make in the open', () => {
  const table = afterLoss('table');
  table.call('ada', { loss: '5' });
  table.roll('ada', 20);
  table.run({ type: 'mind.set', character: 'ada', mind: { san: 40 }, visibility: 'keeper' });
  const { id, cancelling } = table.prompt('ada')!;
  expect([cancelling, table.character('ada', player('sam')).prompt?.cancelling]).toEqual([
    'rolls',
    undefined,
  ]);
  expect(exposed(table, { type: 'prompt.cancel', character: 'ada', prompt: id })).toEqual(['ada']);
});

it('tells apart what the table and the player still see', () => {
  const seen = (table: TestTable) => stillSeen(table.character('ada')).map((text) => text.split(' (')[0]);
  expect(seen(afterLoss('table'))).toEqual([]);
  expect(seen(afterLoss('keeper'))).toEqual(['Everyone still sees SAN 60']);
  const table = afterLoss('private');
  expect(seen(table)).toEqual(['The table still sees SAN 60']);
  table.call('ada', { loss: '1' }, { visibility: 'keeper' });
  expect(seen(table)).toEqual(['The table still sees SAN 60', 'The player still sees SAN 57']);
});
