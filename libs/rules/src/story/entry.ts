import type { Announced, Author, Entry, LogEntry, TableEvent, TableState } from '@brink/events';
import { isStruck, isToldStruck, standingOf } from '../history/standing.ts';
import { isPermanent } from '../table/commands/hosting.ts';
import { characterIn } from '../table/party.ts';
import { isWithin, reaches, visibilityOf } from '../table/secrets/audience.ts';
import { labelFor, type Lens, lensOf, type Reader, UNNAMED } from '../table/secrets/lens.ts';
import { lineFor, type Told } from './lines.ts';

export const isTold = (event: TableEvent): event is Told =>
  event.type === 'rolled' || event.type === 'chose' || event.type === 'noted';

/** The headline that reaches the most people, or the first of those that reach as many. */
export function widest(headlines: Announced[]): Announced | undefined {
  return headlines.reduce<Announced | undefined>(
    (best, each) =>
      best && isWithin(visibilityOf(each.audience), visibilityOf(best.audience)) ? best : each,
    undefined,
  );
}

function nameOf(author: Author, { seats }: TableState): string {
  if (author.role === 'player') return seats.find(({ id }) => id === author.seat)?.name ?? 'A player';
  return author.role === 'keeper' ? 'Keeper' : 'Host';
}

/** The entry as one viewer may see it; null if they get nothing. `present` is the table now. */
export function entryFor(entry: Entry, viewer: Reader, present: TableState): LogEntry | null {
  const { seq, action, time, clock } = entry;
  const standing = standingOf(present.amendments);
  const shown: LogEntry = {
    seq,
    action: seq,
    type: 'prompt.change',
    by: 'Keeper',
    time,
    clock,
    title: 'Play moves on',
    visibility: 'table',
    characters: [],
    lines: [],
  };
  const headlines: Announced[] = [];
  const characters = new Set<string>();
  let last: { id: string; lens: Lens } | undefined;

  for (const event of entry.events) {
    if (!reaches(event.audience, viewer)) continue;
    if (event.type === 'announced') {
      headlines.push(event);
      for (const id of event.characters) characters.add(id);
    } else if (event.type === 'prompt.changed') characters.add(event.character);
    else if (isTold(event)) {
      const id = event.character;
      if (last?.id !== id)
        last = {
          id,
          lens: lensOf(viewer, characterIn(present, id), present.settings),
        };
      characters.add(id);
      const line = lineFor(event, last.lens);
      if (!line) continue;
      if (event.audience !== 'table') line.visibility = visibilityOf(event.audience);
      if (event.knownTo && reaches(event.knownTo, viewer)) line.retold = true;
      if (isToldStruck(standing, seq, event)) line.undone = true;
      shown.lines.push(line);
    }
  }

  shown.characters = [...characters];
  const headline = widest(headlines);
  if (!headline) return characters.size ? shown : null;
  shown.action = action;
  shown.type = entry.command.type;
  shown.by = nameOf(entry.author, present);
  const lens = { ...lensOf(viewer, undefined, present.settings), numbers: true };
  shown.title = labelFor(lens, headline.disorder && !lens.disorders ? UNNAMED : headline.title, '');
  shown.visibility = visibilityOf(headline.audience);
  if (headline.text) shown.text = headline.text;
  if (isPermanent(entry.command)) shown.permanent = true;
  // That an action dropped out can be the work of a hidden undo.
  else if (
    isStruck(standing, entry, shown.characters) ||
    (viewer.role === 'keeper' && standing.dropped.has(action))
  )
    shown.undone = true;
  const amended = entry.events.at(-1);
  if (amended?.type === 'history.amended')
    shown.amends = { kind: amended.amendment.kind, from: amended.amendment.from };
  return shown;
}
