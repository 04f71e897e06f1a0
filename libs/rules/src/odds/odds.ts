import type { Odds, OddsQuery, TableOdds, TableOddsQuery, TableState, Task, Values } from '@brink/events';
import { klona } from 'klona/json';
import { newMind, readForm, readOverride, readSheet } from '../api/read-values.ts';
import { isAside, isRoll, stepOf } from '../table/chains.ts';
import { DEFAULT_SETTINGS, DEFAULT_START } from '../table/decide.ts';
import { TableDraft } from '../table/draft.ts';
import { m } from '../table/messages.ts';
import { faceHorror } from '../table/openings.ts';
import { findSystem } from '../table/registry.ts';
import { argsOf, StepTurn, type Subject, type Surroundings, taskOf } from '../table/turn.ts';
import { Refusal } from '../words/refusal.ts';
import { verdictsOf } from './distribution.ts';

/** The work that one question may take, in combinations of dice. Playing one step costs as much as `STEP_COST` of them. */
const ODDS_LIMIT = 12_000_000;
const STEP_COST = 300;
const NEGLIGIBLE = 1e-13;

/** One way that a horror can have gone so far. */
interface Branch {
  mind: Values;
  tasks: Task[];
  reached: string[];
  /** The horror is over, and `afterHorror` has been played. */
  over: boolean;
  chance: number;
}

type Move = [chance: number, play: (turn: StepTurn) => void];

class Enumeration {
  private spent = 0;

  constructor(
    private readonly surroundings: Surroundings,
    private readonly now: number,
  ) {}

  outcomesOf(subject: Subject, horror: Values): Odds['outcomes'] {
    const { system } = this.surroundings;
    const totals = new Map(system.outcomes.map(({ id }) => [id, 0]));
    let branches: Branch[] = [
      {
        mind: subject.mind,
        tasks: [taskOf(faceHorror, horror)],
        reached: [],
        over: !system.afterHorror,
        chance: 1,
      },
    ];
    while (branches.length) {
      const merged = new Map<string, Branch>();
      for (const next of branches.flatMap((branch) => this.follow(subject, branch))) {
        if (!next.tasks.length && next.over)
          for (const id of next.reached) totals.set(id, (totals.get(id) ?? 0) + next.chance);
        else {
          const key = JSON.stringify([next.mind, next.tasks, next.reached, next.over]);
          const same = merged.get(key);
          if (same) same.chance += next.chance;
          else merged.set(key, next);
        }
      }
      branches = [...merged.values()];
    }
    return Object.fromEntries([...totals].map(([id, chance]) => [id, Number(chance.toFixed(9))]));
  }

  private readonly spend = (combinations: number): void => {
    this.spent += combinations;
    if (this.spent > ODDS_LIMIT) throw new Refusal('over_limit', m('refusal.odds'));
  };

  /** Plays the branch's next step in every way that `auto` could. */
  private follow(subject: Subject, branch: Branch): Branch[] {
    const { system } = this.surroundings;
    const [task, ...rest] = branch.tasks;
    const moves: Move[] = task
      ? this.movesOf({ ...subject, mind: branch.mind }, task)
      : [[1, (turn) => system.afterHorror?.(turn, branch.reached)]];
    return moves.flatMap(([chance, play]) => {
      if (chance * branch.chance < NEGLIGIBLE) return [];
      this.spend(STEP_COST);
      const turn = new StepTurn(this.surroundings, { ...subject, mind: klona(branch.mind) }, this.now);
      play(turn);
      const matters = (next: Task): boolean =>
        !stepOf(system, next).skipInOdds && !isAside(stepOf(system, next));
      const reached = turn.reached.length
        ? [...new Set([...branch.reached, ...turn.reached])].sort()
        : branch.reached;
      return {
        mind: turn.mind,
        tasks: [...turn.following.filter(matters), ...rest],
        reached,
        over: branch.over || !task,
        chance: chance * branch.chance,
      };
    });
  }

  private movesOf(subject: Subject, task: Task): Move[] {
    const args = argsOf(task);
    const step = stepOf(this.surroundings.system, task);
    if ('play' in step) return [[1, (turn) => step.play(turn, args)]];
    const question = step.ask(new StepTurn(this.surroundings, subject, this.now), args);
    if (!question) return [[1, () => {}]];
    if (question.auto === undefined && isRoll(question) && 'rolled' in step) {
      return verdictsOf(question, this.spend).map(({ value, chance }) => [
        chance,
        (turn) => step.rolled(turn, args, value),
      ]);
    }
    const choices =
      question.auto === undefined ? (question.options ?? []).map(({ id }) => id) : [question.auto];
    return choices.map((choice) => [1 / choices.length, (turn) => step.chose?.(turn, args, choice)]);
  }
}

/** Takes a few fields of a mind, or all of one from the Keeper's view. */
function assume(turn: StepTurn, given: Values): void {
  const { system } = turn.surroundings;
  system.setMind(
    turn,
    readOverride(system, given, (key) => Object.hasOwn(turn.mind, key)),
  );
  if (!system.memory) return;
  const remembered = system.memory.keys.filter((key) => key in given).map((key) => [key, given[key]]);
  Object.assign(turn.mind, readForm(system.memory, Object.fromEntries(remembered), 'mind'));
}

/** The exact chances of one horror, played as `auto`, for a character who is at no table. */
export function oddsOf(query: OddsQuery): Odds {
  const system = findSystem(query.system);
  const houseRules = readForm(system.houseRules, query.houseRules ?? {}, 'houseRules');
  const surroundings: Surroundings = {
    system,
    fields: { houseRules, settings: DEFAULT_SETTINGS, start: DEFAULT_START },
    find: () => undefined,
  };
  const sheet = readSheet(system, query.sheet);
  const subject = { id: 'someone', name: 'Someone', sheet, mind: newMind(system, sheet, houseRules) };
  if (query.mind) assume(new StepTurn(surroundings, subject, 0), query.mind);
  return {
    outcomes: new Enumeration(surroundings, 0).outcomesOf(
      subject,
      readForm(system.horror, query.horror, 'horror'),
    ),
  };
}

/** The same for each target, from their true minds as they stand. */
export function tableOdds(state: TableState, query: TableOddsQuery): TableOdds {
  const table = new TableDraft(state);
  const horror = readForm(table.system.horror, query.horror, 'horror');
  const enumeration = new Enumeration(table, state.clock);
  const alike = new Map<string, Odds['outcomes']>();
  const targets = query.targets.map((id) => {
    const character = table.get(id, 'targets');
    const key = JSON.stringify([character.sheet, character.mind]);
    const outcomes = alike.get(key) ?? enumeration.outcomesOf(character, horror);
    alike.set(key, outcomes);
    return { character: id, outcomes };
  });
  return { targets };
}
