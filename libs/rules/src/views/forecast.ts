import type { Character, Forecast, TableState, TimeCommand } from '@brink/events';
import { type Answers, PASS_OVER } from '../table/answers.ts';
import { isAside, stepOf } from '../table/chains.ts';
import { handle } from '../table/commands/index.ts';
import { TableDraft } from '../table/draft.ts';
import { m } from '../table/messages.ts';
import { play } from '../table/play.ts';
import { StepTurn } from '../table/turn.ts';
import { DAWN, untilTimeOfDay } from '../words/calendar.ts';
import { ENGLISH, type Language } from '../words/language.ts';
import { word } from '../words/word.ts';

/** A roll that is passed over heals nobody, so it would fall due without end. */
const MOST_ROLLS = 120;

/**
 * What passing that time would end, and which rolls it would bring. Every roll is passed over, so it is how things
 * would go if none of them changed anything.
 */
export function forecast(state: TableState, command: TimeCommand, language: Language = ENGLISH): Forecast {
  const draft = new TableDraft(state);
  const characters = new Map<string, Forecast['characters'][number]>();
  const add = (id: string, list: 'ends' | 'due', at: number, text: string): void => {
    if (!characters.has(id)) characters.set(id, { id, ends: [], due: [] });
    const items = characters.get(id)![list];
    const same = items.find((item) => item.text === text);
    if (same) same.times += Number(at !== same.at || list === 'ends');
    else items.push({ at, text, times: 1 });
  };
  const rolls = new Map<string, number>();
  /** For each character, how much had been told when they first owed a roll whose result decides what comes after. */
  const certainUpTo = new Map<string, number>();
  const answers: Answers = {
    answer({ character: { id, name }, chain, question }) {
      const step = stepOf(draft.system, chain.tasks[0]!);
      if (isAside(step)) return PASS_OVER;
      if (step.compulsory && !certainUpTo.has(id)) certainUpTo.set(id, draft.told.length);
      const count = rolls.get(id) ?? 0;
      rolls.set(id, count + 1);
      if (count < MOST_ROLLS) add(id, 'due', chain.at, word(question.label, language, name));
      else {
        chain.tasks.length = 1;
        for (const item of characters.get(id)?.due ?? []) if (item.times > 1) item.orMore = true;
      }
      return PASS_OVER;
    },
  };
  handle(
    draft,
    { ...command, auto: true },
    { author: { role: 'keeper' }, time: 0, random: () => 1, answers },
  );
  play(draft, answers);
  draft.told.forEach((event, index) => {
    if (event.type === 'noted' && index < (certainUpTo.get(event.character) ?? Infinity))
      add(event.character, 'ends', event.at, word(event.fact, language, event.name));
  });
  for (const character of state.characters) {
    const isCounting = (subject: Character): boolean =>
      !!draft.system.daily?.isCounting(new StepTurn(draft, subject, state.clock));
    if (isCounting(character) && !isCounting(draft.get(character.id)))
      add(
        character.id,
        'ends',
        Math.min(draft.fields.clock, state.clock + untilTimeOfDay(state, DAWN)),
        word(m('forecast.new-day'), language),
      );
  }
  for (const { ends } of characters.values()) ends.sort((one, other) => one.at - other.at);
  return { until: draft.fields.clock, characters: [...characters.values()] };
}
