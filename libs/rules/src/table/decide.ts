import {
  type AnyCommand,
  type CommandOf,
  type Entry,
  FORMAT_VERSION,
  type Setting,
  type TableEvent,
  type TableState,
} from '@brink/events';
import { Refusal } from '../words/refusal.ts';
import { readForm } from '../api/read-values.ts';
import { findSystem } from './registry.ts';
import { liveAnswers } from './answers.ts';
import type { Occasion } from './commands/handler.ts';
import { isPermanent } from './commands/hosting.ts';
import { handle, maySend } from './commands/index.ts';
import { TableDraft } from './draft.ts';
import { play } from './play.ts';

export const DEFAULT_SETTINGS: Setting['settings'] = {
  numbers: 'shown',
  realDice: 'anyone',
  disordersOnScreen: true,
  struck: [],
};

export function createTable(command: CommandOf<'table.create'>, time: number): Entry {
  const system = findSystem(command.system);
  const setting: Setting = {
    name: command.name,
    houseRules: readForm(system.houseRules, command.houseRules ?? {}, 'houseRules'),
    settings: DEFAULT_SETTINGS,
    clock: 0,
    scene: 1,
    day: 1,
    session: 1,
    notes: '',
    prepared: [],
  };
  const events: TableEvent[] = [
    { type: 'announced', audience: 'table', title: 'The table is laid', characters: [] },
    { type: 'table.created', audience: 'keeper', system: system.id, setting },
  ];
  return {
    seq: 1,
    format: FORMAT_VERSION,
    action: 1,
    author: { role: 'host' },
    time,
    clock: 0,
    command,
    events,
  };
}

/** What is asked of every command, before its own rules. */
export function admit(state: TableState, command: AnyCommand, { author }: Pick<Occasion, 'author'>): void {
  if (!maySend(author, command)) throw new Refusal('forbidden', `Only the Keeper can send ${command.type}.`);
  if (author.role === 'player' && !state.seats.some(({ id }) => id === author.seat)) {
    throw new Refusal('unauthorized', 'That seat is no longer at this table.');
  }
  if (state.archived && (command.type === 'seat.take' || !isPermanent(command))) {
    throw new Refusal('archived', 'This table is archived. The host can open it again from the lobby.');
  }
  if (command.expect !== undefined && command.expect !== state.seq) {
    throw new Refusal(
      'moved_on',
      `expect: the table has moved on, and is at entry ${state.seq}, not ${command.expect}`,
    );
  }
}

export function entryOf(
  state: TableState,
  command: AnyCommand,
  { author, time }: Occasion,
  clock: number,
  events: TableEvent[],
): Entry {
  const seq = state.seq + 1;
  return { seq, format: FORMAT_VERSION, action: seq, author, time, clock, command, events };
}

/** The entry that a command makes. It changes nothing, and throws a Refusal if the command cannot stand. */
export function decide(state: TableState, command: AnyCommand, occasion: Occasion): Entry {
  admit(state, command, occasion);
  const draft = new TableDraft(state);
  const { author, time, random } = occasion;
  const answers = liveAnswers(random);
  const action = handle(draft, command, { author, time, random, answers });
  play(draft, answers);
  const entry = entryOf(state, command, occasion, draft.setting.clock, draft.finish());
  entry.action = action;
  if (draft.linked) entry.linked = true;
  return entry;
}
