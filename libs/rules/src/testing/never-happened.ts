import type { Chain, Character, Chose, Entry, Rolled, RollIdentity, Values } from '@brink/events';
import type { Question } from '../api/steps.ts';
import { type Answer, isOffered, type OpenQuestion, playsItself } from '../table/answers.ts';
import { isAside, isRoll, rollKey, stepOf } from '../table/chains.ts';
import { TableDraft } from '../table/draft.ts';
import { characterIn } from '../table/party.ts';
import { openQuestion } from '../table/play.ts';
import { findSystem } from '../table/registry.ts';
import { Refusal } from '../words/refusal.ts';
import { KEEPER, TestTable } from './table.ts';

type Answered = Rolled | Chose;

const keyOf = ({ action, character, step, occurrence }: RollIdentity) =>
  [action, character, step, occurrence].join();

function fits(event: Answered | undefined, question: Question) {
  if (event?.type === 'chose') return event.choice === null || isOffered(question, event.choice);
  const dice = isRoll(question) ? question.dice : [];
  const shows = ({ sides, aces }, index) =>
    event!.dice[index].faces.every(
      (face, at, all) => face <= sides && (!!aces && face === sides) === at < all.length - 1,
    );
  return event?.dice.length === dice.length && dice.every(shows);
}

/**
 * A second table, played live from the first one's log without what was undone. Every die falls as it fell, and one
 * that never fell as the first table's story says that Brink supplied it. It shares nothing with undo, which is what
 * it is there to check. It takes undos of actions and of targets, and corrections, made after all the play.
 */
export function neverHappened(played: TestTable) {
  const table = new TestTable(played.state.system);
  const strikes = played.state.amendments.map(({ strike }) => strike);
  const originalOf = new Map<number, number>([[1, 1]]);
  const recorded = new Map<string, Answered>();
  const supplied = new Map<string, Answered>();
  for (const { retellings = [] } of played.entries)
    for (const event of retellings.flatMap((each) => ('told' in each ? each.told : [])))
      if (event.type !== 'noted' && event.supplied) supplied.set(keyOf(event), event);
  const standing = new Set(
    played
      .log()
      .flatMap(({ lines }) =>
        lines.flatMap((line) => (line.supplied && !line.undone ? keyOf(line.roll) : [])),
      ),
  );

  function eventFor({ identity, question, chain }: OpenQuestion, { seq }: Entry) {
    const original = { ...identity, action: originalOf.get(identity.action)! };
    const key = keyOf(original);
    if (fits(recorded.get(key), question)) return recorded.get(key);
    const stillOpen = characterIn(played.states[seq - 1], identity.character)?.queue.some(
      ({ action }) => action === original.action,
    );
    const isAway =
      question.by !== 'keeper' &&
      table.state.characters.some(({ id, away }) => id === identity.character && away);
    const colour = isAside(stepOf(findSystem(table.state.system), chain.tasks[0]));
    if (standing.has(key) && (!stillOpen || isAway || colour)) return supplied.get(key);
  }

  const answerOf = (event?: Answered): Answer | undefined =>
    event &&
    (event.type === 'chose' ? { choice: event.choice } : { faces: event.dice.map(({ faces }) => faces) });

  /** Live play, but that what plays itself has loaded dice. */
  function run(command, entry: Entry, author = entry.author) {
    const answers = {
      answer(open: OpenQuestion) {
        const known = answerOf(eventFor(open, entry));
        if (!playsItself(open)) return undefined;
        return open.question.auto !== undefined &&
          !recorded.has(keyOf({ ...open.identity, action: originalOf.get(open.identity.action)! }))
          ? { choice: open.question.auto }
          : (known ?? (open.question.auto === undefined ? undefined : { choice: open.question.auto }));
      },
    };
    try {
      return table.runWith(answers, command, author);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }

  function typeIn(open: OpenQuestion, prompt: () => string, entry: Entry) {
    const event = eventFor(open, entry);
    const character = open.character.id;
    const answer = (more: object) =>
      run({ type: 'prompt.answer', character, prompt: prompt(), ...more }, entry, KEEPER);
    if (!event) return false;
    if (event.type === 'chose')
      return event.choice === null
        ? run({ type: 'prompt.cancel', character, prompt: prompt() }, entry, KEEPER)
        : answer({ choice: event.choice });
    for (let round = 0; event.dice.some(({ faces }) => round < faces.length); round++) {
      if (round && !table.prompt(character)?.entered) break;
      if (!answer({ faces: event.dice.flatMap(({ faces }) => faces[round] ?? []) })) return false;
    }
    return true;
  }

  function answerOne({ id, queue, asides }: Character, entry: Entry) {
    const draft = new TableDraft(table.state);
    const [front] = queue;
    const opened = (chain: Chain) => openQuestion(draft, draft.get(id), chain)!;
    return (
      asides.some((aside) => typeIn(opened(aside), () => rollKey(opened(aside).identity), entry)) ||
      (front && typeIn(opened(front), () => table.prompt(id)!.id, entry))
    );
  }

  function answerAll(entry: Entry) {
    while (table.state.characters.some((character) => answerOne(character, entry)));
  }

  for (const entry of played.entries.slice(1)) {
    const { id: _id, ...command } = entry.command as Entry['command'] & Values;
    const own = strikes.filter(({ seq }) => seq === entry.seq);
    if (command.type.startsWith('history.') || own.some(({ kind }) => kind === 'entry')) continue;
    answerAll(played.entries[entry.seq - 2]);
    for (const event of entry.told)
      if (event.type !== 'noted' && !event.copy) recorded.set(keyOf(event), event);
    for (const strike of own) {
      if (strike.kind !== 'roll') continue;
      const event = (recorded.get(keyOf(strike.roll)) ?? supplied.get(keyOf(strike.roll))) as Rolled;
      recorded.set(keyOf(strike.roll), { ...event, dice: strike.faces!.map((faces) => ({ faces })) });
    }
    const isIn = (id: string) =>
      !!characterIn(table.state, id) &&
      !own.some((strike) => strike.kind === 'target' && strike.character === id);
    if ('targets' in command) command.targets = command.targets.filter(isIn);
    if (command.type === 'party.act') {
      const offered = (id: string) =>
        table.offers(id).some((offer) => offer.id === command.action && !offer.barred);
      command.targets = command.targets.filter(offered);
    }
    if ('regimens' in command)
      command.regimens = command.regimens
        .map((each) => ({ ...each, targets: each.targets.filter(isIn) }))
        .filter(({ targets }) => targets.length);

    if (command.type === 'prompt.answer' && command.auto) {
      const chain = characterIn(table.state, command.character)?.queue.findIndex(
        ({ action }) => originalOf.get(action) === entry.action,
      );
      if (chain !== undefined && chain >= 0) table.makeAuto(command.character, chain);
      if (chain === 0)
        run(
          {
            type: 'prompt.answer',
            character: command.character,
            prompt: table.prompt(command.character)!.id,
            auto: true,
          },
          entry,
          KEEPER,
        );
    } else if (command.type !== 'prompt.answer' && command.type !== 'prompt.cancel') {
      originalOf.set(table.state.seq + 1, entry.seq);
      if (!run(command, entry)) originalOf.delete(table.state.seq + 1);
    }
    answerAll(entry);
  }
  return { table, originalOf };
}
