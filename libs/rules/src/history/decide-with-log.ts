import type { AnyCommand, CommandOf, Entry, TableState } from '@brink/events';
import type { CommandContext } from '../table/commands/handler.ts';
import { admit, decide, entryOf } from '../table/decide.ts';
import { Refusal } from '../words/refusal.ts';
import { amend } from './amend.ts';
import { entryAt, type LogReader } from './log-reader.ts';
import { m } from './messages.ts';
import type { KeyedDice } from './recorded-answers.ts';
import { RetellingReader } from './retelling-reader.ts';
import { copiesOf, HiddenLines } from './reveal.ts';
import { KEEPER, tellingOf } from './telling.ts';
import { isHistory, undoIndexOf } from './undo-index.ts';

/** Whether a command must go to `decideWithLog`, because the table's state is not enough to decide it. */
export const needsLog = (command: AnyCommand): boolean =>
  isHistory(command) || (command.type === 'secret.reveal' && command.seq !== undefined);

/** Tells the table what a hidden action did to those of the targets that it still has. */
async function revealAction(
  state: TableState,
  command: CommandOf<'secret.reveal'>,
  seq: number,
  context: CommandContext,
  log: LogReader,
): Promise<Entry> {
  admit(state, command, context);
  const index = undoIndexOf(state.amendments);
  const { action } = await entryAt(log, state, seq, 'seq');
  const [amended] = await new RetellingReader(state.amendments, log).amend([
    await entryAt(log, state, action, 'seq'),
  ]);
  const { headlines } = tellingOf(amended!.entry, amended!.retellings, index, KEEPER);
  const targets = command.targets.filter((id) => !index.targets.get(action)?.has(id));
  const copies = copiesOf((await new HiddenLines().read(action, state.seq, state, log)).of(action), targets);
  const [hidden] = index.dropped.has(action) ? [] : headlines;
  if (
    !hidden ||
    (!copies.length && !headlines.some(({ characters }) => characters.some((id) => targets.includes(id))))
  )
    throw new Refusal('invalid', m('refusal.nothing-to-reveal', { seq }));
  const entry = decide(state, { ...command, targets }, context);
  const title = m('secret.revealed', { subject: hidden.title });
  return {
    ...entry,
    command,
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
  if (command.type === 'secret.reveal' && command.seq)
    return revealAction(state, command, command.seq, context, log);
  if (!isHistory(command)) return decide(state, command, context);
  admit(state, command, context);
  const amended = await amend(state, command, log, dice);
  const entry = entryOf(state, command, context, amended);
  if (amended.retellings.length) entry.retellings = amended.retellings;
  return entry;
}
