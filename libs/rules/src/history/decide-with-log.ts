import type { AnyCommand, CommandOf, Entry, HistoryCommand, TableEvent, TableState } from '@brink/events';
import type { Occasion } from '../table/commands/handler.ts';
import { admit, decide, entryOf } from '../table/decide.ts';
import { isTold } from '../visibility/entry.ts';
import { amend } from './amend.ts';
import { headlinesOf } from './choose-strike.ts';
import { entryAt, type LogReader, pagesBetween } from './log-reader.ts';
import { isOut, isToldStruck, standingOf } from './standing.ts';

const isHistory = (command: AnyCommand): command is HistoryCommand => command.type.startsWith('history.');

/** Whether a command must go to `decideWithLog`, because the table's state is not enough to decide it. */
export const needsLog = (command: AnyCommand): boolean =>
  isHistory(command) || (command.type === 'secret.reveal' && command.seq !== undefined);

/** Tells the table what a hidden action did to the targets. What was for one pair of eyes even so stays that way. */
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
  const standing = standingOf(state.amendments);
  const retold: TableEvent[] = [];
  for await (const page of pagesBetween(log, action, state.seq)) {
    for (const { seq: at, events } of page) {
      for (const event of events) {
        if (!isTold(event) || event.action !== action || event.audience === 'table' || event.retold) continue;
        if (event.type === 'noted' && event.confidential) continue;
        if (
          !command.targets.includes(event.character) ||
          isOut(standing, at) ||
          isToldStruck(standing, at, event)
        )
          continue;
        retold.push({ ...event, audience: 'table', retold: true });
      }
    }
  }
  const [hidden] = headlines;
  const title = hidden && { title: `Revealed: ${hidden.title}`, ...(hidden.disorder && { disorder: true }) };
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
