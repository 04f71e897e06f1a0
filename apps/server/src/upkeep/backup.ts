import { stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { isDeepStrictEqual } from 'node:util';
import { createGzip } from 'node:zlib';
import { Refusal, userText } from '@brink/rules/words';
import type { Advance } from '../cli/progress.ts';
import { writeWhole } from '../files/write-whole.ts';
import type { KeyRing, Store } from '../store/store.ts';
import { fromStored } from '../tables/stored-entry.ts';
import { TableLog } from '../tables/table-log.ts';
import { BACKUP_VERSION, hostKeyCheck, markLine } from './backup-format.ts';
import { faultOf, type TableReport } from './table-report.ts';

export interface BackupOptions {
  file: string;
  /** Replaces a file that is there, once the new one is whole. */
  force?: boolean;
  hostKey?: string;
  withHostKey?: boolean;
}

/** Each table is saved as it stood at one moment. Of a damaged one, the entries before the damage are saved. */
export async function backUp(store: Store, options: BackupOptions, advance: Advance): Promise<TableReport[]> {
  const { file, hostKey, withHostKey } = options;
  await requireFreeName(options);
  const reports: TableReport[] = [];

  async function* text(): AsyncGenerator<string> {
    const keys = hostKey && { hostKeyCheck: hostKeyCheck(hostKey), ...(withHostKey && { hostKey }) };
    yield markLine({ backup: 'brink', version: BACKUP_VERSION, time: Date.now(), ...keys });
    for (const id of await store.tables()) {
      const report: TableReport = { id, name: null, entries: 0, fault: null };
      yield* tableText(store, report, advance);
      if (report.entries > 0 || report.fault) reports.push(report);
    }
    yield markLine({ backup: 'end' });
  }

  await writeWhole(file, (out) => pipeline(text, createGzip(), out));
  return reports;
}

async function requireFreeName({ file, force }: BackupOptions): Promise<void> {
  const existing = await stat(file).catch(() => null);
  if (!existing) return;
  if (!existing.isFile())
    throw new Refusal('invalid', userText(`${file} is not a file. Name the file to write.`));
  if (existing.size > 0 && !force) {
    throw new Refusal(
      'already_exists',
      userText(`${file} already exists. Choose another name, or replace it with --force.`),
    );
  }
}

async function* tableText(store: Store, report: TableReport, advance: Advance): AsyncGenerator<string> {
  const { id } = report;
  const { head, keys } = await momentOf(store, report);
  yield markLine({ backup: 'table', id, keys });
  let lines = '';
  try {
    for await (const page of new TableLog(store, id, () => {}).storedPages(0, head)) {
      for (const json of page) {
        const { command } = fromStored(json, report.entries + 1);
        if (command.type === 'table.create') report.name = command.name;
        // In valid JSON a line break is only white space.
        lines += `${json.replaceAll('\n', ' ')}\n`;
        report.entries++;
      }
      yield lines;
      lines = '';
      advance(page.length);
    }
  } catch (error) {
    report.fault = faultOf(error);
    if (report.fault === null) report.entries = 0;
  }
  yield lines + markLine({ backup: 'table-end', entries: report.entries, fault: report.fault });
}

/** Keys change only with an entry, so keys that are the same before and after belong to the head read between. */
async function momentOf(store: Store, report: TableReport): Promise<{ head: number; keys: KeyRing }> {
  const orElse =
    <Value>(nothing: Value) =>
    (error: unknown): Value => {
      report.fault = faultOf(error);
      return nothing;
    };
  const readKeys = (): Promise<KeyRing> => store.keys(report.id).catch(orElse({}));
  for (;;) {
    const keys = await readKeys();
    const head = await store.head(report.id).catch(orElse(0));
    if (isDeepStrictEqual(keys, await readKeys())) return { head, keys };
  }
}
