import type { TableState } from '@brink/events';
import { findSystem, starterHorrors } from '@brink/rules';
import { playAtRandom, TestTable } from '@brink/rules/testing';
import { writeExport } from '../export-format.ts';

/** Seeded play with some of everything that a log can hold. It ends with a hidden loss unrevealed and a roll owed. */
export async function playCampaign(system: string, commands = 40, seed = 1928) {
  const table = new TestTable(system, { seed });
  const { demoParty } = findSystem(system);
  const horrors = starterHorrors(findSystem(system));
  const horror = horrors[Math.floor(horrors.length / 2)]!;
  playAtRandom(table, commands, { secrets: true });
  table.run({ type: 'whisper.send', seat: 'seat-1', text: 'The portrait has turned its head.' });
  table.run({ type: 'horror.prepare', horror: { ...horror, name: 'The thing below' } });
  table.add('late', demoParty[0]!.sheet, { name: 'Zoë Åkesson', seat: 'seat-2' });
  table.add('later', demoParty[1]!.sheet, { name: 'Tomás Reyes', seat: 'seat-3' });
  const mistake = table.call(['late', 'later'], horror, { auto: true }).seq;
  table.call('late', horror, { auto: true, visibility: 'keeper' });
  await table.amend({ type: 'history.undo', seq: mistake });
  await table.amend({ type: 'history.redo' });
  await table.amend({ type: 'history.undo', seq: mistake, character: 'later' });
  table.call('later', horror, { visibility: 'private' });
  return table;
}

export async function exportOf({ state, stored }: { state: TableState; stored: string[] }) {
  let text = '';
  for await (const piece of writeExport(state, [stored])) text += piece;
  return text;
}
