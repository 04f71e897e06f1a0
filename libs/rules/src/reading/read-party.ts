import { LIMITS, type Message, type Sheets } from '@brink/events';
import type { System } from '../api/system.ts';
import { everySystem } from '../table/registry.ts';
import { ENGLISH, type Language } from '../words/language.ts';
import { allOf, sentences } from '../words/phrases.ts';
import { Refusal } from '../words/refusal.ts';
import { word } from '../words/word.ts';
import { m } from './messages.ts';
import { checkDraft, type RawSheet, type SheetField, sheetFields } from './raw-sheet.ts';
import { rawSheetsFromRows } from './rows.ts';
import { mappingFor, rawSheetFromFile } from './tool-files.ts';

const FAULTS_SHOWN = 8;
/** `[RawSheet] Party` is a spreadsheet's title. */
const JSON_START = /^\s*(?:\{|\[\s*[{\]])/;
/** Around what is copied from a chat. */
const CODE_FENCE = /^```\w*$/gm;
const NOT_TEXT = /^(?:PK\W\W|%PDF)|\0/;

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal('invalid', m('sheet-file.not-json', { cause: (error as SyntaxError).message }));
  }
}

function whatItIs(file: unknown, place: Message | null): Message {
  const format = mappingFor(
    file,
    everySystem().flatMap(({ imports }) => imports ?? []),
  )?.format;
  if (!format) return place ? m('sheet-file.unknown.at', { place }) : m('sheet-file.unknown');
  return place ? m('sheet-file.other-game.at', { place, format }) : m('sheet-file.other-game', { format });
}

function refuseFormat({ name, imports = [] }: System, file: unknown, place: Message | null): never {
  const formats = allOf([
    ...imports.map(({ format }) => m('sheet-file.reads.format', { format })),
    m('sheet-file.reads.rows'),
  ]);
  throw new Refusal(
    'invalid',
    sentences(whatItIs(file, place), m('sheet-file.reads', { system: name, formats })),
  );
}

function refuseCrowd(count: number): void {
  if (count > LIMITS.characters)
    throw new Refusal('over_limit', m('sheet-file.crowd', { count, most: LIMITS.characters }));
}

function draftsFromJson(system: System, fields: SheetField[], text: string): RawSheet[] {
  const files = [parseJson(text)].flat();
  refuseCrowd(files.length);
  return files.map((file, index) => {
    const place = files.length > 1 ? m('sheet-file.item', { item: index + 1 }) : null;
    const mapping = mappingFor(file, system.imports) ?? refuseFormat(system, file, place);
    return rawSheetFromFile(file, mapping, fields, place);
  });
}

/** The characters in another tool's JSON or in spreadsheet rows. Throws a Refusal that names each value at fault. */
export function readParty(system: System, given: string, language: Language = ENGLISH): Sheets {
  const text = given.replace(CODE_FENCE, '');
  if (!text.trim()) throw new Refusal('invalid', m('sheet-file.empty'));
  if (NOT_TEXT.test(text)) throw new Refusal('invalid', m('sheet-file.not-text'));
  const fields = sheetFields(system, language);
  const rawSheets = JSON_START.test(text)
    ? draftsFromJson(system, fields, text.trim())
    : rawSheetsFromRows(text, fields, language);
  if (rawSheets.length === 0) throw new Refusal('invalid', m('sheet-file.nobody'));
  refuseCrowd(rawSheets.length);

  const checked = rawSheets.map((raw) => checkDraft(system, fields, raw));
  const faults = checked.flatMap(({ faults }) => faults);
  if (faults.length > 0) {
    const more =
      faults.length > FAULTS_SHOWN ? [m('sheet-file.more', { count: faults.length - FAULTS_SHOWN })] : [];
    const lines = [...faults.slice(0, FAULTS_SHOWN), ...more];
    throw new Refusal(
      'invalid',
      lines.reduce((first, second) => m('sheet-file.lines', { first, second })),
    );
  }
  const notes = checked.flatMap(({ notes }) => notes).map((note) => word(note, language));
  return {
    characters: checked.map(({ name, sheet }) => ({ name, sheet })),
    ...(notes.length > 0 && { notes }),
  };
}
