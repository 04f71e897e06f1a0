import type { Character, Draft, Values } from '@brink/events';
import { leaveToChance, type OpenQuestion, playsItself } from '../../table/answers.ts';
import { identityOf, rollKey } from '../../table/chains.ts';
import { pick, randomCommand, seatParty } from '../../testing/random-play.ts';
import { KEEPER, TestTable } from '../../testing/table.ts';
import { Refusal } from '../../words/refusal.ts';
import { DAY, HOUR, MINUTE, MONTH, ROUND, WEEK } from '../../words/time.ts';

// Seeded campaigns under Keepers who each use one control and forget the rest. None of them overrides a mind.

export interface MindChecks<Mind, Sheet = Values> {
  /** Whether the rules could have led here. It is asked only of a character who owes no roll. */
  isReachable(mind: Mind, sheet: Sheet, now: number): boolean;
  /** The names of whatever is running that a quiet year would have ended. */
  stillRunning(mind: Mind, sheet: Sheet, now: number): string[];
}

export interface Campaign {
  system: string;
  seed: number;
  houseRules?: Values;
  /** Who sits at the table. The system's demo party, if left out. */
  sheets?: Values[];
  /** How many commands are sent before things go quiet. */
  commands?: number;
}

const YEAR = 365 * DAY;
const SPANS = [ROUND, 10 * MINUTE, HOUR, 5 * HOUR, DAY, 3 * DAY, WEEK, MONTH];
const TROUBLE = ['horror.call', 'character.act', 'party.act', 'regimen.set', 'prompt.answer'];

function attempt(table: TestTable, draft: Draft) {
  try {
    table.run(draft);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

/** A horror, an action, a regimen or an answer: anything that passes no time. */
function trouble(table: TestTable): Draft {
  for (;;) {
    const draft = randomCommand(table);
    if (TROUBLE.includes(draft.type)) return draft;
  }
}

const moveClock = (table: TestTable, auto = table.random(2) === 1): Draft => ({
  type: 'clock.advance',
  seconds: pick(table, SPANS),
  auto,
});

const openPrompts = ({ id, prompt, asides }: Character) =>
  [...(prompt ? [prompt.id] : []), ...asides.map((aside) => rollKey(identityOf(id, aside)))].map(
    (each) => ({ type: 'prompt.cancel', character: id, prompt: each }) as const,
  );

const cancellable = (table: TestTable) => table.state.characters.flatMap(openPrompts);

function cancelAll(table: TestTable) {
  for (let [open] = cancellable(table); open; [open] = cancellable(table)) table.run(open);
}

/** What each does next, and how each passes a year in which nothing happens. */
const HABITS = {
  'only moves the clock': {
    next: (table: TestTable) => (table.random(5) === 1 ? moveClock(table) : trouble(table)),
    quietYear: (table: TestTable) => table.advance(YEAR, { auto: true }),
  },
  'only ends days': {
    next: (table: TestTable): Draft =>
      table.random(5) === 1 ? { type: 'day.end', auto: table.random(2) === 1 } : trouble(table),
    quietYear(table: TestTable) {
      for (const end = table.state.clock + YEAR; table.state.clock < end;)
        table.run({ type: 'day.end', auto: true });
    },
  },
  'cancels at random': {
    next(table: TestTable): Draft {
      const open = cancellable(table);
      if (open.length && table.random(3) === 1) return pick(table, open);
      if (table.state.characters.some(({ prompt }) => prompt) || table.random(4) > 1) {
        const draft = trouble(table);
        return 'auto' in draft ? { ...draft, auto: false } : draft;
      }
      return pick<Draft>(table, [moveClock(table, false), { type: 'scene.end' }, { type: 'day.end' }]);
    },
    quietYear(table: TestTable) {
      cancelAll(table);
      table.advance(YEAR, { auto: true });
    },
  },
};

export type Habit = keyof typeof HABITS;
export const KEEPERS = Object.keys(HABITS) as Habit[];

function lay({ system, seed, houseRules, sheets }: Campaign) {
  const table = new TestTable(system, { seed, houseRules });
  if (sheets) sheets.forEach((sheet, index) => table.add(`c${index + 1}`, sheet));
  else seatParty(table);
  return table;
}

/** Plays a campaign and then a quiet year. Returns the first faults that it comes to, in words; none if all is well. */
export function faultsUnder<Mind, Sheet>(habit: Habit, campaign: Campaign, checks: MindChecks<Mind, Sheet>) {
  const table = lay(campaign);
  const faults = (check: (mind: Mind, sheet: Sheet) => string[]) =>
    table.state.characters
      .filter(({ queue }) => !queue.length)
      .flatMap(({ id, mind, sheet }) =>
        check(mind as Mind, sheet as Sheet).map(
          (fault) => `${id}, at entry ${table.state.seq}: ${fault} in ${JSON.stringify(mind)}`,
        ),
      );
  const unreachable = (mind: Mind, sheet: Sheet) =>
    checks.isReachable(mind, sheet, table.state.clock)
      ? []
      : [`unreachable after ${table.entries.at(-1)!.command.type}`];

  for (let sent = 0; sent < (campaign.commands ?? 120); sent++) {
    attempt(table, HABITS[habit].next(table));
    const found = faults(unreachable);
    if (found.length) return found;
  }
  HABITS[habit].quietYear(table);
  return [
    ...table.state.characters.filter(({ queue }) => queue.length).map(({ id }) => `${id} still owes a roll`),
    ...faults(unreachable),
    ...faults((mind, sheet) =>
      checks.stillRunning(mind, sheet, table.state.clock).map((name) => `${name} still running`),
    ),
  ];
}

/** Passes each span in turn. A roll's dice depend on whose it is, its step and its game time, and on nothing else. */
function mindsAfter(table: TestTable, spans: number[]) {
  const asked = new Map<string, number>();
  const answer = (open: OpenQuestion) => {
    if (!playsItself(open)) return undefined;
    if (open.question.auto !== undefined) return { choice: open.question.auto };
    const key = [open.character.id, open.identity.step, open.chain.at].join();
    asked.set(key, (asked.get(key) ?? 0) + 1);
    return leaveToChance(open, table.dice(`${key},${asked.get(key)}`));
  };
  for (const seconds of spans)
    table.runWith({ answer }, { type: 'clock.advance', seconds, auto: true }, KEEPER);
  return table.state.characters.map(({ mind }) => mind);
}

/** Plays the same campaign twice, and then passes the same time: at once at one table, in random steps at the other. */
export function mindsAtOnceAndInSteps(campaign: Campaign) {
  const [whole, stepped] = [lay(campaign), lay(campaign)];
  for (const table of [whole, stepped])
    for (let sent = 0; sent < (campaign.commands ?? 60); sent++)
      attempt(table, table.random(12) === 1 ? moveClock(table) : trouble(table));
  const longest = pick(stepped, SPANS.slice(1));
  const spans = Array.from({ length: 12 }, () => stepped.random(pick(stepped, [longest, HOUR, MINUTE])));
  return {
    atOnce: mindsAfter(whole, [spans.reduce((sum, span) => sum + span)]),
    inSteps: mindsAfter(stepped, spans),
  };
}
