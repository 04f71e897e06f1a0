import {
  type AnyCommand,
  type CommandOf,
  type Entry,
  FORMAT_VERSION,
  type Start,
  type TableFields,
  type TableState,
} from '@brink/events';
import { readForm } from '../api/read-values.ts';
import { Refusal } from '../words/refusal.ts';
import { type Answers, liveAnswers } from './answers.ts';
import type { CommandContext } from './commands/handler.ts';
import { isPermanent } from './commands/hosting.ts';
import { handle, maySend } from './commands/index.ts';
import { TableDraft } from './draft.ts';
import { m } from './messages.ts';
import { play } from './play.ts';
import { findSystem } from './registry.ts';

export const DEFAULT_SETTINGS: TableFields['settings'] = {
  numbers: 'shown',
  realDice: 'anyone',
  disordersOnScreen: true,
  struck: [],
};

export const DEFAULT_START: Start = { time: '08:00' };

export function createTable(command: CommandOf<'table.create'>, time: number): Entry {
  const system = findSystem(command.system);
  const fields: TableFields = {
    name: command.name,
    houseRules: readForm(system.houseRules, command.houseRules ?? {}, 'houseRules'),
    settings: DEFAULT_SETTINGS,
    start: DEFAULT_START,
    clock: 0,
    scene: 1,
    session: 1,
    notes: '',
    prepared: [],
  };
  return {
    seq: 1,
    format: FORMAT_VERSION,
    rules: system.version,
    action: 1,
    author: { role: 'host' },
    time,
    clock: 0,
    command,
    headlines: [{ audience: 'table', title: m('table.laid'), characters: [] }],
    told: [],
    changes: [{ type: 'table.created', system: system.id, fields }],
  };
}

/** What is asked of every command, before its own rules. */
export function admit(
  state: TableState,
  command: AnyCommand,
  { author }: Pick<CommandContext, 'author'>,
): void {
  if (!maySend(author, command))
    throw new Refusal('forbidden', m('refusal.keeper.command', { command: command.type }));
  if (author.role === 'player' && !state.seats.some(({ id }) => id === author.seat)) {
    throw new Refusal('unauthorized', m('refusal.seat-gone'));
  }
  if (state.archived && (command.type === 'seat.take' || !isPermanent(command))) {
    throw new Refusal('archived', m('refusal.archived'));
  }
  if (command.expect !== undefined && command.expect !== state.seq) {
    throw new Refusal('moved_on', m('refusal.moved-on', { seq: state.seq, expected: command.expect }));
  }
}

export function entryOf(
  state: TableState,
  command: AnyCommand,
  { author, time }: CommandContext,
  { clock, headlines, told, changes }: Pick<Entry, 'clock' | 'headlines' | 'told' | 'changes'>,
): Entry {
  const seq = state.seq + 1;
  const rules = findSystem(state.system).version;
  return {
    seq,
    format: FORMAT_VERSION,
    rules,
    action: seq,
    author,
    time,
    clock,
    command,
    headlines,
    told,
    changes,
  };
}

/** The entry that a command makes. It changes nothing, and throws a Refusal if the command cannot stand. */
export function decide(
  state: TableState,
  command: AnyCommand,
  context: CommandContext,
  answers: Answers = liveAnswers(context.random),
): Entry {
  admit(state, command, context);
  const draft = new TableDraft(state);
  const { author, time, random } = context;

  handle(draft, command, { author, time, random, answers });
  play(draft, answers);
  const { headlines, told } = draft;
  const entry = entryOf(state, command, context, {
    clock: draft.fields.clock,
    headlines,
    told,
    changes: draft.finish(),
  });
  entry.action = draft.action;
  if (draft.linked) entry.linked = true;
  return entry;
}
