import { createReadStream, existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import type { TableState } from '@brink/events';
import { Refusal, userText } from '@brink/rules/words';
import { pino } from 'pino';
import { findHostKey } from '../access/host-key.ts';
import { Keysmith } from '../access/keysmith.ts';
import { Config } from '../app/config.ts';
import { type StoreFlags, storeOptions } from '../cli/flags.ts';
import { type Advance, showing } from '../cli/progress.ts';
import { requireTables, withStore } from '../cli/with-store.ts';
import { writeWhole } from '../files/write-whole.ts';
import { type Bytes, refuseOversize, withinLimit } from '../files/size-limit.ts';
import type { Store, StoreOptions } from '../store/store.ts';
import { NewTables } from '../tables/new-tables.ts';
import { TableLog } from '../tables/table-log.ts';
import { EXPORT_LIMIT, writeExport } from './export-format.ts';
import { importedLog } from './import-log.ts';

export interface CampaignFlags extends StoreFlags {
  json?: boolean;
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
    userText(`${fault}.${choices.length > 0 ? ` Give one of these ids:${choices.join('')}` : ''}`),
  );
}

export async function exportTable(
  wanted: string,
  file: string | undefined,
  flags: CampaignFlags,
): Promise<void> {
  const options = storeOptions(flags);
  if (file && existsSync(file))
    throw new Refusal('already_exists', userText(`${file} exists already. Remove it, or name another file.`));
  requireTables(options);

  await withStore(options, async (store) => {
    const { log, state } = await findTable(store, wanted, options.warn);
    async function* pages(advance: Advance): AsyncGenerator<string[]> {
      for await (const page of log.storedPages(0, state.seq)) {
        yield page;
        advance(page.length);
      }
    }
    // Progress that is redrawn in place would garble an export that is going to the same terminal.
    if (!file && process.stdout.isTTY)
      return pipeline(writeExport(state, log.storedPages(0, state.seq)), process.stdout);
    await showing('Exporting', state.seq, (advance) => {
      const text = writeExport(state, pages(advance));
      return file ? writeWhole(file, (out) => pipeline(text, out)) : pipeline(text, process.stdout);
    });
    if (!file) return;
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
  if (!found || found.isDirectory()) throw new Refusal('not_found', userText(`There is no file ${file}.`));
  refuseOversize(found.size, EXPORT_LIMIT);
  return () => createReadStream(file);
}

export async function importTable(file: string, flags: CampaignFlags): Promise<void> {
  const options = storeOptions(flags);
  const open = await bytesOf(file);
  const keys = await withStore(options, async (store) => {
    const { key: hostKey } = await findHostKey(options);
    const keysmith = new Keysmith(new Config({ hostKey, port: 0, rateLimit: 0, idle: 0 }));
    const tables = new NewTables(store, pino({ enabled: false }), keysmith);
    return showing('Importing', undefined, (advance) =>
      tables.bringIn(importedLog(withinLimit(open(), EXPORT_LIMIT), advance)),
    );
  });
  if (flags.json) return console.log(JSON.stringify({ ok: true, ...keys }));
  console.log(`Imported as table ${keys.id}, which is now in the lobby.`);
  console.log(`The Keeper’s link is Brink’s address followed by /keeper/${keys.id}#key=${keys.keeperKey}`);
}
