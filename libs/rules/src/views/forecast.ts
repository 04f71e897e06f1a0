import type { Forecast, TableState, TimeCommand } from '@brink/events';
import { type Answers, PASS_OVER } from '../table/answers.ts';
import { isAside, stepOf } from '../table/chains.ts';
import { handle } from '../table/commands/index.ts';
import { TableDraft } from '../table/draft.ts';
import { play } from '../table/play.ts';
import { ENGLISH, type Language } from '../words/language.ts';
import { word } from '../words/word.ts';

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
    if (same) same.times++;
    else items.push({ at, text, times: 1 });
  };
  const answers: Answers = {
    answer({ character, chain, question }) {
      if (!isAside(stepOf(draft.system, chain.tasks[0]!)))
        add(character.id, 'due', chain.at, word(question.label, language, character.name));
      return PASS_OVER;
    },
  };
  handle(
    draft,
    { ...command, auto: true },
    { author: { role: 'keeper' }, time: 0, random: () => 1, answers },
  );
  play(draft, answers);
  for (const event of draft.told)
    if (event.type === 'noted')
      add(event.character, 'ends', event.at, word(event.fact, language, event.name));
  return { until: draft.fields.clock, characters: [...characters.values()] };
}
