import type {
  Amendment,
  Chose,
  CommandOf,
  Entry,
  Fact,
  Headline,
  HistoryCommand,
  Message,
  Retelling,
  Rolled,
  RollIdentity,
  TableState,
  Told,
} from '@brink/events';
import { wholeRoll } from '../dice/faces.ts';
import { m as title, titleOf } from '../format/messages.ts';
import { isSameRoll } from '../table/chains.ts';
import { isPermanent } from '../table/commands/hosting.ts';
import { amendmentIn } from '../table/evolve.ts';
import { characterIn } from '../table/party.ts';
import { Refusal } from '../words/refusal.ts';
import { about } from '../words/word.ts';
import { backwardsFrom, entryAt, type LogReader } from './log-reader.ts';
import { m } from './messages.ts';
import { type AmendedEntry, RetellingReader } from './retelling-reader.ts';
import { isDisclosure, KEEPER, tellingOf } from './telling.ts';
import { isHistory, isOut, isStruck, isUpkeep, strikeOn, type UndoIndex, undoIndexOf } from './undo-index.ts';

/** What a history command takes out, and the headlines that tell of it: it is as hidden as what it undoes. */
export interface Chosen extends Pick<Amendment, 'kind' | 'strike' | 'upkeep'> {
  /** A rewind has none yet, as they depend on all that it passes over. */
  headlines: Headline[];
}

const PAIRS = [
  ['history.undone', 'history.redone'],
  ['history.corrected', 'history.uncorrected'],
  ['history.rewound', 'history.unrewound'],
] as const;
const OPPOSITES = new Map<unknown, string>(
  PAIRS.flatMap(([one, other]) => [[one, other] as const, [other, one] as const]),
);

/** The headlines of whatever lifts this amendment. */
const turnedRound = ({ headlines }: Entry): Headline[] =>
  headlines.map((headline) => ({
    ...headline,
    title: {
      ...(headline.title as Fact),
      type: OPPOSITES.get((headline.title as Fact).type) ?? 'history.undone',
    },
  }));

/** Those who heard of an entry hear of its undo. It goes by the title that they know. */
function undone(entry: Entry, retellings: Retelling[]): Headline[] {
  const retold = retellings.flatMap((each) =>
    'headlines' in each && each.audience === 'table' ? each.headlines : [],
  );
  const named = (subject: Message): Message =>
    isDisclosure(entry.command) ? m('history.withdrawn', { subject }) : subject;
  const latest = new Map(retold.map((headline) => [headline.audience, headline]));
  return [
    ...entry.headlines,
    ...retold.filter(({ audience }) => !entry.headlines.some((each) => each.audience === audience)),
  ].map((headline) => ({
    ...headline,
    title: title('history.undone', { subject: named((latest.get(headline.audience) ?? headline).title) }),
  }));
}

async function lastAction(state: TableState, index: UndoIndex, log: LogReader): Promise<Entry> {
  for await (const entry of backwardsFrom(log, state.seq)) {
    const { seq, action, author, command, headlines } = entry;
    const isAction =
      seq === action &&
      author.role !== 'host' &&
      command.type !== 'history.undo' &&
      command.type !== 'history.redo';
    const characters = headlines.flatMap((headline) => headline.characters);
    if (isAction && !isStruck(index, entry, characters) && !index.dropped.has(seq)) return entry;
  }
  throw new Refusal('nothing_to_undo', m('refusal.nothing-to-undo'));
}

function strikeRoll(
  { entry, retellings }: AmendedEntry,
  index: UndoIndex,
  roll: RollIdentity,
  faces?: number[],
): Chosen {
  const { seq } = entry;
  const find = (told: Told[]): Rolled | Chose | undefined =>
    told.find((each): each is Rolled | Chose => each.type !== 'noted' && isSameRoll(each, roll));
  const stands = find(tellingOf(entry, retellings, index, KEEPER).told);
  const event = stands ?? find([entry, ...retellings].flatMap((each) => ('told' in each ? each.told : [])));
  if (!event) throw new Refusal('not_found', m('refusal.no-roll', { seq }));
  if (event.copy) throw new Refusal('invalid', m('refusal.roll-copied', { seq }));
  if (faces && event.type === 'chose') throw new Refusal('invalid', m('refusal.roll-was-choice'));
  // One that was taken back can still be given its right face.
  const isActionOut = index.entries.has(roll.action) || index.targets.get(roll.action)?.has(roll.character);
  if (!stands && (isActionOut || !faces || !strikeOn(index, seq, roll)))
    throw new Refusal('already_undone', m('refusal.roll-undone'));
  const subject = titleOf(
    m('history.for', { subject: about(event.name, event.label), name: event.name }),
    event.disorder,
  );
  return {
    kind: 'undo',
    strike: {
      kind: 'roll',
      seq: event.recordedIn ?? seq,
      roll,
      ...(faces && event.type === 'rolled' && { faces: wholeRoll(event.dice, faces) }),
    },
    headlines: [
      {
        audience: event.audience,
        title: title(faces ? 'history.corrected' : 'history.undone', { subject }),
        characters: [event.character],
      },
    ],
  };
}

