import type { TableState } from '@brink/events';
import type { LogReader } from '../history/log-reader.ts';
import { Story } from '../story/story.ts';
import { findSystem } from '../table/registry.ts';
import type { Reader } from '../table/secrets/lens.ts';
import { viewFor } from '../views/view.ts';
import { ENGLISH } from '../words/language.ts';
import { word } from '../words/word.ts';
import { csv } from './csv.ts';
import { html } from './html.ts';
import type { Layout } from './layout.ts';
import { markdown } from './markdown.ts';

export const CHRONICLE_LAYOUTS = { md: markdown, html, csv } as const;

/** Entries that are no part of the story. */
const UNTOLD = new Set(['prompt.change', 'table.create', 'key.reissue']);

function editionOf(viewer: Reader, { seats }: TableState): string {
  if (viewer.role === 'keeper') return "The Keeper's edition";
  const seat = viewer.role === 'player' && seats.find(({ id }) => id === viewer.seat);
  return seat ? `As ${seat.name} saw it` : "The players' edition";
}

/** A campaign as one viewer may read it, in pieces. A layout is given nothing but what the filter lets through. */
export async function* writeChronicle(
  layout: Layout,
  viewer: Reader,
  present: TableState,
  log: LogReader,
): AsyncGenerator<string> {
  const view = viewFor(present, viewer);
  const subtitle = `${word(findSystem(view.system).name, ENGLISH)} · ${editionOf(viewer, present)}`;
  yield layout.opening({ title: view.name, subtitle });
  let action = 0;
  for await (const page of new Story(present, log, viewer).pages()) {
    let text = '';
    for (const { shown: seen } of page) {
      if (!seen || UNTOLD.has(seen.type)) continue;
      text += layout.entry(seen, seen.action === action);
      action = seen.action;
    }
    yield text;
  }
  yield layout.closing(view.characters.filter(({ retired }) => !retired));
}
