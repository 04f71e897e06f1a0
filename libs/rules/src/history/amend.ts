import type {
  Amendment,
  Announced,
  Audience,
  Entry,
  HistoryCommand,
  Preview,
  Rolled,
  Strike,
  TableEvent,
  TableState,
} from '@brink/events';
import { dequal } from 'dequal/lite';
import { widest } from '../story/entry.ts';
import { isPermanent } from '../table/commands/hosting.ts';
import { admit } from '../table/decide.ts';
import { evolve } from '../table/evolve.ts';
import { takenBackKey } from '../table/narrate.ts';
import { viewFor } from '../views/view.ts';
import { ENGLISH } from '../words/language.ts';
import { word } from '../words/word.ts';
import { chooseStrike, headlinesOf } from './choose-strike.ts';
import { correctionEvents } from './correction.ts';
import { type LogReader, pagesBetween } from './log-reader.ts';
import { Replay } from './replay.ts';
import { retellCorrected } from './retell.ts';
import { standingOf } from './standing.ts';

const MOST_TAKEN_BACK = 50;

/** A snapshot holds what was then believed, so the work starts before everything that any later amendment touched. */
function earliestTouched({ amendments }: TableState, strike: Strike): number {
  let from = strike.kind === 'after' ? strike.seq + 1 : strike.seq;
  for (const amendment of amendments.toReversed())
    if (amendment.seq >= from) from = Math.min(from, amendment.from);
  return from;
}

function takesBack(strike: Strike, seq: number, roll: Rolled): boolean {
  switch (strike.kind) {
    case 'after':
      return seq > strike.seq;
    case 'entry':
      return seq === strike.seq || roll.action === strike.seq;
    case 'target':
      return roll.action === strike.seq && roll.character === strike.character;
    case 'roll':
      return (
        !strike.faces &&
        seq >= strike.seq &&
        roll.action === strike.roll.action &&
        roll.character === strike.roll.character
      );
  }
}

function noteTakenBack(takenBack: Map<string, string[]>, strike: Strike, entry: Entry): void {
  for (const event of entry.events) {
    if (event.type !== 'rolled' || event.retold || !takesBack(strike, entry.seq, event)) continue;
    const title =
      headlinesOf(entry).find(({ characters }) => !characters.length || characters.includes(event.character))
        ?.title ?? '';
    const earlier = takenBack.get(event.character) ?? [];
    if (earlier.length < MOST_TAKEN_BACK)
      takenBack.set(event.character, [...earlier, takenBackKey(event.audience, event.step, title)]);
  }
}

export interface Amended {
  events: TableEvent[];
  clock: number;
  dropped: Preview['dropped'];
}

/** Works out an undo, redo or rewind. It uses no dice, so a preview is exactly what will happen. */
export async function amend(state: TableState, command: HistoryCommand, log: LogReader): Promise<Amended> {
  const { kind, strike, headlines } = await chooseStrike(state, command, log);
  const amendment: Amendment = {
    seq: state.seq + 1,
    kind,
    strike,
    from: earliestTouched(state, strike),
    dropped: [],
  };
  const retold: TableEvent[] = [];
  const takenBack = new Map<string, string[]>();
  const rewoundFor = new Set<Audience>(['keeper']);

  const corrects = strike.kind === 'roll' && strike.faces ? strike.roll : undefined;
  const replay = new Replay(
    await log.stateAt(amendment.from - 1),
    standingOf([...state.amendments, amendment]),
    (seq, events) => {
      if (corrects && seq >= strike.seq) retold.push(...retellCorrected(events, corrects));
    },
  );
  for await (const page of pagesBetween(log, amendment.from, state.seq)) {
    for (const entry of page) {
      replay.take(entry);
      noteTakenBack(takenBack, strike, entry);
      if (kind !== 'rewind' || entry.seq <= strike.seq || isPermanent(entry.command)) continue;
      for (const { audience } of headlinesOf(entry)) rewoundFor.add(audience);
    }
  }
  replay.reopenOwed();

  const rewind = (audience: Audience): Announced => ({
    type: 'announced',
    audience,
    title: 'The story is rewound',
    characters: [],
  });
  const told =
    kind === 'rewind'
      ? (rewoundFor.has('table') ? ['table' as const] : [...rewoundFor]).map(rewind)
      : headlines;
  const restores = strike.kind === 'entry' && state.amendments.some(({ seq }) => seq === strike.seq);
  amendment.dropped = replay.dropped.map(({ seq }) => seq);
  const droppedBefore = standingOf(state.amendments).dropped;
  return {
    events: [
      ...told,
      ...retold,
      ...correctionEvents(state, replay.corrected, { headlines: told, takenBack, restores }),
      { type: 'history.amended', audience: 'keeper', amendment },
    ],
    clock: replay.corrected.clock,
    dropped: replay.dropped
      .filter(({ seq }) => !droppedBefore.has(seq))
      .map((entry) => ({ seq: entry.seq, title: word(widest(headlinesOf(entry))?.title ?? '', ENGLISH) })),
  };
}

export async function previewAmendment(
  state: TableState,
  command: HistoryCommand,
  log: LogReader,
): Promise<Preview> {
  const keeper = { role: 'keeper' } as const;
  admit(state, command, { author: keeper });
  const { events, clock, dropped } = await amend(state, command, log);
  const before = viewFor(state, keeper).characters;
  const after = viewFor(evolve(state, { seq: state.seq + 1, events }), keeper).characters;
  const characters = [...new Set([...before, ...after].map(({ id }) => id))]
    .map((id) => ({
      before: before.find((each) => each.id === id) ?? null,
      after: after.find((each) => each.id === id) ?? null,
    }))
    .filter((pair) => !dequal(pair.before, pair.after));
  return {
    seq: state.seq,
    title: word(widest(headlinesOf({ events }))?.title ?? '', ENGLISH),
    clock: { before: state.clock, after: clock },
    characters,
    dropped,
  };
}
