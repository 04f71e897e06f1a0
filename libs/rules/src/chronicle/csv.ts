import type { LogEntry, RollLine } from '@brink/events';
import Papa from 'papaparse';
import type { Layout } from './layout.ts';
import { facesOf, modifiersOf, needOf } from './wording.ts';

type Cell = string | number | undefined;

/** What a spreadsheet would run as a formula. Papa's own pattern misses text with a line break in it. */
const FORMULA = /^[\s=+\-@＝＋－＠]/;
/** Without it, Excel reads UTF-8 as the local code page. */
const BYTE_ORDER_MARK = '\ufeff';

const yesOrNo = (value = false): string => (value ? 'yes' : 'no');

const COLUMNS: Record<string, (line: RollLine, entry: LogEntry) => Cell> = {
  seq: (_, { seq }) => seq,
  time: (_, { time }) => new Date(time).toISOString(),
  'game seconds': ({ at }) => at,
  action: (_, { title }) => title,
  character: ({ name }) => name,
  roll: ({ label }) => label,
  dice: facesOf,
  modifiers: modifiersOf,
  total: ({ total }) => total,
  needs: needOf,
  outcome: ({ outcome }) => outcome,
  'real dice': ({ entered }) => yesOrNo(entered),
  visibility: ({ visibility }) => visibility ?? 'table',
  undone: (line, entry) => yesOrNo(line.undone || entry.undone),
};

const rows = (cells: Cell[][]): string =>
  cells.length > 0
    ? `${Papa.unparse(cells, { escapeFormulae: FORMULA, quotes: (cell) => /[;\t]/.test(String(cell)) })}\r\n`
    : '';

/** The rolls alone, one to a row. */
export const csv: Layout = {
  mediaType: 'text/csv',
  opening: () => BYTE_ORDER_MARK + rows([Object.keys(COLUMNS)]),
  entry: (entry) =>
    rows(
      entry.lines
        .filter((line): line is RollLine => line.kind === 'roll' && !line.retold)
        .map((line) => Object.values(COLUMNS).map((cell) => cell(line, entry))),
    ),
  closing: () => '',
};
