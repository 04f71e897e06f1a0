import type { Chose, Entry, Rolled, RollIdentity, Told } from '@brink/events';
import type { Question } from '../api/steps.ts';
import type { System } from '../api/system.ts';
import { couldShow, owedDice, type Random } from '../dice/faces.ts';
import type { DiceRoll } from '../dice/reading.ts';
import {
  type Answer,
  type Answers,
  isOffered,
  leaveToChance,
  mustBeAnswered,
  type OpenQuestion,
  playsItself,
} from '../table/answers.ts';
import { isRoll, rollKey } from '../table/chains.ts';
import type { Scope } from '../table/draft.ts';
import { answerKey, strikeOn, type UndoIndex } from './undo-index.ts';

/** Dice that nobody can foretell, and that fall the same way whenever they are given the same key. */
export type KeyedDice = (key: string) => Random;

type Answered = Rolled | Chose;

function answerIn(event: Answered, recordedIn: number | undefined): Answer {
  if (event.type === 'chose') return { choice: event.choice, marks: recordedIn ? { recordedIn } : {} };
  const { entered, again } = event;
  const marks = { ...(entered && { entered }), ...(again && { again }), ...(recordedIn && { recordedIn }) };
  return { faces: event.dice.map(({ faces }) => faces), marks };
}

function fits(answer: Answer, question: Question): boolean {
  if ('choice' in answer) return answer.choice === null || isOffered(question, answer.choice);
  return (
    isRoll(question) &&
    couldShow(question.dice, answer.faces) &&
    !owedDice(question.dice, answer.faces).length
  );
}

const sidesOf = ({ dice }: DiceRoll): string => dice.map(({ sides }) => sides).join();

/** Answers prompts with the dice and choices in the log, and supplies one that the log lacks once it cannot wait. */
export class RecordedAnswers implements Answers {
  /** An answer that was supplied turned out to be in the log after all, so the replay must start again. */
  foundLate = false;
  private readonly byCharacter = new Map<string, Map<number, Map<string, Answer>>>();
  /** What earlier amendments supplied. It is kept, since the keyed dice fall otherwise at a copy of the table. */
  private readonly suppliedBefore = new Map<string, Answered>();
  private readonly supplied = new Map<string, Question>();

  /** `late` holds the answers that earlier runs came upon too late, and gains those that this one does. */
  constructor(
    private readonly system: System,
    private readonly index: UndoIndex,
    private readonly dice: KeyedDice,
    private readonly late: Map<string, Answer>,
    private readonly cannotWait: (open: OpenQuestion) => boolean,
  ) {}

  /** Takes in an entry's answers for the characters in `scope`.  */
  record({ seq, told }: Entry, scope: Scope): void {
    for (const event of told) {
      if (event.type === 'noted' || event.copy || !scope.has(event.character)) continue;
      if (!strikeOn(this.index, seq, event)) this.add(event, answerIn(event, seq));
    }
    for (const amendment of this.index.rolls.get(seq) ?? []) {
      const { roll, faces } = amendment.strike;
      if (faces && strikeOn(this.index, seq, roll) === amendment)
        this.add(roll, { faces, marks: { entered: true, recordedIn: seq } });
    }
  }

  /** Takes note of what earlier amendments supplied in an entry. */
  recall(standing: Told[]): void {
    for (const event of standing)
      if (event.type !== 'noted' && event.supplied) this.suppliedBefore.set(answerKey(event), event);
  }

  /** Drops an action's unused answers, as live play asks for them afresh. */
  forget(character: string, action: number): void {
    this.byCharacter.get(character)?.delete(action);
  }

  answerAside(open: OpenQuestion): Answer | undefined {
    const { identity, question } = open;
    const recorded = this.byCharacter.get(identity.character)?.get(identity.action)?.get(rollKey(identity));
    // Older rules let anything be cancelled.
    const isVoid =
      recorded && 'choice' in recorded && recorded.choice === null && mustBeAnswered(this.system, open);
    return recorded && !isVoid && fits(recorded, question) ? recorded : undefined;
  }

  answer(open: OpenQuestion): Answer | undefined {
    const recorded = this.answerAside(open);
    if (recorded) return recorded;
    const { auto } = open.question;
    if (playsItself(open) && auto !== undefined) return { choice: auto };
    return this.cannotWait(open) ? this.supply(open) : undefined;
  }

  private add(roll: RollIdentity, answer: Answer): void {
    const actions = this.byCharacter.get(roll.character) ?? new Map<number, Map<string, Answer>>();
    this.byCharacter.set(roll.character, actions);
    actions.set(
      roll.action,
      (actions.get(roll.action) ?? new Map<string, Answer>()).set(rollKey(roll), answer),
    );
    const asked = this.supplied.size > 0 && this.supplied.get(answerKey(roll));
    if (!asked || !fits(answer, asked) || this.late.has(answerKey(roll))) return;
    this.late.set(answerKey(roll), answer);
    this.foundLate = true;
  }

  private supply(open: OpenQuestion): Answer {
    const { question, identity, character } = open;
    const key = answerKey(identity);
    const late = this.late.get(key);
    if (late && fits(late, question)) return late;
    this.supplied.set(key, question);
    const marks = { supplied: 1 + (this.index.takeBacks.get(key) ?? 0) };
    if (question.auto !== undefined) return { choice: question.auto, marks };
    const before = this.suppliedBefore.get(key);
    if (before?.supplied === marks.supplied) {
      const answer = answerIn(before, undefined);
      const sameDice =
        before.type === 'rolled'
          ? isRoll(question) && sidesOf(before) === sidesOf(question)
          : !isRoll(question);
      if (sameDice && fits(answer, question)) return { ...answer, marks };
    }
    return {
      ...leaveToChance(
        { ...open, character: { ...character, prompt: null } },
        this.dice(`${key}/${marks.supplied}`),
      ),
      marks,
    };
  }
}
