import { availableParallelism, cpus, type } from 'node:os';

export interface ResultTable {
  title: string;
  /** Units go here, so that cells stay numbers. */
  columns: string[];
  rows: (string | number | null)[][];
}

export interface Goal {
  name: string;
  /** Usually a ratio. */
  value: number;
  /** As in "at most 0.5"; null for a figure that is only reported. */
  target: string | null;
  met: boolean | null;
}

export interface Report {
  tables: ResultTable[];
  goals: Goal[];
}

export function atMost(name: string, value: number, limit: number): Goal {
  return { name, value, target: `at most ${limit}`, met: value <= limit };
}

export function atLeast(name: string, value: number, limit: number): Goal {
  return { name, value, target: `at least ${limit}`, met: value >= limit };
}

export function reported(name: string, value: number): Goal {
  return { name, value, target: null, met: null };
}

export function describeMachine(): string {
  return `${availableParallelism()} cores of ${cpus()[0]?.model}, ${type()}, Node ${process.versions.node}`;
}

const FIGURE = new Intl.NumberFormat('en', {
  maximumSignificantDigits: 3,
  maximumFractionDigits: 0,
  roundingPriority: 'morePrecision',
});

function tableToMarkdown({ title, columns, rows }: ResultTable): string {
  const line = (cells: ResultTable['rows'][number]): string =>
    `| ${cells.map((cell) => (typeof cell === 'number' ? FIGURE.format(cell) : (cell ?? ''))).join(' | ')} |`;
  const rule = columns.map((_, index) => (rows.some((row) => typeof row[index] === 'number') ? '--:' : '--'));
  return [title, '', line(columns), line(rule), ...rows.map(line), ''].join('\n');
}

export function toMarkdown(suite: string, { tables, goals }: Report): string {
  const verdicts: ResultTable = {
    title: 'Goals',
    columns: ['', 'measured', 'goal', ''],
    rows: goals.map(({ name, value, target, met }) => [
      name,
      value,
      target,
      target && (met ? 'met' : 'missed'),
    ]),
  };
  const filled = [...tables, verdicts].filter(({ rows }) => rows.length);
  return [`## ${suite}\n`, ...filled.map(tableToMarkdown)].join('\n');
}
