import type { Change, Changes, Character, Entry, TableState, Update } from '@brink/events';
import { dequal } from 'dequal/lite';
import { changedFields } from '../table/differences.ts';
import { characterIn } from '../table/party.ts';
import type { Reader } from '../table/secrets/lens.ts';
import { surroundingsFor } from '../table/secrets/surroundings.ts';
import { upToDate } from '../table/secrets/veil.ts';
import { StepTurn } from '../table/turn.ts';
import { characterFor, dependsOnOthers, tableFor } from '../views/view.ts';
import { tell, vantageOf } from './entry.ts';

/** Each character whose view may have changed, beside what they were. */
export function candidates(before: TableState, after: TableState): [Character | undefined, Character][] {
  const all = before.houseRules !== after.houseRules || before.settings !== after.settings;
  const pairs: [Character | undefined, Character][] = [];
  after.characters.forEach((now, index) => {
    const inPlace = before.characters[index];
    const was = inPlace?.id === now.id ? inPlace : characterIn(before, now.id);
    if (all || was !== now || dependsOnOthers(now)) pairs.push([was, now]);
  });
  return pairs;
}

const TABLE_CHANGES = new Set<Change['type']>([
  'table.changed',
  'table.archived',
  'seat.taken',
  'seat.revoked',
  'history.amended',
]);

const changesTable = ({ changes }: Entry): boolean => changes.some(({ type }) => TABLE_CHANGES.has(type));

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

/**
 * The entry as one viewer may see it, and what it changed in their view; null if they get nothing. For an entry that is
 * not the latest, give the `present` table, and the entry as the story tells it now.
 */
export function updateFor(
  before: TableState | null,
  entry: Entry,
  after: TableState,
  viewer: Reader,
  present: TableState = after,
  shown = tell({ entry, retellings: [] }, viewer, vantageOf(present)),
): Update | null {
  const update = shown as Update | null;
  if (update)
    update.changes = before
      ? changesFor(before, entry, after, viewer, present)
      : { table: tableFor(after, viewer) };
  return update;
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
  const audiences = [
    ...entry.headlines.map(({ audience }) => audience),
    ...entry.told.map(({ audience, knownTo }) => (audience === 'table' && knownTo) || audience),
    ...entry.changes.flatMap((change) => ('audience' in change ? change.audience : [])),
  ];
  for (const audience of audiences)
    if (audience.startsWith('seat:')) seats.add(audience.slice('seat:'.length));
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
