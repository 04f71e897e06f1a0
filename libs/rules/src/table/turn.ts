import type { Character, Fact, TableFields, Task, Values } from '@brink/events';
import type { Discretion, Situation, Step, SystemTypes, Turn } from '../api/steps.ts';
import type { System } from '../api/system.ts';
import { noSuchCharacter } from './party.ts';

export type Subject = Pick<Character, 'id' | 'name' | 'sheet' | 'mind'>;

/** What the rules can see of a table. */
export interface Surroundings {
  system: System;
  fields: Pick<TableFields, 'houseRules' | 'settings' | 'start'>;
  find(id: string): Subject | undefined;
}

export interface Note extends Discretion {
  fact: Fact;
}

/** One character's turn at one step. It gathers what the step does besides changing the mind. */
export class StepTurn implements Turn<SystemTypes> {
  readonly id: string;
  readonly name: string;
  readonly sheet: Values;
  readonly mind: Values & SystemTypes['mind'];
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
    this.mind = subject.mind as Values & SystemTypes['mind'];
    this.houseRules = surroundings.fields.houseRules;
    this.struck = surroundings.fields.settings.struck;
  }

  other(id: string): Situation<SystemTypes> {
    if (id === this.id) return this;
    const subject = this.surroundings.find(id);
    if (!subject) throw noSuchCharacter('character', id);
    return new StepTurn(this.surroundings, subject, this.now);
  }

  next<Args>(step: Step<SystemTypes, Args>, args: Args): void {
    this.following.push(taskOf(step, args));
  }

  send<Args>(id: string, step: Step<SystemTypes, Args>, args: Args): void {
    if (id === this.id) this.next(step, args);
    else this.sent.push({ to: id, task: taskOf(step, args), atOnce: 'atOnce' in step && !!step.atOnce });
  }

  say(fact: Fact, discretion?: Discretion): void {
    this.notes.push({ fact, ...discretion });
  }

  reach(outcome: string): void {
    this.reached.push(outcome);
  }
}

export function taskOf<Args>(step: Step<SystemTypes, Args>, args: NoInfer<Args>): Task {
  return args === null || args === undefined ? { step: step.name } : { step: step.name, args };
}

export const argsOf = ({ args }: Task): unknown => args ?? null;
