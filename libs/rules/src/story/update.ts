import type { Card, Changes, Character, Entry, TableEvent, TableState, Update } from '@brink/events';
import { dequal } from 'dequal/lite';
import { changedFields } from '../table/differences.ts';
import { characterIn } from '../table/party.ts';
import type { Reader } from '../table/secrets/lens.ts';
import { surroundingsFor } from '../table/secrets/surroundings.ts';
import { upToDate } from '../table/secrets/veil.ts';
import { StepTurn } from '../table/turn.ts';
import { cardOf, characterFor, dependsOnOthers, tableFor } from '../views/view.ts';
import { entryFor, isTold } from './entry.ts';

/** Each character whose view may have changed, beside what they were. */
function candidates(before: TableState, after: TableState): [Character | undefined, Character][] {
  const all = before.houseRules !== after.houseRules || before.settings !== after.settings;
  const pairs: [Character | undefined, Character][] = [];
  after.characters.forEach((now, index) => {
    const inPlace = before.characters[index];
    const was = inPlace?.id === now.id ? inPlace : characterIn(before, now.id);
    if (all || was !== now || dependsOnOthers(now)) pairs.push([was, now]);
  });
  return pairs;
}

const TABLE_EVENTS = new Set<TableEvent['type']>([
  'table.changed',
  'table.archived',
  'seat.taken',
  'seat.revoked',
  'history.amended',
]);

const changesTable = ({ events }: Entry): boolean => events.some(({ type }) => TABLE_EVENTS.has(type));

function changesFor(
  before: TableState,
  entry: Entry,
  after: TableState,
  viewer: Reader,
  present: TableState,
): Changes {
  const changes: Changes = {};
  const table = changesTable(entry) && changedFields(tableFor(before, viewer), tableFor(after, viewer));
  if (table) changes.table = table;
  const earlierSettings = present === after ? before.settings : present.settings;
  let joined = false;
  for (const [was, now] of candidates(before, after)) {
    const view = characterFor(after, now, viewer, present.settings);
    const fields = was ? changedFields(characterFor(before, was, viewer, earlierSettings), view) : view;
    if (fields) (changes.characters ??= []).push({ id: now.id, ...fields });
    joined ||= !was;
  }
  const reordered = (): boolean =>
    !dequal(
      before.characters.map(({ id }) => id),
      after.characters.map(({ id }) => id),
    );
  if (joined || (before.amendments !== after.amendments && reordered()))
    changes.order = after.characters.map(({ id }) => id);
  return changes;
}

/** The entry as one viewer may see it, and what it changed in their view; null if they get nothing. */
export function updateFor(
  before: TableState | null,
  entry: Entry,
  after: TableState,
  viewer: Reader,
  present: TableState = after,
): Update | null {
  const shown = entryFor(entry, viewer, present) as Update | null;
  if (shown)
    shown.changes = before
      ? changesFor(before, entry, after, viewer, present)
      : { table: tableFor(after, viewer) };
  return shown;
}

/** The cards that may have changed from one state to the next, as one viewer sees them, by character. */
export function cardsFor(
  before: TableState,
  after: TableState,
  viewer: Reader,
  present: TableState,
): [id: string, card: Card][] {
  return candidates(before, after).map(([, now]) => [now.id, cardOf(after, now, viewer, present.settings)]);
}

function playerSeesMore(state: TableState, character: Character): boolean {
  if (upToDate(character) !== 'table' || character.queue.some(({ visibility }) => visibility === 'private'))
    return true;
  const surroundings = surroundingsFor(state, { role: 'keeper' });
  return surroundings.system
    .card(new StepTurn(surroundings, character, 0))
    .conditions.some(({ only }) => only === 'owner');
}

/** The seats that an entry means more to than it does to the table; null if that is all of them. */
function singledOut(before: TableState, entry: Entry, after: TableState): Set<string> | null {
  if (before.settings.numbers !== 'shown' || after.settings.numbers !== 'shown') return null;
  const seats = new Set<string>();
  for (const event of entry.events) {
    const audience = (isTold(event) && event.audience === 'table' && event.knownTo) || event.audience;
    if (audience.startsWith('seat:')) seats.add(audience.slice('seat:'.length));
  }
  for (const [was, now] of candidates(before, after)) {
    if (dependsOnOthers(now) || (was && dependsOnOthers(was))) return null;
    if (was?.seat && playerSeesMore(before, was)) seats.add(was.seat);
    if (now.seat && playerSeesMore(after, now)) seats.add(now.seat);
  }
  return seats;
}

let latest: { entry: Entry; seats: Set<string> | null } | undefined;

/** Viewers with the same key get the same update, so that it is built and serialized once for all of them. */
export function audienceKey(
  before: TableState | null,
  entry: Entry,
  after: TableState,
  viewer: Reader,
): string {
  if (viewer.role === 'keeper') return 'keeper';
  if (viewer.role === 'screen')
    return before?.settings.disordersOnScreen && after.settings.disordersOnScreen ? 'table' : 'screen';
  if (latest?.entry !== entry) latest = { entry, seats: before && singledOut(before, entry, after) };
  return !latest.seats || latest.seats.has(viewer.seat) ? `seat:${viewer.seat}` : 'table';
}
