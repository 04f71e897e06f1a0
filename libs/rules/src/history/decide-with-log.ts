import type { AnyCommand, CommandOf, Entry, HistoryCommand, TableState } from '@brink/events';
import type { Occasion } from '../table/commands/handler.ts';
import { admit, decide, entryOf } from '../table/decide.ts';
import { ENGLISH } from '../words/language.ts';
import { Refusal } from '../words/refusal.ts';
import { word } from '../words/word.ts';
import { amend } from './amend.ts';
import { headlinesOf } from './choose-strike.ts';
import { entryAt, type LogReader } from './log-reader.ts';
import { retellHidden } from './retell.ts';

const isHistory = (command: AnyCommand): command is HistoryCommand => command.type.startsWith('history.');

/** Whether a command must go to `decideWithLog`, because the table's state is not enough to decide it. */
export const needsLog = (command: AnyCommand): boolean =>
  isHistory(command) || (command.type === 'secret.reveal' && command.seq !== undefined);

/** Tells the table what a hidden action did to the targets. */
async function revealAction(
  state: TableState,
  command: CommandOf<'secret.reveal'>,
  seq: number,
  occasion: Occasion,
  log: LogReader,
): Promise<Entry> {
  const entry = decide(state, command, occasion);
  const { action } = await entryAt(log, state, seq, 'seq');
  const headlines = headlinesOf(await entryAt(log, state, action, 'seq'));
  const retold = await retellHidden(state, action, command.targets, log);
  const concernsThem = headlines.some(({ characters }) =>
    characters.some((id) => command.targets.includes(id)),
  );
  if (!concernsThem && !retold.length)
    throw new Refusal('invalid', `seq: entry ${seq} did nothing to these targets that could be revealed`);
  const [hidden] = headlines;
  const title = hidden && {
    title: `Revealed: ${word(hidden.title, ENGLISH)}`,
    ...(hidden.disorder && { disorder: true }),
  };
  entry.events = [
    ...entry.events.map((event) => (event.type === 'announced' ? { ...event, ...title } : event)),
    ...retold,
  ];
  return entry;
}

export async function decideWithLog(
  state: TableState,
  command: AnyCommand,
  occasion: Occasion,
  log: LogReader,
): Promise<Entry> {
  if (command.type === 'secret.reveal' && command.seq)
    return revealAction(state, command, command.seq, occasion, log);
  if (!isHistory(command)) return decide(state, command, occasion);
  admit(state, command, occasion);
  const { events, clock } = await amend(state, command, log);
  return entryOf(state, command, occasion, clock, events);
}
