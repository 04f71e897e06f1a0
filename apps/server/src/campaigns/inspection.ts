import {
  type Change,
  Character,
  CharacterView,
  Entry,
  LIMITS,
  type Message,
  TableFields,
  type TableState,
  type Values,
} from '@brink/events';
import {
  evolve,
  findSystem,
  offersFor,
  parseOrRefuse,
  readEntry,
  readSheet,
  type System,
  tell,
  vantageOf,
  viewFor,
} from '@brink/rules';
import { Refusal } from '@brink/rules/words';
import { z, type ZodType } from 'zod';
import { requirePlainJson } from '../play/plain-json.ts';
import { m } from './messages.ts';

/** A command's own fields, and the events that carry them. */
const DEEPEST_ENTRY = 32;
/** The last moment that a `Date` can hold. */
const END_OF_TIME = 8.64e15;
const KEEPER = { role: 'keeper' } as const;

function demand(holds: boolean, fault: Message): void {
  if (!holds) throw new Refusal('invalid', fault);
}

const isDistinct = (items: { id: string }[]): boolean =>
  new Set(items.map(({ id }) => id)).size === items.length;

function checkChange(change: Change, { seq }: Entry): void {
  if (change.type === 'table.created') demand(seq === 1, m('server.nonsense.created-again'));
  if (change.type === 'table.created' || change.type === 'table.changed') {
    const fields = Object.keys(change.type === 'table.created' ? change.fields : change.patch);
    demand(
      fields.every((key) => Object.hasOwn(TableFields.shape, key)),
      m('server.nonsense.table-field'),
    );
  }
  if (change.type === 'character.changed')
    demand((change.patch.id ?? change.character) === change.character, m('server.nonsense.changed-id'));
  if (change.type === 'history.amended') {
    const { seq: own, from, strike, retells = [from, from] } = change.amendment;
    demand(
      own === seq && from > 1 && from <= retells[0] && retells[1] <= seq && strike.seq < seq,
      m('server.nonsense.undo'),
    );
  }
}

/** A patch can hold anything, so what it has made of each field is checked. */
function checkPatched(change: Change, state: TableState): void {
  if (change.type !== 'table.changed' && change.type !== 'character.changed') return;
  const [shape, patched]: [Record<string, ZodType>, unknown] =
    change.type === 'table.changed'
      ? [TableFields.shape, state]
      : [Character.shape, state.characters.find(({ id }) => id === change.character)];
  for (const key in change.patch)
    parseOrRefuse(Object.hasOwn(shape, key) ? shape[key]! : z.never(), (patched as Values)[key], key);
}

function checkMind(system: System, mind: Values, fresh: object): void {
  parseOrRefuse(system.regimen.schema, mind.regimen, 'mind.regimen');
  for (const [key, usual] of Object.entries(fresh)) {
    const value = mind[key] ?? usual;
    const sameKind = typeof value === typeof usual && Array.isArray(value) === Array.isArray(usual);
    demand(usual === null || sameKind, m('server.nonsense.mind', { field: `mind.${key}` }));
  }
}

/** For each sheet that has been found good, a mind that shows what kinds of values one holds. */
type FreshMinds = WeakMap<Values, object>;

function checkCharacter(state: TableState, character: Character, freshMinds: FreshMinds): void {
  const { sheet, queue, asides, seenByTable, seenByOwner } = character;
  const system = findSystem(state.system);
  let fresh = freshMinds.get(sheet);
  if (!fresh) {
    readSheet(system, sheet);
    freshMinds.set(sheet, (fresh = system.newMind(sheet, state.houseRules)));
  }
  for (const seen of [character, seenByTable, seenByOwner]) if (seen) checkMind(system, seen.mind, fresh);
  demand(
    [...queue, ...asides].every(({ action }) => action <= state.seq),
    m('server.nonsense.future-roll'),
  );
}

/**
 * Follows a log from outside, entry by entry, and throws at the first that no Brink could have written or shown. Anyone
 * can work out a checksum, so that alone proves nothing. Rolls are not judged again: a mended rule must not shut out an
 * old campaign.
 */
export class Inspection {
  private state: TableState | null = null;
  private readonly freshMinds: FreshMinds = new WeakMap();

  admit(value: Values): Entry {
    requirePlainJson(value, DEEPEST_ENTRY);
    // As it came, not as the schema would tidy it, since it is stored as it was exported.
    const entry = readEntry(value);
    parseOrRefuse(Entry, entry);
    const before = this.state;
    demand((entry.command.type === 'table.create') === (before === null), m('server.nonsense.not-created'));
    demand(entry.action <= entry.seq, m('server.nonsense.future-action'));
    demand(entry.time >= 0 && entry.time <= END_OF_TIME && entry.clock >= 0, m('server.nonsense.time'));
    for (const change of entry.changes) checkChange(change, entry);

    const state = (this.state = evolve(before, entry));
    for (const change of entry.changes) checkPatched(change, state);
    if (state.houseRules !== before?.houseRules)
      parseOrRefuse(findSystem(state.system).houseRules.schema, state.houseRules, 'houseRules');
    demand(
      state.seats.length <= LIMITS.seats && state.characters.length <= LIMITS.characters,
      m('server.nonsense.crowd'),
    );
    if (entry.changes.some(({ type }) => type === 'character.added' || type === 'seat.taken'))
      demand(isDistinct(state.characters) && isDistinct(state.seats), m('server.nonsense.repeated-id'));
    for (const [index, character] of state.characters.entries())
      if (character !== before?.characters[index]) checkCharacter(state, character, this.freshMinds);
    const vantage = vantageOf(state);
    tell({ entry, retellings: [] }, KEEPER, vantage);
    for (const retelling of entry.retellings ?? []) tell({ entry, retellings: [retelling] }, KEEPER, vantage);
    viewFor(state, KEEPER);
    return entry;
  }

  /** The table must open, for each kind of viewer. */
  finish(): void {
    const { state } = this;
    if (!state) return;
    for (const viewer of [
      KEEPER,
      { role: 'screen' } as const,
      ...state.seats.map(({ id }) => ({ role: 'player', seat: id }) as const),
    ])
      viewFor(state, viewer);
    for (const character of viewFor(state, KEEPER).characters) {
      parseOrRefuse(CharacterView, character, character.id);
      offersFor(state, KEEPER, character.id);
    }
  }
}
