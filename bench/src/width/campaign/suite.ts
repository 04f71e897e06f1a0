import type { Brink } from '../../../../tests/support/brink.ts';
import { atMost, type Goal, type Report, reported } from '../../support/report.ts';
import { type Options, progress, type Suite } from '../../support/suite.ts';
import { Figures } from '../figures.ts';
import { type Campaign, campaignsOf } from '../long-play.ts';
import { type StoreKind, storesFor, withBrink } from '../servers.ts';
import { IDLE_SECONDS, openCold, playOn } from './at-the-table.ts';
import { CROWD, undoInACrowd } from './crowd.ts';
import { type Ledger, LongJobs } from './long-jobs.ts';
import { MEGABYTE, neighbourOn } from './onlookers.ts';
import { type Imported, ROWS } from './rows.ts';

const SIZES = { full: [1000, 10_000, 100_000], quick: [500, 1000] };
const SAMPLES_A_ROUND = 15;
/** "The same", allowing for noise. */
const SAME = 1.5;
/** A wait that a player would notice. */
const STALL_MS = 100;

function goalsOf(store: StoreKind, { times, waits, memory }: Ledger, campaigns: Campaign[]): Goal[] {
  const [shorter, longest] = campaigns.slice(-2) as [Campaign, Campaign];
  const last = (figures: Figures, row: string): number => figures.at(row, longest.entries);
  const forEachEntry = ({ entries }: Campaign): number => times.at(ROWS.oldUndo, entries) / entries;
  const moreFile = (longest.bytes - shorter.bytes) / MEGABYTE;
  return [
    ...[ROWS.join, ROWS.command, ROWS.recentUndo].map((row) =>
      atMost(`${store}: ${row}, longest log ÷ shortest`, times.growth(row), SAME),
    ),
    ...[ROWS.cold, ROWS.seek].map((row) =>
      atMost(`${store}: ${row} ÷ ${ROWS.raw}`, last(times, row) / last(times, ROWS.raw), 0.1),
    ),
    atMost(
      `${store}: ${ROWS.oldUndo}, time for each entry reopened, longest log ÷ next longest`,
      forEachEntry(longest) / forEachEntry(shorter),
      SAME,
    ),
    atMost(`${store}: another table's longest wait during that, ms`, last(waits, ROWS.oldUndo), STALL_MS),
    ...[ROWS.export, ROWS.import].map((row) =>
      atMost(
        `${store}: ${row} streams, MB more memory for each MB more of file`,
        (last(memory, row) - memory.at(row, shorter.entries)) / moreFile,
        0.5,
      ),
    ),
  ];
}

async function importAll(brink: Brink, campaigns: Campaign[], ledger: Ledger): Promise<Imported[]> {
  const neighbour = await neighbourOn(brink);
  const jobs = new LongJobs(brink, neighbour.watch, ledger);
  const tables: Imported[] = [];
  for (const campaign of campaigns) {
    progress(`importing ${campaign.entries} entries`);
    tables.push(await jobs.import(campaign));
  }
  neighbour.leave();
  return tables;
}

async function measure(brink: Brink, campaigns: Campaign[], ledger: Ledger, options: Options): Promise<void> {
  const tables = await importAll(brink, campaigns, ledger);
  // A new process, or the memory that the imports left behind would count against the exports.
  await brink.kill('SIGTERM');
  await brink.restart();
  const neighbour = await neighbourOn(brink);
  const jobs = new LongJobs(brink, neighbour.watch, ledger);
  for (const table of tables) {
    await jobs.export(table);
    for (let round = 0; round < options.rounds; round++) await jobs.readRaw(table);
  }
  await playOn(brink, tables, SAMPLES_A_ROUND * options.rounds, ledger.times);
  for (const table of tables) {
    progress(`chronicling, charting, searching and undoing ${table.entries} entries`);
    // An open socket keeps the table in memory, as during a game.
    const screen = await brink.connect(table.keys.id, table.keys.screenKey);
    for (const format of ['md', 'html', 'csv']) await jobs.chronicle(table, format);
    await jobs.timeline(table);
    await jobs.search(table);
    await jobs.undoOld(table);
    screen.close();
  }
  neighbour.leave();
  for (let round = 0; round < options.rounds; round++) await openCold(brink, tables, ledger.times);
}

async function crowdGoals(store: StoreKind, brink: Brink, { quick }: Options): Promise<Goal[]> {
  const days = quick ? 3 : 50;
  const { ms, longestWait } = await undoInACrowd(brink, (await neighbourOn(brink)).watch, days);
  return [
    reported(`${store}: undo from before ${days} horrors that ${CROWD} characters all faced, ms`, ms),
    atMost(`${store}: another table's longest wait during that, ms`, longestWait, STALL_MS),
  ];
}

/** One long game at three lengths, on each store. */
export const campaign: Suite = async (options) => {
  const sizes = options.quick ? SIZES.quick : SIZES.full;
  const campaigns = await campaignsOf(sizes);
  const report: Report = { tables: [], goals: [] };
  for (const store of storesFor(options)) {
    progress(`campaign, on ${store}`);
    const ledger: Ledger = {
      times: new Figures(`On ${store}: ms, by entries in the log`, sizes),
      waits: new Figures(`On ${store}: another table's longest wait for an ack meanwhile, ms`, sizes),
      memory: new Figures(`On ${store}: the server's peak memory, MB`, sizes),
    };
    for (const { entries, bytes } of campaigns)
      ledger.memory.add('the file itself', entries, bytes / MEGABYTE);
    const crowd = await withBrink(store, ['--idle', `${IDLE_SECONDS}`], async (brink) => {
      await measure(brink, campaigns, ledger, options);
      return crowdGoals(store, brink, options);
    });
    report.tables.push(...[ledger.times, ledger.waits, ledger.memory].map((figures) => figures.toTable()));
    report.goals.push(...goalsOf(store, ledger, campaigns), ...crowd);
  }
  return report;
};
