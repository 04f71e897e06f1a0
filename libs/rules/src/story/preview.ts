import type {
  Fact,
  HistoryCommand,
  Line,
  LogEntry,
  Message,
  Preview,
  Retelling,
  TableState,
  Told,
  View,
} from '@brink/events';
import { dequal } from 'dequal';
import { amend } from '../history/amend.ts';
import type { LogReader } from '../history/log-reader.ts';
import type { KeyedDice } from '../history/recorded-answers.ts';
import { bySeq } from '../history/retelling-reader.ts';
import { KEEPER, tellingOf, widest } from '../history/telling.ts';
import { admit } from '../table/decide.ts';
import { changedFields } from '../table/differences.ts';
import { evolve } from '../table/evolve.ts';
import { tableFor, viewFor } from '../views/view.ts';
import { ENGLISH, type Language } from '../words/language.ts';
import { word } from '../words/word.ts';
import { compareLines } from './compare-lines.ts';
import { linesFor, tell, type Vantage, vantageOf } from './entry.ts';
import { m } from './messages.ts';

const DOES: Record<string, Preview['does']> = {
  'history.undone': 'undo',
  'history.redone': 'redo',
  'history.corrected': 'correct',
  'history.uncorrected': 'withdraw-correction',
  'history.rewound': 'rewind',
  'history.unrewound': 'lift-rewind',
};

const standingLines = ({ lines }: LogEntry, shift = 0): Line[] =>
  lines
    .filter(({ undone }) => !undone)
    .map(({ amended: _amended, ...line }) => ({ ...line, at: line.at + shift }));

/** Null if it reads the same. `rerouted` are the characters whose private lines now reach someone else. */
function retoldEntry(
  before: LogEntry,
  after: LogEntry,
  rerouted: Set<string>,
): Preview['retold'][number] | null {
  const lines = compareLines(standingLines(before, after.clock - before.clock), standingLines(after)).flatMap(
    (line): Line[] => {
      if (line.undone || line.amended) return [line];
      return line.visibility === 'private' && rerouted.has(line.character)
        ? [
            { ...line, undone: true },
            { ...line, amended: true },
          ]
        : [];
    },
  );
  const { formerTitle: _formerTitle, ...entry } = after;
  const renamed = !after.undone && before.title !== after.title;
  if (!lines.length && !renamed && before.undone === after.undone && dequal(before.spared, after.spared))
    return null;
  const actions = [
    ...new Map(
      [before, after].flatMap((each) => each.actions ?? []).map((each) => [each.action, each]),
    ).values(),
  ];
  return {
    ...entry,
    lines,
    ...(actions.length > 0 && { actions }),
    ...(renamed && { formerTitle: before.title }),
    ...(before.undone && !after.undone && { restored: true }),
  };
}

function changedCharacters(before: View, after: View): Preview['characters'] {
  return [...new Set([...before.characters, ...after.characters].map(({ id }) => id))]
    .map((id) => ({
      before: before.characters.find((each) => each.id === id) ?? null,
      after: after.characters.find((each) => each.id === id) ?? null,
    }))
    .filter((pair) => !dequal(pair.before, pair.after));
}

/** All that an undo, redo or rewind would change. Nothing is written. */
export async function previewAmendment(
  state: TableState,
  command: HistoryCommand,
  log: LogReader,
  dice: KeyedDice,
  language: Language = ENGLISH,
): Promise<Preview> {
  admit(state, command, { author: KEEPER });
  const reader = { ...KEEPER, language };
  const amended = await amend(state, command, log, dice);
  const next = evolve(state, { seq: state.seq + 1, changes: amended.changes });
  const [before, after] = [vantageOf(state), vantageOf(next)];
  const added = bySeq(amended.retellings);
  const retold = amended.changed.flatMap(({ entry, retellings }) => {
    const was = tell({ entry, retellings }, reader, before);
    const all = [...retellings, ...(added.get(entry.seq) ?? [])];
    const now = tell({ entry, retellings: all }, reader, after);
    // A private line that goes to another seat reads the same to the Keeper.
    const heardBy = (all: Retelling[], { index }: Vantage): Told[] =>
      tellingOf(entry, all, index, KEEPER).told;
    const heard = new Set(
      heardBy(retellings, before).map(({ character, audience }) => `${audience}/${character}`),
    );
    const moved = heardBy(all, after).filter(
      ({ character, audience }) => !heard.has(`${audience}/${character}`),
    );
    return (was && now && retoldEntry(was, now, new Set(moved.map(({ character }) => character)))) ?? [];
  });
  const [tableBefore, tableAfter] = [tableFor(state, reader), tableFor(next, reader)];
  const redo = { redo: tableBefore.redo, redoLifts: tableBefore.redoLifts };
  const title = widest(amended.headlines)?.title as Fact;
  return {
    seq: state.seq,
    title: word(title, language),
    does: DOES[title.type] ?? 'undo',
    subject: title.subject ? word(title.subject as Message, language) : '',
    clock: { before: state.clock, after: next.clock },
    table: {
      before: changedFields({ ...tableAfter, ...redo }, tableBefore) ?? {},
      after: changedFields(tableBefore, { ...tableAfter, ...redo }) ?? {},
    },
    characters: changedCharacters(viewFor(state, reader), viewFor(next, reader)),
    dropped: amended.dropped.map(({ seq, headlines }) => ({
      seq,
      title: word(widest(headlines)?.title ?? m('entry.unseen'), language),
    })),
    retold,
    moreRetold: amended.moreChanged,
    supplied: linesFor(amended.supplied, reader, next),
    newerRules: amended.newerRules,
  };
}
