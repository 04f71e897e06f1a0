import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { rename, rm, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { Refusal, type TableState } from '@brink/events';
import { pino } from 'pino';
import { findHostKey } from '../access/host-key.ts';
import { Keysmith } from '../access/keysmith.ts';
import { Config } from '../app/config.ts';
import { type StoreFlags, storeOptions } from '../cli/flags.ts';
import { type Bytes, refuseOversize, withinLimit } from '../http/uploads.ts';
import { embeddedStoreIn, openStore } from '../store/open-store.ts';
import type { Store, StoreOptions } from '../store/store.ts';
import { NewTables } from '../tables/new-tables.ts';
import { TableLog } from '../tables/table-log.ts';
import { EXPORT_LIMIT, writeExport } from './export-format.ts';
import { importedLog, type Progress } from './import-log.ts';

export interface CampaignFlags extends StoreFlags {
  json?: boolean;
}

const PROGRESS_EVERY_MS = 1000;

/** Says nothing of a job that is over within a second. */
function progressOf(verb: string): Progress {
  let saidAt = performance.now();
  return (done, of) => {
    if (performance.now() - saidAt < PROGRESS_EVERY_MS) return;
    saidAt = performance.now();
    console.error(`${verb} ${done} of ${of} entries (${Math.floor((100 * done) / of)}%)`);
  };
}

async function withStore<T>(options: StoreOptions, work: (store: Store) => Promise<T>): Promise<T> {
  const store = await openStore({ ...options, besideServer: true });
  try {
    return await work(store);
  } finally {
    await store.close();
  }
}

async function findTable(
  store: Store,
  wanted: string,
  warn: StoreOptions['warn'],
): Promise<{ log: TableLog; state: TableState }> {
  const ids = await store.tables();
  const tables = [];
  for (const id of ids.includes(wanted) ? [wanted] : ids) {
    const log = new TableLog(store, id, warn);
    try {
      tables.push({ log, state: (await log.foldAll()).state });
    } catch (error) {
      // One damaged table must not keep the others from being found by name.
      if (id === wanted || !(error instanceof Refusal) || error.code !== 'damaged') throw error;
    }
  }
  const found = tables.filter(
    ({ log, state }) => log.id === wanted || state.name.toLowerCase() === wanted.toLowerCase(),
  );
  if (found[0] && found.length === 1) return found[0];
  const choices = (found.length > 0 ? found : tables).map(
    ({ log, state }) => `\n  ${log.id}  ${JSON.stringify(state.name)}`,
  );
  const fault =
    found.length > 0
      ? `${found.length} tables are called "${wanted}"`
      : `There is no table "${wanted}" in ${store.description}`;
  throw new Refusal(
    'not_found',
    `${fault}.${choices.length > 0 ? ` Give one of these ids:${choices.join('')}` : ''}`,
  );
}

/** The file appears whole or not at all. */
async function writeWhole(file: string, text: AsyncIterable<string>): Promise<void> {
  const part = `${file}.${process.pid}.part`;
  try {
    await pipeline(text, createWriteStream(part, { mode: 0o600, flush: true }));
    await rename(part, file);
  } catch (error) {
    await rm(part, { force: true });
    throw error instanceof Refusal
      ? error
      : new Error(`Cannot write ${file} (${(error as NodeJS.ErrnoException).code}).`, { cause: error });
  }
}

export async function exportTable(
  wanted: string,
  file: string | undefined,
  flags: CampaignFlags,
): Promise<void> {
  const options = storeOptions(flags);
  if (file && existsSync(file))
    throw new Refusal('already_exists', `${file} exists already. Remove it, or name another file.`);
  if (!options.redisUrl && !embeddedStoreIn(options.dataFolder))
    throw new Refusal(
      'not_found',
      `There are no tables in ${options.dataFolder}. Say where they are with --data or --redis.`,
    );

  await withStore(options, async (store) => {
    const { log, state } = await findTable(store, wanted, options.warn);
    const progress = progressOf('Exported');
    async function* pages(): AsyncGenerator<string[]> {
      let done = 0;
      for await (const page of log.storedPages(0, state.seq)) {
        yield page;
        progress((done += page.length), state.seq);
      }
    }
    const text = writeExport(state, pages());
    if (!file) return pipeline(text, process.stdout);
    await writeWhole(file, text);
    const result = { ok: true, id: log.id, name: state.name, entries: state.seq, file };
    console.log(
      flags.json
        ? JSON.stringify(result)
        : `Exported ${state.seq} entries of ${JSON.stringify(state.name)} to ${file}.`,
    );
  });
}

async function bytesOf(file: string): Promise<() => Bytes> {
  if (file === '-') return () => process.stdin;
  const found = await stat(file).catch(() => null);
  if (!found || found.isDirectory()) throw new Refusal('not_found', `There is no file ${file}.`);
  refuseOversize(found.size, EXPORT_LIMIT);
  return () => createReadStream(file);
}

export async function importTable(file: string, flags: CampaignFlags): Promise<void> {
  const options = storeOptions(flags);
  const open = await bytesOf(file);
  const keys = await withStore(options, async (store) => {
    const { key: hostKey } = await findHostKey(options);
    const keysmith = new Keysmith(new Config({ hostKey, port: 0, rateLimit: 0, idle: 0 }));
    const entries = importedLog(withinLimit(open(), EXPORT_LIMIT), progressOf('Imported'));
    return new NewTables(store, pino({ enabled: false }), keysmith).bringIn(entries);
  });
  if (flags.json) return console.log(JSON.stringify({ ok: true, ...keys }));
  console.log(`Imported as table ${keys.id}, which is now in the lobby.`);
  console.log(`The Keeper’s link is Brink’s address followed by /keeper/${keys.id}#key=${keys.keeperKey}`);
}
