import type {
  Amendment,
  Announced,
  Chose,
  CommandOf,
  Entry,
  HistoryCommand,
  Rolled,
  Strike,
  TableState,
} from '@brink/events';
import { wholeRoll } from '../dice/faces.ts';
import { isSameRoll } from '../table/chains.ts';
import { isPermanent } from '../table/commands/hosting.ts';
import { characterIn } from '../table/party.ts';
import { ENGLISH } from '../words/language.ts';
import { Refusal } from '../words/refusal.ts';
import { word } from '../words/word.ts';
import { backwardsFrom, entryAt, type LogReader } from './log-reader.ts';
import { isOut, isStruck, isToldStruck, type Standing, standingOf } from './standing.ts';

/** What a history command takes out, and the headlines that tell of it: it is as hidden as what it undoes. */
export interface Chosen {
  kind: Amendment['kind'];
  strike: Strike;
  /** A rewind has none yet, as they depend on all that it passes over. */
  headlines: Announced[];
}

export const headlinesOf = ({ events }: Pick<Entry, 'events'>): Announced[] =>
  events.filter((event) => event.type === 'announced');

function retitled(headlines: Announced[], verb: string): Announced[] {
  return headlines.map(({ text: _text, ...headline }) => ({
    ...headline,
    title: `${verb}: ${word(headline.title, ENGLISH).replace(/^(?:Undone|Redone): /, '')}`,
  }));
}

async function lastAction(state: TableState, standing: Standing, log: LogReader): Promise<Entry> {
  for await (const entry of backwardsFrom(log, state.seq)) {
    const { seq, action, command } = entry;
    const isAction =
      seq === action &&
      !isPermanent(command) &&
      command.type !== 'history.undo' &&
      command.type !== 'history.redo';
    const concerned = headlinesOf(entry).flatMap(({ characters }) => characters);
    if (isAction && !isStruck(standing, entry, concerned) && !standing.dropped.has(seq)) return entry;
  }
  throw new Refusal('nothing_to_undo', 'There is nothing left to undo.');
}

function strikeRoll(entry: Entry, standing: Standing, { roll, faces }: CommandOf<'history.undo'>): Chosen {
  const event = entry.events.find(
    (each): each is Rolled | Chose =>
      (each.type === 'rolled' || each.type === 'chose') && !!roll && isSameRoll(each, roll),
  );
  if (!event || !roll) throw new Refusal('not_found', `roll: entry ${entry.seq} holds no such roll`);
  if (event.retold)
    throw new Refusal(
      'invalid',
      `roll: entry ${entry.seq} only retells that roll; name the entry that made it`,
    );
  if (faces && event.type === 'chose') throw new Refusal('invalid', 'faces: that was a choice, not a roll');
  const corrected = faces && !isToldStruck({ ...standing, rolls: new Map() }, entry.seq, event);
  if (!corrected && isToldStruck(standing, entry.seq, event))
    throw new Refusal('already_undone', 'That roll has already been undone.');
  const title = `${faces ? 'Corrected' : 'Undone'}: ${word(event.label, ENGLISH, event.name)}, for ${event.name}`;
  return {
    kind: 'undo',
    strike: {
      kind: 'roll',
      seq: entry.seq,
      roll,
      ...(faces && event.type === 'rolled' && { faces: wholeRoll(event.dice, faces) }),
    },
    headlines: [
      {
        type: 'announced',
        audience: event.audience,
        title,
        characters: [event.character],
        ...(event.disorder && { disorder: true }),
      },
    ],
  };
}

function strikeTarget(entry: Entry, state: TableState, standing: Standing, character: string): Chosen {
  const headline = headlinesOf(entry).find(({ characters }) => characters.includes(character));
  if (entry.command.type !== 'horror.call')
    throw new Refusal('invalid', 'character: only a horror can be undone for one of its targets');
  if (!headline) throw new Refusal('not_found', `character: "${character}" was not a target of that horror`);
  const name = characterIn(state, character)?.name ?? character;
  if (standing.targets.get(entry.seq)?.has(character))
    throw new Refusal('already_undone', `That has already been undone for ${name}.`);
  const headlines = retitled(
    [{ ...headline, title: `${word(headline.title, ENGLISH)}, for ${name}`, characters: [character] }],
    'Undone',
  );
  return { kind: 'undo', strike: { kind: 'target', seq: entry.seq, character }, headlines };
}

async function chooseUndo(
  state: TableState,
  command: CommandOf<'history.undo'>,
  log: LogReader,
): Promise<Chosen> {
  const standing = standingOf(state.amendments);
  if (command.faces && !command.roll) throw new Refusal('invalid', 'faces: name the roll that they correct');
  if (command.roll && !command.seq) throw new Refusal('invalid', 'seq: name the entry that holds the roll');
  const named = command.seq
    ? await entryAt(log, state, command.seq, 'seq')
    : await lastAction(state, standing, log);
  if (isPermanent(named.command))
    throw new Refusal('barred', 'Creating a table, and changes to seats and keys, cannot be undone.');
  if (isOut(standing, named.seq) || isOut(standing, named.action))
    throw new Refusal('already_undone', `Entry ${named.seq} has already been undone.`);
  if (command.roll) return strikeRoll(named, standing, command);
  const entry = named.action === named.seq ? named : await entryAt(log, state, named.action, 'seq');
  if (command.character) return strikeTarget(entry, state, standing, command.character);
  const verb = entry.command.type === 'history.undo' ? 'Redone' : 'Undone';
  return {
    kind: 'undo',
    strike: { kind: 'entry', seq: entry.seq },
    headlines: retitled(headlinesOf(entry), verb),
  };
}

async function chooseRedo(
  state: TableState,
  command: CommandOf<'history.redo'>,
  log: LogReader,
): Promise<Chosen> {
  const standing = standingOf(state.amendments);
  const seq = command.seq ?? standing.redo;
  if (seq === null) throw new Refusal('nothing_to_undo', 'There is nothing to redo.');
  // An undone action may be named in place of the undo that took it out.
  const lifted = state.amendments.findLast(
    (each) =>
      each.kind !== 'redo' &&
      !isOut(standing, each.seq) &&
      (each.seq === seq || (each.strike.kind !== 'after' && each.strike.seq === seq)),
  );
  if (!lifted)
    throw new Refusal('nothing_to_undo', `seq: entry ${seq} is neither undone nor an undo that still stands`);
  const headlines = headlinesOf(await entryAt(log, state, lifted.seq, 'seq'));
  const verb =
    lifted.kind === 'rewind' || (lifted.strike.kind === 'roll' && lifted.strike.faces) ? 'Undone' : 'Redone';
  return { kind: 'redo', strike: { kind: 'entry', seq: lifted.seq }, headlines: retitled(headlines, verb) };
}

export async function chooseStrike(
  state: TableState,
  command: HistoryCommand,
  log: LogReader,
): Promise<Chosen> {
  if (command.type === 'history.undo') return chooseUndo(state, command, log);
  if (command.type === 'history.redo') return chooseRedo(state, command, log);
  if (command.to >= state.seq)
    throw new Refusal('invalid', `to: must be an entry before the latest, which is ${state.seq}`);
  return { kind: 'rewind', strike: { kind: 'after', seq: command.to }, headlines: [] };
}
