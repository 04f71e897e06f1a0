import { LIMITS, type Sheets } from '@brink/events';
import type { System } from '../api/system.ts';
import { SYSTEMS } from '../systems/index.ts';
import { describeSystem } from '../views/system-info.ts';
import { ENGLISH } from '../words/language.ts';
import { listOf } from '../words/legacy.ts';
import { Refusal } from '../words/refusal.ts';
import { word } from '../words/word.ts';
import { checkDraft, type Draft } from './draft.ts';
import { draftsFromRows } from './rows.ts';
import { draftFromFile, mappingFor } from './tool-files.ts';

const FAULTS_SHOWN = 8;
/** `[Draft] Party` is a spreadsheet's title. */
const JSON_START = /^\s*(?:\{|\[\s*[{\]])/;
/** Around what is copied from a chat. */
const CODE_FENCE = /^```\w*$/gm;
const NOT_TEXT = /^(?:PK\W\W|%PDF)|\0/;

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal('invalid', `The file is not whole JSON: ${(error as SyntaxError).message}`);
  }
}

function refuseFormat(system: System, file: unknown, place: string): never {
  const other = mappingFor(
    file,
    SYSTEMS.flatMap(({ imports }) => imports ?? []),
  );
  const what = other
    ? `a ${word(other.format, ENGLISH)}, which is for another game`
    : 'no character file that Brink knows';
  const formats = [
    ...(system.imports ?? []).map(({ format }) => `a ${word(format, ENGLISH)}`),
    'spreadsheet rows',
  ];
  throw new Refusal(
    'invalid',
    `${place || 'This'} is ${what}. ${word(system.name, ENGLISH)} reads ${listOf(formats)}.`,
  );
}

function refuseCrowd(count: number): void {
  if (count > LIMITS.characters)
    throw new Refusal(
      'over_limit',
      `The file has ${count} characters, and a table holds ${LIMITS.characters}.`,
    );
}

function draftsFromJson(system: System, text: string): Draft[] {
  const files = [parseJson(text)].flat();
  refuseCrowd(files.length);
  return files.map((file, index) => {
    const place = files.length > 1 ? `Item ${index + 1}` : '';
    const mapping = mappingFor(file, system.imports) ?? refuseFormat(system, file, place);
    return draftFromFile(file, mapping, describeSystem(system).sheet, place);
  });
}

/** The characters in another tool's JSON or in spreadsheet rows. Throws a Refusal that names each value at fault. */
export function readParty(system: System, given: string): Sheets {
  const text = given.replace(CODE_FENCE, '');
  if (!text.trim()) throw new Refusal('invalid', 'The file is empty.');
  if (NOT_TEXT.test(text))
    throw new Refusal(
      'invalid',
      'This is not a text file. Save a spreadsheet as CSV, or copy its rows and paste them.',
    );
  const drafts = JSON_START.test(text)
    ? draftsFromJson(system, text.trim())
    : draftsFromRows(text, describeSystem(system).sheet);
  if (drafts.length === 0) throw new Refusal('invalid', 'The file has no characters in it.');
  refuseCrowd(drafts.length);

  const checked = drafts.map((draft) => checkDraft(system, draft));
  const faults = checked.flatMap(({ faults }) => faults);
  if (faults.length > 0) {
    const more = faults.length > FAULTS_SHOWN ? [`And ${faults.length - FAULTS_SHOWN} more.`] : [];
    throw new Refusal('invalid', [...faults.slice(0, FAULTS_SHOWN), ...more].join('\n'));
  }
  const notes = checked.flatMap(({ notes }) => notes);
  return {
    characters: checked.map(({ name, sheet }) => ({ name, sheet })),
    ...(notes.length > 0 && { notes }),
  };
}
