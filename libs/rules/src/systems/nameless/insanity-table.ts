import type { Message } from '@brink/events';
import type { DisorderTable, TableEntry } from '../../api/disorder-table.ts';
import { userText } from '../../words/catalogue.ts';
import { figure } from '../../words/phrases.ts';
import { m } from './messages.ts';

export type Severity = 'minor' | 'major';

/** A hindrance as minds store it. Only the Keeper's own have words, and one of those may share its id with ours. */
export interface Row {
  id: string;
  severity: Severity;
  name?: string;
  effect?: string;
}

export interface Hindrance extends TableEntry {
  row: Row;
}

type Reading<Value> = { value: Value } | { fault: Message };

const ROWS = { fewest: 2, most: 100 };
const LONGEST = { name: 60, effect: 300 };

/** The rules call for an Insanity table without printing one, so this one is Brink's own. */
const OURS = [
  ['jumpy', 'minor'],
  ['sleepless', 'minor'],
  ['small-rituals', 'minor'],
  ['talisman', 'minor'],
  ['muttering', 'minor'],
  ['unsteady-hands', 'minor'],
  ['morbid-curiosity', 'minor'],
  ['dread-of-the-dark', 'minor'],
  ['faraway', 'minor'],
  ['short-fuse', 'minor'],
  ['signs-everywhere', 'minor'],
  ['never-alone', 'minor'],
  ['lost-hours', 'major'],
  ['the-whisperer', 'major'],
  ['watched', 'major'],
  ['rooted-by-fear', 'major'],
  ['stricken-silent', 'major'],
  ['nothing-matters', 'major'],
  ['borrowed-faces', 'major'],
  ['the-calling', 'major'],
] as const;

const OUR_ROWS = OURS.map(([id, severity]): Row => ({ id, severity }));

type OurId = (typeof OURS)[number][0];

export const nameOf = ({ id, name }: Row): Message =>
  name === undefined ? m(`hindrance.${id as OurId}`) : userText(name);

/** A Keeper's effect with a figure in it, such as a penalty, counts as a number of the mind. */
export function effectOf(row: Row): Message | undefined {
  if (row.name === undefined) return m(`hindrance.${row.id as OurId}.effect`);
  if (!row.effect) return undefined;
  return /\p{Nd}/u.test(row.effect) ? figure(row.effect) : userText(row.effect);
}

const idOf = (name: string): string =>
  name
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
    .trim()
    .replaceAll(' ', '-');

const tableOf = (name: Message, rows: readonly Row[]): DisorderTable<Hindrance> => ({
  id: 'insanity',
  name,
  entries: rows.map((row, index) => ({ id: row.id, name: nameOf(row), upTo: index + 1, row })),
});

const OUR_TABLE = tableOf(m('hindrances.ours'), OUR_ROWS);

/** Tabs are taken too, as rows pasted from a spreadsheet have them. */
function readRow(text: string, line: number): Reading<Required<Row>> {
  const [name = '', grade = '', ...rest] = text.split(/[|\t]/).map((cell) => cell.trim());
  const id = idOf(name);
  const severity = grade.toLowerCase();
  const effect = rest.filter(Boolean).join(' ');
  if (!id) return { fault: m('nameless.fault.no-name', { line }) };
  if (name.length > LONGEST.name)
    return { fault: m('nameless.fault.long-name', { line, most: LONGEST.name }) };
  if (severity !== 'minor' && severity !== 'major') return { fault: m('nameless.fault.severity', { line }) };
  if (effect.length > LONGEST.effect)
    return { fault: m('nameless.fault.long-effect', { line, most: LONGEST.effect }) };
  return { value: { id, name, severity, effect } };
}

function readRows(text: string): Reading<Row[]> {
  const rows = new Map<string, Row>();
  for (const [index, written] of text.split(/\r\n?|\n/).entries()) {
    if (!written.trim()) continue;
    const line = index + 1;
    const read = readRow(written, line);
    if ('fault' in read) return read;
    const { id, name } = read.value;
    if (rows.has(id)) return { fault: m('nameless.fault.repeated', { line, name }) };
    rows.set(id, read.value);
  }
  return rows.size < ROWS.fewest || rows.size > ROWS.most
    ? { fault: m('nameless.fault.rows', ROWS) }
    : { value: [...rows.values()] };
}

export function tableFault(text: string): Message | null {
  if (!text.trim()) return null;
  const read = readRows(text);
  return 'fault' in read ? read.fault : null;
}

/** The Keeper's table, from the text of the house rule; ours where that is empty. */
export function insanityTable(text: string): DisorderTable<Hindrance> {
  const read = readRows(text);
  return 'fault' in read ? OUR_TABLE : tableOf(m('hindrances.keepers'), read.value);
}
