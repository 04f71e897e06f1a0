import { type Author, type Character, type CommandOf, LIMITS, type Message } from '@brink/events';
import { dequal } from 'dequal/lite';
import { klona } from 'klona/json';
import { newMind, readOverride, readSheet } from '../../api/read-values.ts';
import { blankCharacter } from '../../format/defaults.ts';
import { Refusal } from '../../words/refusal.ts';
import { about } from '../../words/word.ts';
import type { TableDraft } from '../draft.ts';
import { enqueue } from '../enqueue.ts';
import { m } from '../messages.ts';
import { followSheet, overrideMind } from '../openings.ts';
import { audienceOf } from '../secrets/audience.ts';
import { upToDate } from '../secrets/veil.ts';
import { taskOf } from '../turn.ts';
import { checkSeat, type Handler, keeperOnly, ownCharacter } from './handler.ts';
import { bringBack, retire } from './retirement.ts';

type Newcomer = CommandOf<'party.add'>['characters'][number];

function admit(
  draft: TableDraft,
  { character: id, name, sheet: given, seat }: Newcomer,
  author: Author,
  field: string,
): void {
  if (draft.find(id)) throw new Refusal('already_exists', m('refusal.character-exists', { id }));
  if (author.role === 'player' && seat && seat !== author.seat) keeperOnly(author, m('refusal.keeper.add'));
  checkSeat(draft, seat);
  const sheet = readSheet(draft.system, given, field);
  draft.add({
    ...blankCharacter(),
    id,
    name,
    seat: author.role === 'player' ? author.seat : (seat ?? null),

    sheet,
    mind: newMind(draft.system, sheet, draft.fields.houseRules),
    course: [],
  });
}

function checkRoom(draft: TableDraft, newcomers: number): void {
  if (draft.state.characters.length + newcomers <= LIMITS.characters) return;
  throw new Refusal('over_limit', m('refusal.characters', { most: LIMITS.characters }));
}

export const addCharacter: Handler<'character.add'> = (draft, command, { author }) => {
  checkRoom(draft, 1);
  admit(draft, command, author, 'sheet');
  draft.announce('table', m('character.joined', { name: command.name }), [command.character]);
};

export const addParty: Handler<'party.add'> = (draft, { characters }, { author }) => {
  checkRoom(draft, characters.length);
  characters.forEach((newcomer, index) => admit(draft, newcomer, author, `characters.${index}.sheet`));
  const [only, second] = characters;
  draft.announce(
    'table',
    only && !second
      ? m('character.joined', { name: only.name })
      : m('party.joined', { count: characters.length }),
    characters.map(({ character }) => character),
  );
};

/** A new player knows only what the table knows, and takes over no private prompt of another's. */
function reseat(character: Character, seat: string | null): void {
  if (seat === character.seat) return;
  character.seat = seat;
  character.seenByOwner = klona(character.seenByTable);
  const handedOver = (chain: Character['queue'][number]): typeof chain =>
    chain.visibility === 'private' ? { ...chain, visibility: 'keeper' } : chain;
  character.queue = character.queue.map(handedOver);
  character.asides = character.asides.map(handedOver);
}

function editTitle(
  { name }: Character,
  { away, retired, seat }: CommandOf<'character.edit'>,
  was: Character,
): Message {
  if (retired !== undefined && retired !== was.retired)
    return m(retired ? 'character.retired' : 'character.returned', { name });
  if (away !== undefined && away !== was.away) return m(away ? 'character.away' : 'character.back', { name });
  return m(seat !== undefined && seat !== was.seat ? 'character.reseated' : 'character.edited', { name });
}

export const editCharacter: Handler<'character.edit'> = (draft, command, { author }) => {
  const { character: id, name, sheet, seat, away, retired } = command;
  const was = ownCharacter(draft, id, author);
  if (sheet || seat !== undefined || retired !== undefined) keeperOnly(author, m('refusal.keeper.edit'));
  checkSeat(draft, seat);
  const character = draft.edit(id);
  if (name) character.name = name;
  if (seat !== undefined) reseat(character, seat);
  if (away !== undefined) character.away = away;

  const title = editTitle(character, command, was);
  draft.announce('table', title, [id]);
  if (retired && !was.retired) retire(draft, character);
  if (retired === false && was.retired) bringBack(draft, character, title);
  if (sheet) {
    character.sheet = readSheet(draft.system, { ...was.sheet, ...sheet });
    enqueue(draft, id, { title, visibility: 'table', task: taskOf(followSheet, was.sheet), atOnce: true });
  }
  draft.pending.add(id);
};

export const claimCharacter: Handler<'character.claim'> = (draft, { character: id }, { author }) => {
  const { name, seat, retired } = draft.get(id);
  const player =
    author.role === 'player' ? draft.state.seats.find((each) => each.id === author.seat) : undefined;
  if (!player) throw new Refusal('forbidden', m('refusal.claim'));
  if (retired) throw new Refusal('barred', about(name, m('character.has-retired')));
  if (draft.state.seats.some((each) => each.id === seat))
    throw new Refusal('barred', m('refusal.claimed', { name }));
  reseat(draft.edit(id), player.id);
  draft.announce('table', m('character.claimed', { player: player.name, name }), [id]);
};

export const setMind: Handler<'mind.set'> = (draft, command, { ignoresVeils }) => {
  const { character: id, mind } = command;
  const character = draft.get(id);
  const visibility = command.visibility ?? (ignoresVeils ? 'table' : upToDate(character));
  // In undo the mind may differ from the one that was copied, and the override stands all the same.
  const fields = readOverride(
    draft.system,
    mind,
    (key, value) => draft.replaying || dequal(character.mind[key], value),
  );
  const title = m('mind.override');
  draft.announce(audienceOf(character, visibility), title, [id]);
  enqueue(draft, id, {
    title,
    visibility,
    task: taskOf(overrideMind, fields),
    atOnce: true,
  });
};
