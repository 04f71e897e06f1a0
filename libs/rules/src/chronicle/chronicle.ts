import type { Message, TableState, View } from '@brink/events';
import type { LogReader } from '../history/log-reader.ts';
import { Story } from '../story/story.ts';
import { findSystem } from '../table/registry.ts';
import type { Reader } from '../table/secrets/lens.ts';
import { viewFor } from '../views/view.ts';
import { ENGLISH } from '../words/language.ts';
import { csv } from './csv.ts';
import { html } from './html.ts';
import type { Ending, Layout } from './layout.ts';
import { markdown } from './markdown.ts';
import { m } from './messages.ts';
import { Passages } from './passages.ts';
import { Wording } from './wording.ts';

export const CHRONICLE_LAYOUTS = { md: markdown, html, csv } as const;

/** A passage waits this many actions for its rolls. One made later still comes under the title again. */
const OPEN_PASSAGES = 200;

function editionOf(reader: Reader, { seats }: TableState): Message {
  if (reader.role === 'keeper') return m('chronicle.edition.keeper');
  const seat = reader.role === 'player' && seats.find(({ id }) => id === reader.seat);
  return seat ? m('chronicle.edition.seat', { player: seat.name }) : m('chronicle.edition.players');
}

/** Only the Keeper's view has notes. */
function endingOf({ characters, notes }: View): Ending {
  return {
    party: characters.filter(({ retired }) => !retired),
    notes: [
      { text: notes ?? '' },
      ...characters.map(({ name, notes: text = '' }) => ({ name, text })),
    ].filter(({ text }) => text.trim()),
  };
}

/**
 * A campaign as one reader may know it, in pieces. It tells what stands or, with `struck`, what was undone as well. A
 * layout is given nothing but what the filter lets through.
 */
export async function* writeChronicle(
  layout: Layout,
  reader: Reader,
  present: TableState,
  log: LogReader,
  { struck = false }: { struck?: boolean } = {},
): AsyncGenerator<string> {
  const view = viewFor(present, reader);
  const words = new Wording(reader.language ?? ENGLISH, present.start);
  const labels = [findSystem(view.system).name, editionOf(reader, present)];
  if (struck) labels.push(m('chronicle.struck'));
  const subtitle = labels.map((label) => words.say(label)).join(' · ');
  yield layout.opening({ title: view.name, subtitle }, words);

  const passages = new Passages(struck);
  const write = (kept: number): string =>
    passages
      .take(kept)
      .map((passage) => layout.passage(passage, words))
      .join('');
  for await (const page of new Story(present, log, reader).pages()) {
    let text = '';
    for (const { shown } of page) {
      if (!shown) continue;
      passages.add(shown);
      text += write(layout.inLogOrder ? 0 : OPEN_PASSAGES);
    }
    yield text;
  }
  yield write(0) + layout.closing(endingOf(view), words);
}
