import { Entry, type TableState } from '@brink/events';
import { parseOrRefuse } from '@brink/rules';
import { Refusal, userText } from '@brink/rules/words';
import type { Advance } from '../cli/progress.ts';
import { m } from '../messages.ts';
import type { Store } from '../store/store.ts';
import { evolveOrRefuse } from '../tables/fold.ts';
import { commandKey, DamagedLog, fromStored } from '../tables/stored-entry.ts';
import { noSuchTable, TableLog } from '../tables/table-log.ts';
import { faultOf, type TableReport } from './table-report.ts';

/** Checks every log from its first entry, trusting no snapshot. It writes nothing. */
export async function verify(store: Store, advance: Advance): Promise<TableReport[]> {
  const reports: TableReport[] = [];
  for (const id of await store.tables()) {
    const report: TableReport = { id, name: null, entries: 0, fault: null };
    try {
      await verifyTable(store, report, advance);
    } catch (error) {
      report.fault = faultOf(error);
      if (report.fault === null) continue;
    }
    reports.push(report);
  }
  return reports;
}

async function verifyTable(store: Store, report: TableReport, advance: Advance): Promise<void> {
  const { id } = report;
  let state: TableState | null = null;
  for await (const page of new TableLog(store, id, () => {}).storedPages(0, await store.head(id))) {
    const sound: Entry[] = [];
    for (const json of page) {
      const entry = wellFormed(json, report.entries + 1);
      state = evolveOrRefuse(state, entry);
      report.name = state.name;
      report.entries = entry.seq;
      sound.push(entry);
    }
    await verifyIndex(store, report, sound);
    advance(page.length);
  }
  if (!state)
    throw (await store.tables()).includes(id)
      ? new DamagedLog(m('server.damage.missing', { seq: 1 }))
      : noSuchTable();
  if (!(await store.keys(id)).keeper) {
    throw new Refusal('damaged', userText('It has no Keeper’s key. Reissue one from the lobby.'));
  }
}

function wellFormed(json: string, seq: number): Entry {
  const entry = fromStored(json, seq);
  try {
    parseOrRefuse(Entry, entry);
  } catch (error) {
    throw new DamagedLog(userText(`entry ${seq} is malformed (${(error as Error).message})`));
  }
  return entry;
}

/** The index is what makes a command that is sent again write nothing. */
async function verifyIndex(store: Store, report: TableReport, entries: Entry[]): Promise<void> {
  const indexed = await Promise.all(
    entries.map(({ author, command }) => store.findCommand(report.id, commandKey(author, command.id))),
  );
  for (const [index, { seq }] of entries.entries()) {
    const first = indexed[index];
    if (first === seq) continue;
    report.entries = seq - 1;
    const fault = first ? `has the command id of entry ${first}` : 'is not in the index of commands';
    throw new DamagedLog(userText(`entry ${seq} ${fault}`));
  }
}
