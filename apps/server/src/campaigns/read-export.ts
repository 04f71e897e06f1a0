import { pipeline } from 'node:stream';
import { FORMAT_VERSION, type Message, type RefusalCode, type Values } from '@brink/events';
import { parseOrRefuse } from '@brink/rules';
import { Refusal } from '@brink/rules/words';
import { DecodeStream } from 'encoding-sniffer';
import { LineCutter } from '../files/line-cutter.ts';
import { type Bytes, MEGABYTE } from '../files/size-limit.ts';
import { Header, RunningCheck } from './export-format.ts';
import { m } from './messages.ts';

const LONGEST_LINE = 64 * MEGABYTE;

/** An entry whose checksum is right. Whether it makes sense is not yet known. */
export interface ExportedEntry {
  line: number;
  value: Values;
  /** As Brink writes it, whatever the file's spacing. */
  json: string;
  /** How many the file holds in all. */
  of: number;
}

const NOT_AN_EXPORT = m('server.import.not-an-export', { opening: '{"brink":"campaign"' });

export function refuseLine(line: number, cause: Message, code: RefusalCode = 'invalid'): never {
  throw new Refusal(code, m('server.import.line', { line, cause }));
}

function refuseOverlong(line: number, text: string): void {
  if (text.length > LONGEST_LINE)
    refuseLine(line, m('server.import.overlong', { most: LONGEST_LINE }), 'over_limit');
}

async function* filledLines(bytes: Bytes): AsyncGenerator<{ line: number; text: string; ended: boolean }> {
  // A byte order mark overrules the label, so the UTF-16 that PowerShell's `>` writes is read too.
  const decoder = new DecodeStream({ transportLayerEncodingLabel: 'utf-8' });
  // Errors reach the loop below, through the decoder.
  pipeline(bytes, decoder, () => undefined);
  const cutter = new LineCutter();
  let line = 1;
  for await (const chunk of decoder as AsyncIterable<string>) {
    for (const text of cutter.cut(chunk)) {
      refuseOverlong(line, text);
      if (text.trim()) yield { line, text, ended: true };
      line++;
    }
    refuseOverlong(line, cutter.unfinished);
  }
  if (cutter.unfinished.trim()) yield { line, text: cutter.unfinished, ended: false };
}

/** The JSON is written afresh, so a tool that only changed spacing or escapes has changed nothing. */
function unseal(text: string): { check: unknown; value: Values; json: string } | null {
  try {
    const value = JSON.parse(text) as Values;
    const { check } = value;
    delete value.check;
    return { check, value, json: JSON.stringify(value) };
  } catch {
    return null;
  }
}

function refuseNewer(line: number, { format }: Values): void {
  if (typeof format === 'number' && format > FORMAT_VERSION)
    refuseLine(line, m('server.import.newer', { format, known: FORMAT_VERSION }));
}

function readHeader(line: number, value: Values): Header {
  try {
    return parseOrRefuse(Header, value);
  } catch (error) {
    refuseLine(line, m('server.import.header', { cause: (error as Refusal).reason }));
  }
}

/** The entries of an export, in order. Throws a Refusal with the line and the cause, at the latest after the last one. */
export async function* readExport(bytes: Bytes): AsyncGenerator<ExportedEntry> {
  const running = new RunningCheck();
  let header: Header | undefined;
  let read = 0;
  let last = 0;
  for await (const { line, text, ended } of filledLines(bytes)) {
    last = line;
    const sealed = unseal(text.trim());
    if (!sealed && !header && !text.includes('"brink"')) refuseLine(line, NOT_AN_EXPORT);
    if (!sealed) refuseLine(line, ended ? m('server.import.not-json') : m('server.import.cut-in-line'));
    const { check, value, json } = sealed;
    if (!header && value.brink !== 'campaign') refuseLine(line, NOT_AN_EXPORT);
    refuseNewer(line, value);
    if (read === header?.entries) refuseLine(line, m('server.import.surplus', { count: read }));
    if (header && typeof value.seq === 'number' && value.seq !== read + 1)
      refuseLine(line, m('server.import.out-of-order', { seq: value.seq, expected: read + 1 }));
    if (check !== running.next(json)) refuseLine(line, m('server.import.checksum'));
    if (header) {
      read++;
      yield { line, value, json, of: header.entries };
    } else header = readHeader(line, value);
  }
  if (!header) refuseLine(1, m('server.import.empty'));
  if (read < header.entries)
    refuseLine(last, m('server.import.cut-after-line', { read, count: header.entries }));
}
