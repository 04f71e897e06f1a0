import type { Author, Entry, Headline, Line, LogEntry, Message, TableState, Told } from '@brink/events';
import type { AmendedEntry } from '../history/retelling-reader.ts';
import { isDisclosure, isDropped, KEEPER, tellingOf, widest } from '../history/telling.ts';
import { isOut, isStruck, shiftAt, type UndoIndex, undoIndexOf } from '../history/undo-index.ts';
import { isPermanent } from '../table/commands/hosting.ts';
import { amendmentIn } from '../table/evolve.ts';
import { characterIn } from '../table/party.ts';
import { reaches, visibilityOf } from '../table/secrets/audience.ts';
import { labelFor, type Lens, lensOf, type Reader } from '../table/secrets/lens.ts';
import type { Language } from '../words/language.ts';
import { word } from '../words/word.ts';
import { compareLines } from './compare-lines.ts';
import { lineFor } from './lines.ts';
import { m } from './messages.ts';

/** The table as the story is told of it. */
export interface Vantage {
  /** Its settings and seats decide what is hidden, in the past too. */
  present: TableState;
  /** The amendments that count: all of them, or those up to some past moment. */
  index: UndoIndex;
}

export const vantageOf = (present: TableState): Vantage => ({
  present,
  index: undoIndexOf(present.amendments),
});

function nameOf(author: Author, { seats }: TableState, language: Language): string {
  const seat = author.role === 'player' && seats.find(({ id }) => id === author.seat);
  return seat ? seat.name : word(m(`author.${author.role}`), language);
}

/** Those of the events that reach the reader, as they may see them. */
export function linesFor(told: Told[], reader: Reader, present: TableState, shift = 0): Line[] {
  const lines: Line[] = [];
  let last: { id: string; lens: Lens } | undefined;
  for (const event of told) {
    if (!reaches(event.audience, reader)) continue;
    const id = event.character;
    if (last?.id !== id) last = { id, lens: lensOf(reader, characterIn(present, id), present.settings) };
    const line = lineFor(event, last.lens);
    if (!line) continue;
    line.at += shift;
    if (event.audience !== 'table') line.visibility = visibilityOf(event.audience);
    if (event.knownTo && reaches(event.knownTo, reader)) line.retold = true;
    lines.push(line);
  }
  return lines;
}

/** A reveal's copies belong to the reveal, and a line whose action the reader has not heard of to its entry. */
function placeLines(shown: LogEntry, told: Told[], titleFor: (title: Message) => string): void {
  for (const line of shown.lines) {
    if (line.action === shown.action || shown.actions?.some(({ action }) => action === line.action)) continue;
    const { title, copy } =
      told.find(({ action, character }) => action === line.action && character === line.character) ?? {};
    if (title) (shown.actions ??= []).push({ action: line.action, title: titleFor(title) });
    else if (shown.type === 'secret.reveal' ? copy : shown.type === 'prompt.change')
      line.action = shown.action;
  }
}

/** What the Keeper has taken back from an audience, they cannot read again. */
const isWithdrawn = (entry: Entry, reader: Reader, present: TableState): boolean =>
  reader.role !== 'keeper' && isDisclosure(entry.command) && isOut(undoIndexOf(present.amendments), entry);

/**
 * Tells one entry to one reader: amendments are laid over it, it is redacted, and it is put into their language. Null
 * if they get nothing. All that shows the story comes through here.
 */
export function tell(
  { entry, retellings }: AmendedEntry,
  reader: Reader,
  { present, index }: Vantage,
): LogEntry | null {
  if (isWithdrawn(entry, reader, present)) return null;
  const { seq, time, command } = entry;
  const telling = tellingOf(entry, retellings, index, reader);
  const heard = (headlines: Headline[]): Headline[] =>
    headlines.filter(({ audience }) => reaches(audience, reader));
  const [former, standing] = [heard(entry.headlines), heard(telling.headlines)];
  const isAmended = telling.retold.size > 0 || telling.told.length < entry.told.length;
  const told = isAmended ? [...telling.told, ...entry.told] : entry.told;

  const characters = new Set<string>();
  for (const headline of [...former, ...standing]) for (const id of headline.characters) characters.add(id);
  for (const { audience, character } of told) if (reaches(audience, reader)) characters.add(character);
  for (const change of entry.changes)
    if (change.type === 'prompt.changed' && reaches(change.audience, reader))
      characters.add(change.character);
  const headline = widest(standing) ?? widest(former);
  if (!headline && !characters.size) return null;

  const lens = lensOf(reader, undefined, present.settings);
  const titleFor = (title: Message): string => labelFor(lens, title, '');
  const shift = isOut(index, entry) ? 0 : shiftAt(index, seq);
  const lines = linesFor(entry.told, reader, present, shift);
  const shown: LogEntry = {
    seq,
    action: headline ? entry.action : seq,
    type: headline ? command.type : 'prompt.change',
    by: nameOf(headline ? entry.author : KEEPER, present, lens.language),
    time,
    clock: entry.clock + shift,
    title: titleFor(headline?.title ?? m('entry.unseen')),
    visibility: visibilityOf(headline?.audience ?? 'table'),
    characters: [...characters],
    lines: isAmended ? compareLines(lines, linesFor(telling.told, reader, present, shift)) : lines,
  };
  placeLines(shown, told, titleFor);
  if (!headline) return shown;

  if (command.type === 'whisper.send') shown.text = command.text;
  if (isPermanent(command)) shown.permanent = true;
  else if (
    !standing.length ||
    isStruck(index, entry, shown.characters) ||
    isDropped(index, entry.action, reader)
  )
    shown.undone = true;
  else {
    const formerTitle = telling.headlines !== entry.headlines && widest(former)?.title;
    if (formerTitle && titleFor(formerTitle) !== shown.title) shown.formerTitle = titleFor(formerTitle);
    const isIn = (id: string): boolean =>
      !index.targets.get(entry.action)?.has(id) && standing.some((each) => each.characters.includes(id));
    const spared = present.amendments.length
      ? former.flatMap((each) => each.characters.filter((id) => !isIn(id)))
      : [];
    if (spared.length) shown.spared = spared;
  }
  const amendment = amendmentIn(entry);
  if (amendment) shown.amends = { kind: amendment.kind, from: amendment.from };
  return shown;
}