function strikeTarget(
  { seq, command, headlines }: Entry,
  state: TableState,
  index: UndoIndex,
  id: string,
): Chosen {
  if (command.type !== 'horror.call' && command.type !== 'party.act')
    throw new Refusal('invalid', m('refusal.no-targets'));
  const headline = headlines.find(({ characters }) => characters.includes(id));
  // Someone whose joining was undone is a target no longer.
  const name = characterIn(state, id)?.name;
  if (!headline || !name) throw new Refusal('not_found', m('refusal.not-a-target', { id }));
  if (index.targets.get(seq)?.has(id)) throw new Refusal('already_undone', m('refusal.undone-for', { name }));
  const subject = m('history.for', { subject: headline.title, name });
  return {
    kind: 'undo',
    strike: { kind: 'target', seq, character: id },
    headlines: [
      { audience: headline.audience, title: title('history.undone', { subject }), characters: [id] },
    ],
  };
}

function strikeAmendment(kind: Amendment['kind'], entry: Entry): Chosen {
  const upkeep = amendmentIn(entry)?.upkeep;
  return {
    kind,
    strike: { kind: 'entry', seq: entry.seq },
    headlines: turnedRound(entry),
    ...(upkeep && { upkeep }),
  };
}

async function chooseUndo(
  state: TableState,
  command: CommandOf<'history.undo'>,
  log: LogReader,
): Promise<Chosen> {
  const index = undoIndexOf(state.amendments);
  const amended = async (entry: Entry): Promise<AmendedEntry> =>
    (await new RetellingReader(state.amendments, log).amend([entry]))[0]!;
  if (command.faces && !command.roll) throw new Refusal('invalid', m('refusal.faces-need-roll'));
  if (command.roll && !command.seq) throw new Refusal('invalid', m('refusal.roll-needs-seq'));
  const named = command.seq
    ? await entryAt(log, state, command.seq, 'seq')
    : await lastAction(state, index, log);
  if (isPermanent(named.command)) throw new Refusal('barred', m('refusal.permanent'));
  const entry = named.action === named.seq ? named : await entryAt(log, state, named.action, 'seq');
  // An answer to an action that is out can still hold a roll of the one that waited behind it.
  if (isOut(index, named) || (!command.roll && isOut(index, entry)))
    throw new Refusal('already_undone', m('refusal.undone', { seq: named.seq }));
  if (command.roll) return strikeRoll(await amended(named), index, command.roll, command.faces);
  if (command.character) return strikeTarget(entry, state, index, command.character);
  if (isHistory(entry.command)) return strikeAmendment('undo', entry);
  const headlines = undone(entry, (await amended(entry)).retellings);
  return {
    kind: 'undo',
    strike: { kind: 'entry', seq: entry.seq },
    headlines,
    ...(isUpkeep(entry.command) && { upkeep: true }),
  };
}

async function chooseRedo(
  state: TableState,
  command: CommandOf<'history.redo'>,
  log: LogReader,
): Promise<Chosen> {
  const index = undoIndexOf(state.amendments);
  const seq = command.seq ?? index.redo?.seq;
  if (!seq) throw new Refusal('nothing_to_undo', m('refusal.nothing-to-redo'));
  // An undone action may be named in place of the undo that took it out.
  const lifted = state.amendments.findLast(
    (each) =>
      each.kind !== 'redo' &&
      !index.lifted.has(each.seq) &&
      (each.seq === seq || (each.strike.kind !== 'after' && each.strike.seq === seq)),
  );
  if (!lifted) throw new Refusal('nothing_to_undo', m('refusal.not-redoable', { seq }));
  return strikeAmendment('redo', await entryAt(log, state, lifted.seq, 'seq'));
}

export async function chooseStrike(
  state: TableState,
  command: HistoryCommand,
  log: LogReader,
): Promise<Chosen> {
  if (command.type === 'history.undo') return chooseUndo(state, command, log);
  if (command.type === 'history.redo') return chooseRedo(state, command, log);
  if (command.to >= state.seq) throw new Refusal('invalid', m('refusal.rewind-ahead', { seq: state.seq }));
  return { kind: 'rewind', strike: { kind: 'after', seq: command.to }, headlines: [] };
}
