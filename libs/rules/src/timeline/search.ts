import type { LogEntry, SearchPage, SearchQuery, TableState } from '@brink/events';
import type { LogReader } from '../history/log-reader.ts';
import { Story, type StoryEntry } from '../story/story.ts';
import type { Reader } from '../table/secrets/lens.ts';
import { folded, searchWords } from './search-words.ts';

/** One page reads no more entries, and holds little more than this many lines. */
export const SEARCH_LIMITS = { entries: 10_000, lines: 10_000 } as const;

function matches(
  { title, text, characters, lines, undone, actions = [] }: LogEntry,
  words: string[],
  names: Map<string, string>,
  character?: string,
): boolean {
  if (character !== undefined && !characters.includes(character)) return false;
  if (words.length === 0) return true;
  const told = lines.filter(
    (line) => (undone || !line.undone) && (character === undefined || line.character === character),
  );
  const titles = actions
    .filter(({ action }) => told.some((line) => line.action === action))
    .map((each) => each.title);
  const wording = folded(
    [
      title,
      ...titles,
      text,
      ...(character === undefined ? characters : [character]).map((id) => names.get(id)),
      ...told.map(
        (line) => `${line.name} ${line.kind === 'note' ? line.text : `${line.label}: ${line.outcome}`}`,
      ),
    ].join('\n'),
  );
  return words.every((word) => wording.includes(word));
}

async function* flat(pages: AsyncIterable<StoryEntry[]>): AsyncGenerator<StoryEntry> {
  for await (const page of pages) yield* page;
}

/** Entries that hold every word, going back from `before` (or the end) or on from `after`. It sees only what the viewer may. */
export async function searchLog(
  present: TableState,
  log: LogReader,
  viewer: Reader,
  query: SearchQuery,
): Promise<SearchPage> {
  const { character, before = Infinity, after, limit } = query;
  const words = searchWords(query.q);
  const names = new Map(present.characters.map(({ id, name }) => [id, name]));
  const backwards = after === undefined;
  const story = new Story(present, log, viewer, Math.min(query.at ?? Infinity, present.seq));
  const end = backwards ? 1 : story.last;
  const scan = flat(backwards ? story.pagesBack(before - 1) : story.pages(after + 1));
  const page: SearchPage = { entries: [], next: null };
  let [read, lines] = [0, 0];
  for await (const { entry, shown } of scan) {
    if (shown && entry.command.type === 'notes.set') shown.text = entry.command.text;
    if (shown && (query.type ?? shown.type) === shown.type && matches(shown, words, names, character)) {
      page.entries.push(shown);
      lines += shown.lines.length;
    }
    if (page.entries.length < limit && ++read < SEARCH_LIMITS.entries && lines < SEARCH_LIMITS.lines)
      continue;
    if (entry.seq !== end) page.next = entry.seq;
    break;
  }
  if (backwards) page.entries.reverse();
  return page;
}
