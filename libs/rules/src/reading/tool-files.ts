import type { Message, Values } from '@brink/events';
import type { Path, SheetMapping, SheetMappings, Source } from '../api/sheet-mappings.ts';
import { signed } from '../words/phrases.ts';
import { m } from './messages.ts';
import { isBlank, type RawSheet, type SheetField, wholeNumber } from './raw-sheet.ts';

const UNTRAINED = { sides: 4, modifier: -2 };

const isObject = (value: unknown): value is Values => typeof value === 'object' && value !== null;

function valueAt(root: unknown, path: Path): unknown {
  return path.split('.').reduce((here, step) => {
    if (!isObject(here)) return undefined;
    const key = step.split('|').find((key) => Object.hasOwn(here, key));
    return key === undefined ? undefined : here[key];
  }, root);
}

function findItem(file: unknown, { list, where, and = {} }: NonNullable<Source['item']>): unknown {
  const matches = (item: unknown, [path, pattern]: [Path, RegExp]): boolean => {
    const value = valueAt(item, path);
    return typeof value === 'string' && pattern.test(value.trim());
  };
  // Tools that convert from XML write a list of one as the item itself.
  const items = [valueAt(file, list)]
    .flat()
    .filter((item) => Object.entries(and).every((test) => matches(item, test)));
  return Object.entries(where).flatMap((test) => items.filter((item) => matches(item, test)))[0];
}

function sumOf(parts: unknown): unknown {
  const filled = Object.values(isObject(parts) ? parts : {}).filter((part) => !isBlank(part));
  const unreadable = filled.find((part) => wholeNumber(part) === undefined);
  return unreadable ?? (filled.reduce((sum: number, part) => sum + (wholeNumber(part) ?? 0), 0) || undefined);
}

function readSource(file: unknown, source: Source): { value: unknown; modifier: number } {
  const holder = source.item ? findItem(file, source.item) : file;
  const value = source.at
    .map((place) => (typeof place === 'string' ? valueAt(holder, place) : sumOf(valueAt(holder, place.sum))))
    .find((value) => !isBlank(value) && (source.blank === undefined || wholeNumber(value) !== source.blank));
  const number = wholeNumber(value);
  const modifier = (source.modifier && wholeNumber(valueAt(holder, source.modifier))) || 0;
  if (source.item && number === UNTRAINED.sides && modifier === UNTRAINED.modifier)
    return { value: undefined, modifier: 0 };
  return {
    value: source.divideBy && number !== undefined ? Math.floor(number / source.divideBy) : value,
    modifier,
  };
}

export function mappingFor(file: unknown, mappings: SheetMappings = []): SheetMapping | undefined {
  return mappings.find(({ marker }) => valueAt(file, marker) !== undefined);
}

/** Reads one character from another tool's parsed JSON. */
export function rawSheetFromFile(
  file: unknown,
  mapping: SheetMapping,
  fields: SheetField[],
  place: Message | null,
): RawSheet {
  const raw: RawSheet = { place, name: valueAt(file, mapping.name), cells: {}, notes: [] };
  for (const { key, title } of fields) {
    const source = mapping.fields[key];
    if (!source) continue;
    const { value, modifier } = readSource(file, source);
    if (value !== undefined || !source.oftenAbsent) raw.cells[key] = value;
    if (modifier)
      raw.notes.push(m('sheet-file.modifier-dropped', { modifier: signed(modifier), field: title }));
  }
  if (mapping.note) raw.notes.push(mapping.note);
  return raw;
}
