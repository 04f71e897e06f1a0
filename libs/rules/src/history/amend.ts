import type { Amendment, Audience, Entry, HistoryCommand, Retelling, TableState, Told } from '@brink/events';
import { m } from '../format/messages.ts';
import type { Answer } from '../table/answers.ts';
import { characterIn } from '../table/party.ts';
import { Affected } from './affected.ts';
import { chooseStrike } from './choose-strike.ts';
import { correction } from './correction.ts';
import { entryAt, type LogReader } from './log-reader.ts';
import { shownBy } from './reach.ts';
import type { KeyedDice } from './recorded-answers.ts';
import { Replay, type ReplayInputs } from './replay.ts';
import { Reteller } from './reteller.ts';
import { type AmendedEntry, RetellingReader } from './retelling-reader.ts';
import { copiesOf, HiddenLines } from './reveal.ts';
import { noteTakenBack } from './taken-back.ts';
import { KEEPER, tellingOf } from './telling.ts';
import { isOut, isStruck, type UndoIndex, undoIndexOf } from './undo-index.ts';

/** A preview has room for this many entries that read differently. */
const MOST_PREVIEWED = 1000;

/** A snapshot holds what was then believed, so the work starts before everything that any later amendment touched. */
function earliestTouched({ amendments }: TableState, first: number): number {
  let from = first;
  for (const amendment of amendments.toReversed())
    if (amendment.seq >= from) from = Math.min(from, amendment.from);
  return from;
}

/** One run through the log, and all that it found. */
class Run {
  readonly replay: Replay;
  readonly reteller: Reteller;
  readonly affected: Affected;
  readonly takenBack = new Map<string, string[]>();
  /** Those who heard of anything that goes or comes back. */
  readonly audiences = new Set<Audience>(['keeper']);
  /** The first of the entries that read differently, and the `seq` of them all. */
  readonly changed: AmendedEntry[] = [];
  readonly changedSeqs = new Set<number>();
  private readonly index: UndoIndex;

  constructor(
    start: TableState,
    private readonly state: TableState,
    private readonly amendment: Amendment,
    private readonly log: LogReader,
    inputs: Pick<ReplayInputs, 'dice' | 'late'>,
  ) {
    this.index = undoIndexOf([...state.amendments, amendment]);
    this.affected = new Affected(amendment, undoIndexOf(state.amendments), this.index);
    this.reteller = new Reteller((amended) => this.noteChanged(amended));
    this.replay = new Replay(start, { ...inputs, index: this.index, reteller: this.reteller });
  }

  async through(): Promise<this> {
    const { state, amendment, index } = this;
    const before = undoIndexOf(state.amendments);
    for await (const page of new RetellingReader(state.amendments, this.log).between(
      amendment.from,
      state.seq,
    ))
      for (const amended of page) {
        const { entry, retellings } = amended;
        const { command } = entry;
        const reveals = command.type === 'secret.reveal' && command.seq && !isOut(index, entry);
        this.replay.take(amended, reveals ? await this.reveal(command.seq!, shownBy(entry)) : undefined);
        this.affected.take(entry, this.replay.dropped.has(entry.seq));
        noteTakenBack(this.takenBack, amendment.strike, entry);
        const linesIn = (each: UndoIndex): number => tellingOf(entry, retellings, each, KEEPER).told.length;
        const characters = entry.headlines.flatMap((headline) => headline.characters);
        const turned = isStruck(before, entry, characters) !== isStruck(index, entry, characters);
        if (turned || linesIn(before) !== linesIn(index)) this.noteChanged(amended);
        if (turned)
          for (const { audience } of [...entry.headlines, ...entry.told]) this.audiences.add(audience);
      }
    this.replay.finish();
    return this;
  }

  private async reveal(seq: number, targets: string[]): Promise<() => Told[]> {
    const { state, amendment, log } = this;
    const { action } = await entryAt(log, state, seq, 'seq');
    const earlier = await new HiddenLines().read(action, amendment.from - 1, state, log);
    return () => copiesOf([...earlier.of(action), ...this.replay.hidden.of(action)], targets);
  }

  private noteChanged({ entry, retellings }: AmendedEntry): void {
    if (this.changedSeqs.has(entry.seq)) return;
    this.changedSeqs.add(entry.seq);
    if (this.changed.length < MOST_PREVIEWED) this.changed.push({ entry, retellings });
  }
}

/** An amendment's entry but for its command, and what a preview needs besides. */
export interface Amended extends Pick<Entry, 'clock' | 'headlines' | 'told' | 'changes'> {
  retellings: Retelling[];
  changed: AmendedEntry[];
  moreChanged: number;
  /** The actions that drop out with it. */
  dropped: Entry[];
  supplied: Told[];
  newerRules: boolean;
}

/** Works out an undo, redo or rewind. Its dice are keyed, so a preview is exactly what will happen. */
export async function amend(
  state: TableState,
  command: HistoryCommand,
  log: LogReader,
  dice: KeyedDice,
): Promise<Amended> {
  const { headlines: own, ...chosen } = await chooseStrike(state, command, log);
  const { kind, strike } = chosen;
  const amendment: Amendment = {
    seq: state.seq + 1,
    ...chosen,
    from: strike.kind === 'after' ? strike.seq + 1 : strike.seq,
    dropped: [],
    audiences: [],
  };

  const inputs = { dice, late: new Map<string, Answer>() };
  let run: Run;
  // A run can find that a roll came up before it began, or that one which it supplied was made later.
  for (let first = amendment.from; ; first = run.replay.first) {
    amendment.from = earliestTouched(state, first);
    run = await new Run(await log.stateAt(amendment.from - 1), state, amendment, log, inputs).through();
    if (run.replay.first >= amendment.from && !run.replay.answers.foundLate) break;
  }

  const { replay, affected } = run;
  const { dropped, shifts } = replay;
  const characters = replay.corrected.characters.map((each) =>
    affected.has(each.id) ? each : (characterIn(state, each.id) ?? each),
  );
  const corrected = { ...replay.corrected, characters };
  const rewoundFor = run.audiences.has('table') ? ['table' as const] : [...run.audiences];
  const headlines =
    kind === 'rewind'
      ? rewoundFor.map((audience) => ({ audience, title: m('history.rewound'), characters: [] }))
      : own;
  const retellings = run.reteller.retellings(
    headlines,
    affected,
    (id) => characterIn(state, id) ?? characterIn(corrected, id) ?? { seat: null },
  );
  amendment.dropped = [...dropped.keys()];
  amendment.audiences = [...new Set(headlines.map(({ audience }) => audience))];
  if (retellings.length) amendment.retells = [retellings[0]!.seq, retellings.at(-1)!.seq];
  if (shifts.length) amendment.shifts = shifts;

  const restores = strike.kind === 'entry' && state.amendments.some(({ seq }) => seq === strike.seq);
  const { told, changes } = correction(state, corrected, { headlines, takenBack: run.takenBack, restores });
  const droppedBefore = undoIndexOf(state.amendments).dropped;
  return {
    clock: corrected.clock,
    headlines,
    told,
    changes: [...changes, { type: 'history.amended', amendment }],
    retellings,
    changed: run.changed.sort((one, other) => one.entry.seq - other.entry.seq),
    moreChanged: run.changedSeqs.size - run.changed.length,
    dropped: [...dropped.values()].filter(({ seq }) => !droppedBefore.has(seq)),
    supplied: run.reteller.supplied.filter(({ character }) => affected.has(character)),
    newerRules: [...replay.rejudged].some((id) => affected.has(id)),
  };
}
