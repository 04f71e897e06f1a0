import type { LogEntry } from '@brink/events';
import { player, TestTable } from '@brink/rules/testing';
import { describe, expect, it } from 'vitest';
import { byAction } from './by-action.ts';

function party(): TestTable {
  const table = new TestTable('coc7');
  table.add('ada', { pow: 60, int: 60 }, { seat: 'sam' });
  return table;
}

/** The standing lines under each title that has any. */
function story(entries: LogEntry[]): [title: string, lines: string[]][] {
  return byAction(entries).flatMap(({ told }) => {
    const lines = told.lines
      .filter(({ undone }) => !undone)
      .map((line) => (line.kind === 'note' ? line.text : line.label));
    return lines.length ? [[told.title, lines]] : [];
  });
}

const lostTwo = [expect.stringContaining('loses 2')];

describe.each([
  ['the Keeper', undefined],
  ['a player', player('sam')],
])('for %s', (_, viewer) => {
  it('a loss that waited behind a roll stands under its own horror, loaded or not', () => {
    const table = party();
    table.call('ada', { name: 'Ghoul', loss: '0/1' });
    table.call('ada', { name: 'Tome', loss: '2' });
    table.roll('ada', 10);
    const log = table.log(viewer);
    for (const entries of [log, log.slice(-1)]) {
      const told = new Map(story(entries));
      expect([...told.keys()]).toEqual(['Ghoul', 'Tome']);
      expect(told.get('Tome')).toEqual(lostTwo);
      expect(told.get('Ghoul')).not.toContainEqual(lostTwo[0]);
    }
  });

  it('rolls settled by going away stand under their horror', () => {
    const table = party();
    table.call('ada', { name: 'Ghoul', loss: '1/2' });
    table.run({ type: 'character.edit', character: 'ada', away: true });
    expect(story(table.log(viewer)).map(([title]) => title)).toEqual(['Ghoul']);
  });

  it('what is revealed stands under the reveal', async () => {
    const table = party();
    const { seq } = table.call('ada', { name: 'Tome', loss: '2' }, { visibility: 'keeper' });
    await table.amend({ type: 'secret.reveal', targets: ['ada'], seq });
    expect(story(table.log(viewer)).at(-1)).toEqual([expect.stringMatching(/.+Tome/), lostTwo]);
  });
});

it('a corrected roll and what follows from it stay under their horror, and name the entry that holds them', async () => {
  const table = party();
  table.call('ada', { name: 'Ghoul', loss: '1/2' });
  const { seq } = table.roll('ada', 85);
  const line = table.log().at(-1)?.lines[0];
  const roll = line?.kind === 'roll' ? line.roll : undefined;
  await table.amend({ type: 'history.undo', seq, roll, faces: [58] });
  const ghoul = byAction(table.log()).find(({ told }) => told.title === 'Ghoul')!;
  const standing = ghoul.told.lines.filter(({ undone }) => !undone);
  expect(standing).toMatchObject([
    { total: 58, amended: true },
    { text: expect.stringContaining('loses 1') },
  ]);
  expect(standing.map((each) => ghoul.heldBy.get(each))).toEqual([seq, seq]);
});
