import Papa from 'papaparse';
import type { Language } from '../words/language.ts';
import { allOf } from '../words/phrases.ts';
import { Refusal } from '../words/refusal.ts';
import { word } from '../words/word.ts';
import { m } from './messages.ts';
import { isBlank, type RawSheet, readCell, type SheetField } from './raw-sheet.ts';

const SPACES = '  ';
const SEPARATORS = [',', '\t', ';', '|', SPACES];
/** The characters in which the headings are looked for. */
const HEADER_WITHIN = 16_000;
const MOST_ROWS = 10_000;

const NAME: SheetField = {
  key: 'name',
  kind: 'text',
  label: 'Name',
  title: m('sheet-file.name-heading'),
  required: true,
};
/** Most telling first: beside "Character", a "Name" is the player's. */
const NAME_HEADINGS = [
  'charactername',
  'investigatorname',
  'character',
  'investigator',
  'name',
  'fullname',
  'pc',
  'hero',
];
/** Words that a heading can add without changing its meaning, as in "Current SAN" or "Spirit (die)". */
const FILLER = /^(?:current|die|dice|score|value|skill)$/;
/** A spreadsheet's last row, which is nobody. */
const SUMMARY = /^(?:(?:grand )?totals?|sum|average):?$/i;

interface Grid {
  rows: string[][];
  errors: Papa.ParseError[];
  header: number;
  /** The columns of each field that the header has. */
  columns: Map<SheetField, number[]>;
}

function fold(heading: string): string {
  const words =
    heading
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.filter((word) => !FILLER.test(word)).join('');
}

/** Each field by every heading that it goes by: one of its names, or two, as in "Power (POW)". */
function headingsOf(fields: SheetField[]): Map<string, SheetField> {
  return new Map(
    fields.flatMap((field) => {
      const names = [field.key, field.label, ...(field.aliases ?? [])].map(fold);
      return names.flatMap((first) => ['', ...names].map((second) => [first + second, field] as const));
    }),
  );
}

function columnsOf(
  row: string[],
  headings: Map<string, SheetField>,
  nameHeadings: string[],
): Grid['columns'] {
  const folded = row.map(fold);
  const columns: Grid['columns'] = new Map();
  const name = nameHeadings.find((heading) => folded.includes(heading));
  if (name) columns.set(NAME, [folded.indexOf(name)]);
  for (const [column, heading] of folded.entries()) {
    const field = heading && headings.get(heading);
    if (field) columns.set(field, [...(columns.get(field) ?? []), column]);
  }
  for (const [field, all] of columns) {
    const current = all.filter((column) => !folded[column]?.startsWith('start'));
    // "Starting SAN" serves only where there is no other.
    if (current.length > 0) columns.set(field, current);
  }
  return columns;
}

function split(text: string, separator: string): Papa.ParseResult<string[]> {
  const delimiter = separator === SPACES ? '\t' : separator;
  const separated = separator === SPACES ? text.replace(/ {2,}/g, delimiter) : text;
  // A space before an opening quote would make it part of the text.
  const tight = separated.replaceAll(`${delimiter} "`, `${delimiter}"`);
  return Papa.parse<string[]>(tight, { delimiter, newline: '\n', preview: MOST_ROWS + 1 });
}

/** The separator is the one that yields the best header: a title or a name with commas would mislead a count of them. */
function findGrid(text: string, headings: Map<string, SheetField>, nameHeadings: string[]): Grid {
  let best = { separator: ',', header: 0, columns: new Map<SheetField, number[]>() };
  for (const separator of SEPARATORS) {
    for (const [header, row] of split(text.slice(0, HEADER_WITHIN), separator).data.entries()) {
      const columns = columnsOf(row, headings, nameHeadings);
      if (columns.size > best.columns.size) best = { separator, header, columns };
    }
  }
  const { data: rows, errors } = split(best.columns.size > 0 ? text : '', best.separator);
  return { ...best, rows, errors };
}

function checkGrid({ rows, errors, header, columns }: Grid, fields: SheetField[]): void {
  const needed = [NAME, ...fields.filter(({ required }) => required)];
  const absent = needed.filter((field) => !columns.has(field)).map(({ title }) => title);
  if (columns.size === 0)
    throw new Refusal('invalid', m('sheet-file.no-headings', { headings: allOf(absent) }));
  if (absent.length > 0)
    throw new Refusal('invalid', m('sheet-file.no-column', { row: header + 1, headings: allOf(absent) }));
  if (rows.length > MOST_ROWS)
    throw new Refusal('over_limit', m('sheet-file.too-many-rows', { most: MOST_ROWS }));
  const unclosed = errors.find(({ code, row = 0 }) => code === 'MissingQuotes' && row >= header);
  if (unclosed) throw new Refusal('invalid', m('sheet-file.open-quote', { row: (unclosed.row ?? 0) + 1 }));
}

/** Reads CSV, or rows pasted from a spreadsheet. Columns that no field goes by are passed over. */
export function rawSheetsFromRows(text: string, fields: SheetField[], language: Language): RawSheet[] {
  const nameHeadings = [...NAME_HEADINGS, fold(word(NAME.title, language))];
  const grid = findGrid(text.replace(/\r\n?/g, '\n'), headingsOf(fields), nameHeadings);
  checkGrid(grid, fields);
  const headings = grid.rows[grid.header] ?? [];
  const used = [...grid.columns.values()].flat();

  return grid.rows.flatMap((row, index): RawSheet[] => {
    const isRuledOff = used.every((column) => /^[\s:-]*$/.test(row[column] ?? ''));
    if (index <= grid.header || isRuledOff || used.every((column) => row[column] === headings[column]))
      return [];
    const place = m('sheet-file.row', { row: index + 1 });
    if (!row.slice(headings.length).every(isBlank))
      throw new Refusal('invalid', m('sheet-file.too-many-cells', { row: index + 1 }));

    const cells = [...grid.columns].map(([field, columns]) => {
      const filled = columns.map((column) => row[column]).filter((cell) => field === NAME || !isBlank(cell));
      if (new Set(filled.map((cell) => readCell(field, cell))).size > 1)
        throw new Refusal(
          'invalid',
          m('sheet-file.columns-differ', {
            row: index + 1,
            headings: allOf(
              columns.map((column) => m('sheet-file.heading', { heading: headings[column] ?? '' })),
            ),
            field: field.title,
          }),
        );
      return [field.key, filled[0]] as const;
    });
    const { name, ...rest } = Object.fromEntries(cells);
    return SUMMARY.test(name?.trim() ?? '') ? [] : [{ place, name, cells: rest, notes: [] }];
  });
}
