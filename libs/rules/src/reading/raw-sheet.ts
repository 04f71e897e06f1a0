import { type Field, LIMITS, type Message, type Values } from '@brink/events';
import { allFaults, faultsOf } from '../api/issues.ts';
import type { System } from '../api/system.ts';
import { plainSigns } from '../dice/spelling.ts';
import { clearLens } from '../table/secrets/lens.ts';
import { fieldFor } from '../views/fields.ts';
import { userText } from '../words/catalogue.ts';
import { ENGLISH, type Language } from '../words/language.ts';
import { allOf, eachOf } from '../words/phrases.ts';
import { word } from '../words/word.ts';
import { m } from './messages.ts';

/** A field in English, which is what a file's headings and cells are matched against. */
export interface SheetField extends Field {
  /** Its label, for the reader. */
  title: Message;
}

/** One character as a file has them, before any value is checked. */
export interface RawSheet {
  /** Where in the file, as in "Row 3". Null if the file holds just one. */
  place: Message | null;
  name: unknown;
  /** By field key. A key is there, even if blank, whenever the file has a place for it. */
  cells: Values;
  notes: Message[];
}

export interface Checked {
  name: string;
  sheet: Values;
  faults: Message[];
  notes: Message[];
}

const BLANK = /^(?:[-?]*|n\/?a|none|null|untrained|unskilled|1?d4 *- *2)$/i;
const YES = /^(?:true|yes|y|x|1|✓|✔|wahr|ja|vrai|oui|verdadero|s[ií])$/i;
const NO = /^(?:false|no|n|0|falsch|nein|faux|non|falso)$/i;
/** Three places are refused, as `1,000` may be one or a thousand. */
const NUMBER = /^'?([+-]? *\d+(?:[.,]\d{1,2}|(?:[.,]\d+)?e[+-]?\d+)?) *%?$/i;
const DIE_PREFIX = /^1? *[dwk] *(?=\d)/i;
const LONGEST_QUOTE = 40;

/** A column may also be headed in the reader's language. */
export const sheetFields = ({ sheet }: System, language: Language): SheetField[] =>
  sheet.fields.map((spec) => ({
    ...fieldFor(spec, clearLens('keeper', ENGLISH)),
    aliases: [...(spec.aliases ?? []), word(spec.label, language)],
    title: spec.label,
  }));

function textOf(cell: unknown): string {
  if (cell === null || cell === undefined) return '';
  if (typeof cell === 'string') return plainSigns(cell).trim();
  return typeof cell === 'number' || typeof cell === 'boolean' ? String(cell) : '{…}';
}

export const isBlank = (cell: unknown): boolean => BLANK.test(textOf(cell));

export function wholeNumber(cell: unknown): number | undefined {
  const number = Number(NUMBER.exec(textOf(cell))?.[1]?.replaceAll(' ', '').replace(',', '.'));
  return Number.isInteger(number) ? number || 0 : undefined;
}

/** A cell as the field's kind of value. What cannot be read stays text, for the sheet's own check to refuse. */
export function readCell(field: Field, cell: unknown): unknown {
  const text = textOf(cell);
  switch (field.kind) {
    case 'integer':
      return wholeNumber(text) ?? text;
    case 'die':
      return wholeNumber(text.replace(DIE_PREFIX, '')) ?? text;
    case 'switch':
      return YES.test(text) || (NO.test(text) ? false : text);
    case 'choice': {
      const typed = text.toLowerCase();
      return (
        field.options?.find(({ id, label }) => id === typed || label.toLowerCase() === typed)?.id ?? text
      );
    }
    default:
      return typeof cell === 'string' ? cell.trim() : text;
  }
}

/** What a cell should have held. Null for a kind of field that takes any text. */
function expected(
  { title: field, kind, min = -Infinity, max = Infinity, sides, options }: SheetField,
  typed: string,
): Message | null {
  if (kind === 'integer') return m('sheet-file.not-integer', { field, typed, min, max });
  if (kind === 'switch') return m('sheet-file.not-switch', { field, typed });
  const choices = sides?.map((side) => `d${side}`) ?? options?.map(({ label }) => label);
  return choices
    ? m('sheet-file.not-one-of', { field, typed, choices: eachOf(choices.map(userText)) })
    : null;
}

const counted = (titles: Message[]): { count: number; fields: Message } => ({
  count: titles.length,
  fields: allOf(titles),
});

function characterAt(place: Message | null, name: string): Message {
  if (place) return name ? m('sheet-file.named', { place, name }) : place;
  return name ? userText(name) : m('sheet-file.nameless');
}

export function checkDraft({ sheet: { schema } }: System, fields: SheetField[], raw: RawSheet): Checked {
  const name = typeof raw.name === 'string' ? raw.name.replace(/\s+/g, ' ').trim() : '';
  const blank = fields.filter(({ key }) => isBlank(raw.cells[key]));
  const filled = fields.filter((field) => !blank.includes(field));
  const values = Object.fromEntries(
    filled.map((field) => [field.key, readCell(field, raw.cells[field.key])]),
  );
  const parsed = schema.safeParse(values);

  const missing = [
    ...(name ? [] : [m('sheet-file.name')]),
    ...blank.filter(({ required }) => required).map(({ title }) => title),
  ];
  const faults: Message[] = missing.length > 0 ? [m('sheet-file.blank', counted(missing))] : [];
  if (name.length > LIMITS.nameLength)
    faults.push(m('sheet-file.name-too-long', { most: LIMITS.nameLength }));
  for (const { path, code, reason } of parsed.success ? [] : faultsOf(schema, values)) {
    const field = fields.find(({ key }) => key === path[0]);
    if (!field) faults.push(reason);
    else if (filled.includes(field)) {
      const typed = textOf(raw.cells[field.key]).slice(0, LONGEST_QUOTE);
      // A die's own reason lists bare sides, where a spreadsheet has d8.
      const hasOwnReason = code === 'custom' && field.kind !== 'die';
      faults.push(
        (!hasOwnReason && expected(field, typed)) ||
          m('sheet-file.refused', { field: field.title, typed, reason }),
      );
    }
  }

  const defaulted = blank.filter(({ key }) => key in raw.cells).map(({ title }) => title);
  const notes = defaulted.length > 0 ? [m('sheet-file.defaulted', counted(defaulted))] : [];
  const character = characterAt(raw.place, name.slice(0, LONGEST_QUOTE));
  return {
    name,
    sheet: (parsed.data ?? {}) as Values,
    faults: faults.length > 0 ? [m('sheet-file.about', { character, remark: allFaults(faults) })] : [],
    notes: [...notes, ...raw.notes].map((remark) => m('sheet-file.about', { character: name, remark })),
  };
}
