import { createWriteStream, mkdtempSync, rmSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Entry, Values } from '@brink/events';
import { Refusal } from '@brink/rules/words';
import { pick, playAtRandom, seatParty, TestTable } from '@brink/rules/testing';
import { writeExport } from '../../../apps/server/src/campaigns/export-format.ts';
import { progress } from '../support/suite.ts';

const SYSTEM = 'coc7';
const SEED = 1890;
const ENTRIES_BETWEEN_RESCUES = 25;
const RESCUES_BETWEEN_UNDOS = 4;
const PAGE = 500;

/** Said once, early on, so that finding it means reading the whole log. */
export const RARE_WORD = 'xanthous';

/** An export of the first `entries` entries of the long game. */
export interface Campaign {
  entries: number;
  file: string;
  bytes: number;
  /** The first horror that cost someone SAN. */
  firstHorror: number;
  /** The first passing of time in the last tenth of the log. */
  latePassing: number;
}

/** Left alone, random play soon leaves every mind lost, and lost minds are cheap. */
function rescue(table: TestTable, fresh: Map<string, Values>): void {
  for (const { id, card } of table.view().characters) {
    const { san, mythos } = fresh.get(id)!;
    if (card.fray >= 3) table.set(id, { san, mythos, insanity: null });
  }
}

async function undoSomethingRecent(table: TestTable): Promise<void> {
  try {
    await table.amend({ type: 'history.undo', seq: pick(table, table.entries.slice(-5)).seq });
    if (table.random(4) === 1) await table.amend({ type: 'history.redo' });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

async function playUpTo(length: number): Promise<TestTable> {
  const table = new TestTable(SYSTEM, { seed: SEED });
  seatParty(table);
  table.run({ type: 'whisper.send', seat: 'seat-1', text: `The fog turns ${RARE_WORD}.` });
  const fresh = new Map(table.view().characters.map(({ id, mind }) => [id, mind]));
  for (let round = 1; table.entries.length < length; round++) {
    playAtRandom(table, ENTRIES_BETWEEN_RESCUES, { secrets: true });
    if (round % RESCUES_BETWEEN_UNDOS === 0) await undoSomethingRecent(table);
    rescue(table, fresh);
  }
  return table;
}

function* pagesOf(stored: string[]): Generator<string[]> {
  for (let start = 0; start < stored.length; start += PAGE) yield stored.slice(start, start + PAGE);
}

const costsSan = ({ command, told }: Entry): boolean =>
  command.type === 'horror.call' &&
  told.some((line) => line.type === 'noted' && line.fact.type === 'san.lost');

async function playAndExport(sizes: number[]): Promise<Campaign[]> {
  progress(`playing a campaign of ${Math.max(...sizes)} entries`);
  const folder = mkdtempSync(join(tmpdir(), 'brink-bench-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  const table = await playUpTo(Math.max(...sizes));
  const undone = new Set(table.state.amendments.map(({ strike }) => strike.seq));
  const campaigns: Campaign[] = [];
  for (const size of sizes) {
    const standing = table.entries.slice(0, size).filter(({ seq }) => !undone.has(seq));
    const file = join(folder, `${size}.jsonl`);
    const pages = pagesOf(table.stored.slice(0, size));
    await pipeline(writeExport(await table.stateAt(size), pages), createWriteStream(file));
    campaigns.push({
      entries: size,
      file,
      bytes: (await stat(file)).size,
      firstHorror: standing.find(costsSan)!.seq,
      latePassing: standing.find(({ seq, command }) => seq > size * 0.9 && command.type === 'clock.advance')!
        .seq,
    });
  }
  return campaigns;
}

const played = new Map<number, Campaign>();

/** One seeded game, with secrets and undos, as it stood at each size. The suites of one run share the files. */
export async function campaignsOf(sizes: number[]): Promise<Campaign[]> {
  const missing = sizes.filter((size) => !played.has(size));
  if (missing.length) for (const each of await playAndExport(missing)) played.set(each.entries, each);
  return sizes.map((size) => played.get(size)!);
}
