import type { Character, Fact, Setting, Task, Values } from '@brink/events';
import type { Discretion, Note, Parts, Situation, Step, Turn } from '../api/steps.ts';
import type { System } from '../api/system.ts';
import { declarationOf } from '../words/catalogue.ts';
import { Refusal } from '../words/refusal.ts';

export type Subject = Pick<Character, 'id' | 'name' | 'sheet' | 'mind'>;

/** What the rules can see of a table. */
export interface Surroundings {
  system: System;
  setting: Pick<Setting, 'houseRules' | 'settings'>;
  find(id: string): Subject | undefined;
}

/** One character's turn at one step. It gathers what the step does besides changing the mind. */
export class StepTurn implements Turn<Parts> {
  readonly id: string;
  readonly name: string;
  readonly sheet: Values;
  readonly mind: Values & Parts['mind'];
  readonly houseRules: Values;
  readonly struck: readonly string[];

  readonly following: Task[] = [];
  readonly sent: { to: string; task: Task; atOnce: boolean }[] = [];
  readonly notes: Note[] = [];
  readonly reached: string[] = [];

  constructor(
    readonly surroundings: Surroundings,
    subject: Subject,
    public now: number,
  ) {
    this.id = subject.id;
    this.name = subject.name;
    this.sheet = subject.sheet;
    this.mind = subject.mind as Values & Parts['mind'];
    this.houseRules = surroundings.setting.houseRules;
    this.struck = surroundings.setting.settings.struck;
  }

  other(id: string): Situation<Parts> {
    if (id === this.id) return this;
    const subject = this.surroundings.find(id);
    if (!subject) throw new Refusal('not_found', `There is no character "${id}" at this table.`);
    return new StepTurn(this.surroundings, subject, this.now);
  }

  next<Args>(step: Step<Parts, Args>, args: Args): void {
    this.following.push(taskOf(step, args));
  }

  send<Args>(id: string, step: Step<Parts, Args>, args: Args): void {
    if (id === this.id) this.next(step, args);
    else this.sent.push({ to: id, task: taskOf(step, args), atOnce: 'atOnce' in step && !!step.atOnce });
  }

  say(fact: Fact | Note | string, discretion?: Discretion): void {
    if (typeof fact === 'string') this.notes.push({ text: fact });
    else if (!('type' in fact)) this.notes.push(fact);
    else {
      const { tone, mark } = declarationOf(fact.type);
      this.notes.push({ text: fact, tone, mark, ...discretion });
    }
  }

  reach(outcome: string): void {
    this.reached.push(outcome);
  }
}

export function taskOf<Args>(step: Step<Parts, Args>, args: NoInfer<Args>): Task {
  return { step: step.name, args: args ?? null };
}
