import { Refusal, userText } from '@brink/rules/words';
import { hostKeyAtHand, keepHostKey } from '../access/host-key.ts';
import { storeOptions } from '../cli/flags.ts';
import { counted, showing } from '../cli/progress.ts';
import { requireTables, withStore } from '../cli/with-store.ts';
import type { Store, StoreOptions } from '../store/store.ts';
import { hostKeyCheck, type MarkOf } from './backup-format.ts';
import { backUp } from './backup.ts';
import { restore, type Restored } from './restore.ts';
import { survey } from './survey.ts';
import type { TableReport } from './table-report.ts';
import type { UpkeepFlags } from './upkeep-commands.ts';
import { verify } from './verify.ts';

export async function runVerify(flags: UpkeepFlags): Promise<void> {
  await withStore(forReading(flags), async (store) => {
    const tables = await showing('Checking', await entriesIn(store), (advance) => verify(store, advance));
    const damaged = tables.filter(({ fault }) => fault).length;
    const verdict = damaged ? `${damaged} damaged` : 'no damage';
    print(flags, store, tables, [`Checked ${sizeOf(tables)} in ${store.description}: ${verdict}.`]);
  });
}

export async function runBackup(file: string, flags: UpkeepFlags): Promise<void> {
  const options = forReading(flags);
  const { force, withHostKey } = flags;
  const hostKey = await hostKeyAtHand(options.dataFolder);
  if (withHostKey && !hostKey) {
    throw new Refusal(
      'invalid',
      userText(`--with-host-key: ${options.dataFolder} has none, and BRINK_HOST_KEY is not set.`),
    );
  }
  await withStore(options, async (store) => {
    const tables = await showing('Saving', await entriesIn(store), (advance) =>
      backUp(store, { file, force, hostKey, withHostKey }, advance),
    );
    const notes = [`Saved ${sizeOf(tables)} from ${store.description} to ${file}.`];
    if (tables.some(({ fault }) => fault))
      notes.push('Of a damaged table, only what came before the damage is saved.');
    print(flags, store, tables, notes);
  });
}

export async function runRestore(file: string, flags: UpkeepFlags): Promise<void> {
  const { header, entries } = await showing('Reading', undefined, (advance) => survey(file, advance));
  const options = storeOptions(flags);
  await withStore(options, async (store) => {
    const tables = await showing('Restoring', entries, (advance) => restore(store, file, advance));
    const having = (wanted: Restored['outcome']): Restored[] =>
      tables.filter(({ outcome }) => outcome === wanted);
    const notes = [`Restored ${sizeOf(having('restored'))} to ${store.description}.`];
    const present = having('present').length;
    if (present > 0) notes.push(`Already there, and left alone: ${counted(present, 'table', 'tables')}.`);
    print(flags, store, tables, [...notes, ...(await settleHostKey(header, options.dataFolder))]);
  });
}

/** Links work under any host key, but only the one that they were made under can show them again. */
async function settleHostKey(header: MarkOf<'brink'>, dataFolder: string): Promise<string[]> {
  const atHand = await hostKeyAtHand(dataFolder);
  if (!atHand && header.hostKey) {
    await keepHostKey(dataFolder, header.hostKey);
    return ['The host key was restored too.'];
  }
  if (atHand && hostKeyCheck(atHand) === header.hostKeyCheck) return [];
  return [
    'Every Keeper’s, player’s and screen’s link works as before. For Brink to show those links again, start it with the old host key (the file host-key in the old data folder, or BRINK_HOST_KEY); otherwise reissue them.',
  ];
}

/** Reading risks nothing, and is how tables get out of an unsafe Redis. */
function forReading(flags: UpkeepFlags): StoreOptions {
  const options = storeOptions(flags);
  requireTables(options);
  return { ...options, allowUnsafeRedis: true };
}

async function entriesIn(store: Store): Promise<number> {
  const heads = await Promise.all((await store.tables()).map((id) => store.head(id).catch(() => 0)));
  return heads.reduce((sum, head) => sum + head, 0);
}

function sizeOf(tables: TableReport[]): string {
  const entries = tables.reduce((sum, table) => sum + table.entries, 0);
  return `${counted(tables.length, 'table', 'tables')} (${counted(entries, 'entry', 'entries')})`;
}

function print({ json }: UpkeepFlags, store: Store, tables: TableReport[], notes: string[]): void {
  const faulty = tables.filter(({ fault }) => fault);
  if (faulty.length > 0) process.exitCode = 1;
  if (json)
    return console.log(JSON.stringify({ ok: faulty.length === 0, store: store.description, tables, notes }));
  // A name is a user's text, and must not steer the terminal.
  const faults = faulty.map(({ id, name, fault }) => `Table ${id}${name ? ` (${name})` : ''}: ${fault}`);
  for (const line of [...faults, ...notes]) console.log(line.replaceAll(/\p{Cc}/gu, ' '));
}
