import type { Chose, Entry, Rolled } from '@brink/events';
import { Refusal } from '../words/refusal.ts';
import { questionOf } from '../table/chains.ts';
import { TableDraft } from '../table/draft.ts';
import { TestTable } from './table.ts';

/**
 * A second table, played live from the first one's log with some actions left out: every die is typed in as it fell.
 * It shares nothing with undo, which is what it is there to check. A roll that the log lacks is cancelled, and listed.
 */
export function neverHappened(played: TestTable, leftOut: number[]) {
  const table = new TestTable(played.state.system);
  const originalOf = new Map<number, number>();
  const recorded = new Map<string, Rolled | Chose>();
  const automatic = new Set<string>();
  const owed: { character: string; action: number }[] = [];

  function tryTo(draft, author?) {
    try {
      return table.run(draft, author);
    } catch (error) {
      if (error instanceof Refusal) return null;
      throw error;
    }
  }

  function typeIn(character: string, prompt: () => string, event: Rolled | Chose | undefined) {
    if (event?.type === 'chose') {
      const { choice } = event;
      return tryTo(
        choice === null
          ? { type: 'prompt.cancel', character, prompt: prompt() }
          : { type: 'prompt.answer', character, prompt: prompt(), choice },
      );
    }
    const dice = table.prompt(character)?.dice ?? [];
    const fits = ({ sides, aces }, index) =>
      event.dice[index].faces.every(
        (face, at, all) => face <= sides && (!!aces && face === sides) === at < all.length - 1,
      );
    if (event?.dice.length !== dice.length || !dice.every(fits)) return null;
    for (let round = 0; event.dice.some(({ faces }) => round < faces.length); round++) {
      table.roll(character, ...event.dice.flatMap(({ faces }) => faces[round] ?? []));
    }
    return true;
  }

  const eventFor = (character, { action, tasks: [{ step }], asked }) =>
    recorded.get([originalOf.get(action), character, step, asked[step] ?? 0].join());

  function answerOne(id: string, entry: Entry) {
    const character = table.state.characters.find((each) => each.id === id)!;
    const { queue, asides } = character;
    const aside = asides.findIndex((each) => eventFor(id, each));
    if (aside >= 0 && typeIn(id, () => table.asides(id)[aside].id, eventFor(id, asides[aside]))) return true;
    const prompt = table.prompt(id);
    if (!prompt) return false;
    if (typeIn(id, () => prompt.id, eventFor(id, queue[0]))) return true;
    const action = originalOf.get(queue[0].action)!;
    const { auto } = questionOf(new TableDraft(table.state), character, queue[0])!;
    if (auto && (automatic.has(`${action}`) || automatic.has(`${action} ${id}`)))
      return table.choose(id, auto);
    if (
      played.states[entry.seq - 1].characters
        .find((each) => each.id === id)
        ?.queue.some((chain) => chain.action === action)
    )
      return false;
    owed.push({ character: id, action });
    return table.run({ type: 'prompt.cancel', character: id, prompt: prompt.id });
  }

  function answerAll(entry: Entry) {
    while (table.state.characters.some(({ id }) => answerOne(id, entry)));
  }

  for (const entry of played.entries.slice(1)) {
    const { id: _id, auto, ...command } = entry.command as Entry['command'] & { auto?: boolean };
    if (leftOut.includes(entry.seq) || command.type.startsWith('history.')) continue;
    for (const event of entry.events) {
      if (event.type === 'rolled' || event.type === 'chose')
        recorded.set([event.action, event.character, event.step, event.occurrence].join(), event);
    }
    const present = (id: string) => table.state.characters.some((each) => each.id === id);
    if ('targets' in command) command.targets = command.targets.filter(present);
    if (auto)
      automatic.add(
        command.type === 'prompt.answer' ? `${entry.action} ${command.character}` : `${entry.seq}`,
      );
    for (const { id, queue } of table.state.characters) {
      const swept =
        command.type === 'prompt.auto'
          ? command.targets.includes(id)
          : auto && command.type === 'clock.advance';
      if (swept) for (const { action } of queue) automatic.add(`${originalOf.get(action)} ${id}`);
    }
    if (command.type === 'clock.advance') answerAll(entry);
    if (!command.type.startsWith('prompt.')) {
      originalOf.set(table.state.seq + 1, entry.seq);
      tryTo(command, entry.author);
    }
    answerAll(entry);
  }
  return { table, owed };
}
