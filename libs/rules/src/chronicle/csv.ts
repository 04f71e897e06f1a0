import type { RollLine } from '@brink/events';
import Papa from 'papaparse';
import type { Layout } from './layout.ts';
import type { Passage, PlacedLine } from './passages.ts';
import type { Wording } from './wording.ts';

type Cell = string | number | undefined;
type Roll = RollLine & PlacedLine;

/** What a spreadsheet would run as a formula. Papa's own pattern misses text with a line break in it. */
const FORMULA = /^[\s=+\-@＝＋－＠]/;
/** Without it, Excel reads UTF-8 as the local code page. */
const BYTE_ORDER_MARK = '\ufeff';

const yesOrNo = (value = false): string => (value ? 'yes' : 'no');

/** Programs read these names, `yes`, `no` and the visibility, so they are the same in every language. */
const COLUMNS: Record<string, (roll: Roll, passage: Passage, words: Wording) => Cell> = {
  seq: ({ seq }) => seq,
  time: ({ time }) => new Date(time).toISOString(),
  'game seconds': ({ at }) => at,
  action: (_, { title }) => title,
  character: ({ name }) => name,
  roll: ({ label }) => label,
  dice: (roll, _, words) => words.faces(roll),
  modifiers: (roll, _, words) => words.modifiers(roll),
  total: ({ total }) => total,
  needs: (roll, _, words) => words.need(roll),
  outcome: ({ outcome }) => outcome,
  'real dice': ({ entered }) => yesOrNo(entered),
  visibility: ({ visibility }) => visibility ?? 'table',
  undone: ({ undone }) => yesOrNo(undone),
  supplied: ({ supplied }) => yesOrNo(supplied),
};

const rows = (cells: Cell[][]): string =>
  cells.length > 0
    ? `${Papa.unparse(cells, { escapeFormulae: FORMULA, quotes: (cell) => /[;\t]/.test(String(cell)) })}\r\n`
    : '';

/** The rolls alone, one to a row. */
export const csv: Layout = {
  mediaType: 'text/csv',
  inLogOrder: true,
  opening: () => BYTE_ORDER_MARK + rows([Object.keys(COLUMNS)]),
  passage: (passage, words) =>
    rows(
      passage.lines
        .filter((line) => line.kind === 'roll')
        .map((roll) => Object.values(COLUMNS).map((cell) => cell(roll, passage, words))),
    ),
  closing: () => '',
};
