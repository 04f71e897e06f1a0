import assert from 'node:assert/strict';
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import type { TableKeys, TableSummary } from '@brink/events';
import { oddsOf } from '@brink/rules';
import { type Brink, HOST_KEY, runBrink } from '../../../../tests/support/brink.ts';
import type { ResultTable } from '../../support/report.ts';
import { median } from '../../support/statistics.ts';
import { withFolder } from '../../support/temp-folder.ts';
import { Figures, timed } from '../figures.ts';
import type { Campaign } from '../long-play.ts';
import { type StoreKind, withBrink } from '../servers.ts';
import { digestOf } from '../transfers.ts';
import { QUESTIONS } from './odds.ts';

async function printed<Result>(...args: string[]): Promise<Result> {
  const { code, stdout, stderr } = await runBrink([...args, '--json'], { BRINK_HOST_KEY: HOST_KEY });
  assert.equal(code, 0, stderr);
  return JSON.parse(stdout) as Result;
}

/** `brink odds` needs no store, and takes one target. */
export async function timeOddsCommand(rounds: number): Promise<ResultTable> {
  const rows: ResultTable['rows'] = [];
  for (const { system, label, horror, sheet } of QUESTIONS) {
    const query = { system, horror, sheet: sheet(0) };
    const flags = ['--sheet', JSON.stringify(query.sheet), '--horror', JSON.stringify(horror)];
    const samples: number[] = [];
    for (let round = 0; round < rounds; round++) {
      const [ms, odds] = await timed(() => printed('odds', '--system', system, ...flags));
      assert.deepEqual(odds, oddsOf(query));
      samples.push(ms);
    }
    rows.push([label, median(samples)]);
  }
  return { title: '`brink odds`, from launch to exit', columns: ['', 'ms'], rows };
}

async function moveByCommand(brink: Brink, { entries, file }: Campaign, figures: Figures): Promise<void> {
  const data = ['--data', brink.data];
  const { id } = await figures.time('brink import', entries, () =>
    printed<TableKeys>('import', file, ...data),
  );
  await withFolder(async (folder) => {
    const copy = join(folder, 'copy.jsonl');
    await figures.time('brink export', entries, () => printed('export', id, copy, ...data));
    assert.deepEqual(await digestOf(createReadStream(copy)), await digestOf(createReadStream(file)));
  });
}

async function startUp(brink: Brink, { entries }: Campaign, figures: Figures): Promise<void> {
  await brink.kill('SIGTERM');
  await figures.time('start-up, until it takes commands', entries, async () => {
    await brink.restart();
    await brink.as().get('/healthz');
  });
  const { tables } = await figures.time('then listing the tables', entries, () =>
    brink.host.get<{ tables: TableSummary[] }>('/api/tables'),
  );
  assert.deepEqual(
    tables.map(({ seq }) => seq),
    [entries],
  );
}

/** Each size has a data folder of its own, which holds just that campaign. */
export async function timeCommandLine(
  store: StoreKind,
  campaigns: Campaign[],
  rounds: number,
): Promise<Figures> {
  const sizes = campaigns.map(({ entries }) => entries);
  const figures = new Figures(`The command line, on ${store}: ms, by entries in the data folder`, sizes);
  for (const campaign of campaigns)
    await withBrink(store, [], async (brink) => {
      await moveByCommand(brink, campaign, figures);
      for (let round = 0; round < rounds; round++) await startUp(brink, campaign, figures);
    });
  return figures;
}
