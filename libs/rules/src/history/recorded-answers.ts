import type { Chain, Chose, Rolled, TableState } from '@brink/events';
import { klona } from 'klona/json';
import { couldShow, owedDice } from '../dice/faces.ts';
import { type Answer, type Answers, isOffered, type OpenQuestion, playsItself } from '../table/answers.ts';
import { abandon, isRoll, isTime, rollKey } from '../table/chains.ts';
import { characterIn } from '../table/party.ts';

export const answerIn = (event: Rolled | Chose): Answer =>
  event.type === 'chose'
    ? { choice: event.choice }
    : { faces: event.dice.map(({ faces }) => faces), entered: event.entered };

function fits(answer: Answer, { question }: OpenQuestion): boolean {
  if ('choice' in answer) return answer.choice === null || isOffered(question, answer.choice);
  return (
    isRoll(question) &&
    couldShow(question.dice, answer.faces) &&
    !owedDice(question.dice, answer.faces).length
  );
}

/** Answers prompts with the dice and choices in the log. It never rolls: what the log lacks is owed, and put by for the present. */
export class RecordedAnswers implements Answers {
  private readonly answers = new Map<string, Answer>();
  private owed: { character: string; chain: Chain }[] = [];

  /** `asPlayed` gives the table as it really stood after the entry being decided again. */
  constructor(private readonly asPlayed: () => TableState) {}

  record(event: Rolled | Chose, answer: Answer): void {
    this.answers.set(`${rollKey(event)}/${event.character}`, answer);
  }

  answer(open: OpenQuestion): Answer | undefined {
    const recorded = this.answers.get(`${rollKey(open.identity)}/${open.character.id}`);
    if (recorded && fits(recorded, open)) return recorded;
    return playsItself(open) && open.question.auto !== undefined ? { choice: open.question.auto } : undefined;
  }

  defer({ character, chain }: OpenQuestion): boolean {
    // While the action was still open in real play, its answer may yet come.
    const queue = characterIn(this.asPlayed(), character.id)?.queue;
    if (queue?.some(({ action }) => action === chain.action)) return false;
    const { auto: _auto, ...rest } = klona(chain);
    this.owed.push({
      character: character.id,
      chain: { ...rest, tasks: rest.tasks.filter((task) => !isTime(task)) },
    });
    abandon(chain);
    return true;
  }

  /** Hands over what is owed and forgets unused dice, which live play after an undo could not have used either. */
  takeOwed(): { character: string; chain: Chain }[] {
    const { owed } = this;
    this.owed = [];
    this.answers.clear();
    return owed;
  }
}
