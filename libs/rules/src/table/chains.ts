import type { Chain, RollIdentity, Task } from '@brink/events';
import { DECLINE, type Question, type Roll, type Step, type SystemTypes } from '../api/steps.ts';
import type { System } from '../api/system.ts';
import { OPENINGS } from './openings.ts';
import { passNight, passTime, TIME_STEPS } from './time-steps.ts';
import { argsOf, StepTurn, type Subject, type Surroundings } from './turn.ts';

const ENGINE_STEPS = [...OPENINGS, ...TIME_STEPS];
const stepsBySystem = new WeakMap<System, Map<string, Step<SystemTypes>>>();

export function stepOf(system: System, task: Task): Step<SystemTypes> {
  let steps = stepsBySystem.get(system);
  if (!steps)
    stepsBySystem.set(
      system,
      (steps = new Map([...ENGINE_STEPS, ...system.steps].map((step) => [step.name, step]))),
    );
  const step = steps.get(task.step);
  if (!step) throw new Error(`The rule system ${system.id} lists no step "${task.step}".`);
  return step;
}

export const isRoll = (question: Question): question is Roll<unknown> => 'dice' in question;

export const isAside = (step: Step<SystemTypes>): boolean => 'aside' in step && !!step.aside;

/** What the chain's first task asks of this character; null if it asks nothing. */
export function questionOf(surroundings: Surroundings, subject: Subject, chain: Chain): Question | null {
  const [task] = chain.tasks;
  if (!task) return null;
  const step = stepOf(surroundings.system, task);
  return 'ask' in step ? step.ask(new StepTurn(surroundings, subject, chain.at), argsOf(task)) : null;
}

export function identityOf(character: string, chain: Chain): RollIdentity {
  const step = chain.tasks[0]?.step ?? '';
  return { action: chain.action, character, step, occurrence: chain.asked[step] ?? 0 };
}

/** Tells one character's rolls apart. An aside's id is this. */
export const rollKey = ({ action, step, occurrence }: RollIdentity): string =>
  `${action}/${step}/${occurrence}`;

export const isSameRoll = (one: RollIdentity, other: RollIdentity): boolean =>
  one.character === other.character && rollKey(one) === rollKey(other);

/** Counts the first task as asked, and takes it off the chain. */
export function closeQuestion(chain: Chain): void {
  const task = chain.tasks.shift();
  if (task) chain.asked[task.step] = (chain.asked[task.step] ?? 0) + 1;
}

export const isOpening = (task: Task): boolean => ENGINE_STEPS.some(({ name }) => name === task.step);

export const isPassingTime = ({ tasks }: Chain): boolean =>
  tasks.some(({ step }) => step === passTime.name || step === passNight.name);

/** Gives up the open question, and the rolls behind it that can be done without. Time that was passing still passes. */
export function abandon(system: System, chain: Chain): void {
  closeQuestion(chain);
  chain.tasks = chain.tasks.filter((task) => {
    const step = stepOf(system, task);
    return 'play' in step || step.compulsory || isAside(step);
  });
}

export const isOptional = ({ options }: Question): boolean => !!options?.some(({ id }) => id === DECLINE);

/** One command can give a character several chains. They count their rolls as one, so that each has its own identity. */
export function countOn(earlier: Chain | undefined, chain: Chain | undefined): void {
  if (chain && earlier?.action === chain.action && !earlier.with && !chain.with)
    chain.asked = { ...earlier.asked, ...chain.asked };
}
