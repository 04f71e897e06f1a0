import type { AnyCommand, Entry, TableState } from '@brink/events';
import type { CommandContext } from '../table/commands/handler.ts';
import { admit, decide, entryOf } from '../table/decide.ts';
import { Refusal } from '../words/refusal.ts';
import { amend } from './amend.ts';
import { entryAt, type LogReader } from './log-reader.ts';
import { m } from './messages.ts';
import type { KeyedDice } from './recorded-answers.ts';
import { copiesOf, HiddenLines } from './reveal.ts';
import { isHistory } from './undo-index.ts';

/** Whether a command must go to `decideWithLog`, because the table's state is not enough to decide it. */
export const needsLog = (command: AnyCommand): boolean =>
  isHistory(command) || (command.type === 'secret.reveal' && command.seq !== undefined);

/** Tells the table what a hidden action did to the targets. */
async function revealAction(
  entry: Entry,
  seq: number,
  targets: string[],
  state: TableState,
  log: LogReader,
): Promise<Entry> {
  const { action } = await entryAt(log, state, seq, 'seq');
  const { headlines } = await entryAt(log, state, action, 'seq');
  const copies = copiesOf((await new HiddenLines().read(action, state.seq, state, log)).of(action), targets);
  const [hidden] = headlines;
  if (
    !hidden ||
    (!copies.length && !headlines.some(({ characters }) => characters.some((id) => targets.includes(id))))
  )
    throw new Refusal('invalid', m('refusal.nothing-to-reveal', { seq }));
  const title = m('secret.revealed', { subject: hidden.title });
  return {
    ...entry,
    headlines: entry.headlines.map((headline) => ({ ...headline, title })),
    told: [...entry.told, ...copies],
  };
}

export async function decideWithLog(
  state: TableState,
  command: AnyCommand,
  context: CommandContext,
  log: LogReader,
  dice: KeyedDice,
): Promise<Entry> {
  if (!isHistory(command)) {
    const entry = decide(state, command, context);
    return command.type === 'secret.reveal' && command.seq
      ? revealAction(entry, command.seq, command.targets, state, log)
      : entry;
  }
  admit(state, command, context);
  const amended = await amend(state, command, log, dice);
  const entry = entryOf(state, command, context, amended);
  if (amended.retellings.length) entry.retellings = amended.retellings;
  return entry;
}
