import { setImmediate } from 'node:timers/promises';
import { Refusal } from '@brink/rules/words';
import type { Advance } from '../cli/progress.ts';
import type { Bytes } from '../files/size-limit.ts';
import type { Written } from '../tables/stored-entry.ts';
import { Inspection } from './inspection.ts';
import { m } from './messages.ts';
import { readExport, refuseLine } from './read-export.ts';

const PAGE = { entries: 100, characters: 500_000 };
/** Another table's command needs several turns of the event loop, so checking gives way more often than once a page. */
const TURN_MS = 4;

function atLine<T>(line: number, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const cause = error instanceof Refusal ? error.reason : m('server.nonsense.unreadable');
    refuseLine(line, m('server.import.nonsense', { cause }));
  }
}

/** An export's entries, checked, in pages for `NewTables.bringIn`. A fault anywhere in the file is thrown before the end. */
export async function* importedLog(bytes: Bytes, advance?: Advance): AsyncGenerator<Written[]> {
  const inspection = new Inspection();
  let page: Written[] = [];
  let characters = 0;
  let turnBegan = performance.now();
  for await (const { line, value, json, of } of readExport(bytes)) {
    if (performance.now() - turnBegan > TURN_MS) {
      await setImmediate();
      turnBegan = performance.now();
    }
    const entry = atLine(line, () => inspection.admit(value));
    page.push({ entry, json });
    characters += json.length;
    if (entry.seq === of) atLine(line, () => inspection.finish());
    else if (page.length < PAGE.entries && characters < PAGE.characters) continue;
    yield page;
    advance?.(page.length, of);
    page = [];
    characters = 0;
  }
}
