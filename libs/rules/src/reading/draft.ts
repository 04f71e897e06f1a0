import { type Field, LIMITS, type Values } from '@brink/events';
import type { System } from '../api/system.ts';
import { plainSigns } from '../dice/spelling.ts';
import { clearLens } from '../table/secrets/lens.ts';
import { fieldFor } from '../views/fields.ts';
import { listOf } from '../words/legacy.ts';

/** One character as a file has them, before any value is checked. */
export interface Draft {
  /** Where in the file, as in "Row 3". Empty if the file holds just one. */
  place: string;
  name: unknown;
  /** By field key. A key is there, even if blank, whenever the file has a place for it. */
  cells: Values;
  notes: string[];
}

export interface Checked {
  name: string;
  sheet: Values;
  faults: string[];
  notes: string[];
}

const BLANK = /^(?:[-?]*|n\/?a|none|null|untrained|unskilled|1?d4 *- *2)$/i;
const YES = /^(?:true|yes|y|x|1|✓|✔|wahr|ja|vrai|oui|verdadero|s[ií])$/i;
const NO = /^(?:false|no|n|0|falsch|nein|faux|non|falso)$/i;
/** Three places are refused, as `1,000` may be one or a thousand. */
const NUMBER = /^'?([+-]? *\d+(?:[.,]\d{1,2}|(?:[.,]\d+)?e[+-]?\d+)?) *%?$/i;
const DIE_PREFIX = /^1? *[dwk] *(?=\d)/i;
const LONGEST_QUOTE = 40;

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

function expected({ kind, min, max, sides, options }: Field): string | undefined {
  if (kind === 'integer') return `a whole number from ${min} to ${max}`;
  if (kind === 'die') return `one of ${sides?.map((side) => `d${side}`).join(', ')}`;
  if (kind === 'choice') return `one of ${options?.map(({ label }) => label).join(', ')}`;
  return kind === 'switch' ? 'yes or no' : undefined;
}

function notFilledIn(labels: string[]): string {
  return `${listOf(labels)} ${labels.length > 1 ? 'are' : 'is'} not filled in`;
}

export function checkDraft({ sheet: form }: System, draft: Draft): Checked {
  const name = typeof draft.name === 'string' ? draft.name.replace(/\s+/g, ' ').trim() : '';
  const fields = form.fields.map((field) => fieldFor(field, clearLens('keeper')));
  const blank = fields.filter(({ key }) => isBlank(draft.cells[key]));
  const filled = fields.filter((field) => !blank.includes(field));
  const parsed = form.schema.safeParse(
    Object.fromEntries(filled.map((field) => [field.key, readCell(field, draft.cells[field.key])])),
  );

  const missing = [
    ...(name ? [] : ['the name']),
    ...blank.filter(({ required }) => required).map(({ label }) => label),
  ];
  const faults = missing.length > 0 ? [notFilledIn(missing)] : [];
  if (name.length > LIMITS.nameLength) faults.push(`the name is over ${LIMITS.nameLength} characters`);
  for (const { path, code, message } of parsed.error?.issues ?? []) {
    const field = fields.find(({ key }) => key === path[0]);
    if (!field) faults.push(message);
    else if (filled.includes(field)) {
      const wanted = code === 'custom' ? undefined : expected(field);
      const typed = textOf(draft.cells[field.key]).slice(0, LONGEST_QUOTE);
      faults.push(`${field.label} is "${typed}"${wanted ? `, but must be ${wanted}` : `: ${message}`}`);
    }
  }

  const defaulted = blank.filter(({ key }) => key in draft.cells).map(({ label }) => label);
  const notes = defaulted.length > 0 ? [`${notFilledIn(defaulted)}, so the rules' default applies`] : [];
  const shortName = name.slice(0, LONGEST_QUOTE);
  const who =
    draft.place && name ? `${draft.place} (${shortName})` : draft.place || shortName || 'The character';
  return {
    name,
    sheet: (parsed.data ?? {}) as Values,
    faults: faults.length > 0 ? [`${who}: ${faults.join('; ')}.`] : [],
    notes: [...notes, ...draft.notes].map((note) => `${name}: ${note}.`),
  };
}
