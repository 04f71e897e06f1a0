import type { Entry } from '@brink/events';
import { evolve, SYSTEMS, viewFor } from '@brink/rules';
import { Refusal } from '@brink/rules/words';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { importedLog } from './import-log.ts';
import { exportOf, playCampaign } from './testing/played-campaign.ts';

const table = await playCampaign('coc7', 10);
table.run({ type: 'notes.set', text: 'one\u2028line, with ☾ and 🐙' });
const text = await exportOf(table);
const lines = text.trimEnd().split('\n');

async function imported(file: string | Buffer, chunkSize = 65_536) {
  const bytes = Buffer.from(file);
  const chunks = Array.from({ length: Math.ceil(bytes.length / chunkSize) }, (_, at) =>
    bytes.subarray(at * chunkSize, (at + 1) * chunkSize),
  );
  const entries: Entry[] = [];
  for await (const page of importedLog(chunks)) entries.push(...page.map(({ entry }) => entry));
  return entries;
}

describe('an export reads back as the same log', () => {
  it.each(SYSTEMS)('after random play in $id', async ({ id }) => {
    const played = await playCampaign(id, 150, 7);
    expect(await imported(await exportOf(played))).toEqual(played.entries);
  });

  it.each([
    ['CRLF, a BOM and blank lines', `\ufeff\r\n${text.replaceAll('\n', '\r\n \r\n')}`],
    ['no last line break', text.trimEnd()],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['other spacing and escapes', text.replaceAll('"seq":', '"seq" : ').replaceAll('ë', '\\u00eb')],
  ])('with %s, in chunks that split its characters', async (_, file) => {
    expect(await imported(file, 61)).toEqual(table.entries);
  });
});

describe('a bad file gets its line and the cause', () => {
  it.each([
    ['', 'Line 1: the file is empty'],
    ['Name,POW\n', 'Line 1: this is not a Brink export'],
    [lines.slice(1).join('\n'), 'Line 1: this is not a Brink export'],
    [text.replace('"format":2', '"format":3'), 'Line 1: it is in format 3, from a newer Brink'],
    [text.replace('"entries":', '"entries":1'), 'Line 1: it does not match its checksum'],
    [
      lines.slice(0, 5).join('\n'),
      `Line 5: the file is cut off here, after 4 of its ${table.entries.length} entries`,
    ],
    [text.slice(0, -20), `Line ${lines.length}: the file is cut off in the middle`],
    [
      `\n${lines.with(6, lines[6]!.replace('"time":1', '"time":2')).join('\n')}`,
      'Line 8: it does not match its checksum',
    ],
    [lines.with(3, '{"seq":').join('\n'), 'Line 4: it is not whole JSON'],
    [lines.toSpliced(3, 1).join('\n'), 'Line 4: entry 4 stands where entry 3 should'],
    [text + text, `Line ${lines.length + 1}: there is more after`],
  ])('%#: $1', async (file, message) => {
    await expect(imported(file)).rejects.toThrow(message);
  });

  it('wherever it is cut, or a character is changed', async () => {
    const place = fc.nat(text.length - 2);
    const harm = fc.oneof(
      place.map((at) => ({ at, file: text.slice(0, at) })),
      place.map((at) => ({
        at,
        file: `${text.slice(0, at)}${text[at] === 'q' ? 'z' : 'q'}${text.slice(at + 1)}`,
      })),
    );
    await fc.assert(
      fc.asyncProperty(harm, async ({ at, file }) => {
        const line = text.slice(0, at).split('\n').length;
        const named = file.endsWith('\n') && file.length === at ? line - 1 : line;
        await expect(imported(file)).rejects.toThrow(`Line ${named}: `);
      }),
      { seed: 1928, numRuns: 150 },
    );
  });
});

describe('right checksums do not let nonsense in', () => {
  const withEvent = (event: object) =>
    exportOf({
      state: table.state,
      stored: table.stored.with(-1, JSON.stringify({ ...JSON.parse(table.stored.at(-1)!), events: [event] })),
    });
  const change = (changes: object) => ({ character: 'late', changes });
  const chain = {
    action: 2,
    title: { text: 'x' },
    visibility: 'table',
    at: 0,
    asked: {},
    tasks: [{ step: 'unknown' }],
  };
  const amendment = {
    seq: table.state.seq,
    kind: 'undo',
    strike: { kind: 'entry', seq: 1 },
    from: 1,
    dropped: [],
    audiences: ['table'],
  };

  it.each([
    [{ type: 'surprise' }, 'type: must be one of'],
    [{ type: 'table.changed', patch: { characters: 5 } }, 'something that a table does not have'],
    [{ type: 'character.removed', character: 'nobody' }, 'the rules cannot read'],
    [{ type: 'seat.taken', seat: { id: 'seat-1', name: 'Twin' } }, 'an id twice'],
    [{ type: 'history.amended', amendment }, 'not in its past'],
    [change({ sheet: { pow: 1e9, int: 50 } }), 'sheet.pow'],
    [change({ mind: { san: 'plenty' } }), 'mind.san is the wrong kind'],
    [change({ mind: { deep: JSON.parse('['.repeat(500) + ']'.repeat(500)) } }), 'nested more than'],
    [change({ queue: [chain], prompt: { id: 'p' } }), 'makes no sense'],
    [change({ course: { add: ['low'] } }), 'course'],
    [{ character: 'late', name: 'Zoë', facts: [{ type: 'san.lost' }] }, 'the rules cannot read'],
  ])('%#: $1', async (event, cause) => {
    await expect(imported(await withEvent(event))).rejects.toThrow(
      new RegExp(`^Line ${lines.length}: .*${cause}`),
    );
  });

  it.each(SYSTEMS)(
    'whatever is put anywhere in a log of $id, it is refused or its table opens at every entry',
    async ({ id }) => {
      const { state, stored } = await playCampaign(id, 6);
      const entries = stored.map((json) => JSON.parse(json));
      const places = (value: unknown, path: string[]): string[][] =>
        value && typeof value === 'object'
          ? Object.entries(value).flatMap(([key, inner]) => [
              [...path, key],
              ...places(inner, [...path, key]),
            ])
          : [];
      const odd = fc.constantFrom<unknown>(undefined, null, -1, 1e15, 0.5, '', 'x', true, [], [null], {});
      const outcomes = new Set<string>();
      await fc.assert(
        fc.asyncProperty(
          fc.constantFrom(...places(entries, []).filter(({ length }) => length > 1)),
          odd,
          async (path, value) => {
            const crafted = structuredClone(entries);
            path.slice(0, -1).reduce((here, key) => here[key], crafted as never)[path.at(-1)!] =
              value as never;
            const log = await imported(
              await exportOf({ state, stored: crafted.map((entry) => JSON.stringify(entry)) }),
            ).catch((error) => {
              expect(error).toBeInstanceOf(Refusal);
              return [];
            });
            outcomes.add(log.length > 0 ? 'opened' : 'refused');
            let then = null;
            for (const entry of log)
              expect(viewFor((then = evolve(then, entry)), { role: 'screen' }).seq).toBe(entry.seq);
          },
        ),
        { seed: 1928, numRuns: 60 },
      );
      expect(outcomes).toEqual(new Set(['opened', 'refused']));
    },
  );
});
