import '../index.ts';
import {
  AnyCommand,
  type Author,
  type Draft,
  type Entry,
  type HistoryCommand,
  type Retelling,
  type TableState,
  type Values,
  type Viewer,
  type Visibility,
} from '@brink/events';
import { parseOrRefuse } from '../api/parse-or-refuse.ts';
import { readEntry, writeEntry } from '../format/stored-entry.ts';
import { decideWithLog } from '../history/decide-with-log.ts';
import type { LogReader } from '../history/log-reader.ts';
import type { KeyedDice } from '../history/recorded-answers.ts';
import { tell, vantageOf } from '../story/entry.ts';
import { previewAmendment } from '../story/preview.ts';
import type { Answers } from '../table/answers.ts';
import { createTable, decide } from '../table/decide.ts';
import { evolve } from '../table/evolve.ts';
import type { Reader } from '../table/secrets/lens.ts';
import { offersFor } from '../views/offers.ts';
import { viewFor } from '../views/view.ts';
import type { Language } from '../words/language.ts';
import { seededRandom } from './seeded-random.ts';

export const KEEPER = { role: 'keeper' } as const;
export const SCREEN = { role: 'screen' } as const;
export const player = (seat: string) => ({ role: 'player', seat }) as const;

type Options = { auto?: boolean; visibility?: Visibility };

/** A table held in memory, with seeded dice. Entries go through JSON, as they do in a store. */
export class TestTable implements LogReader {
  readonly entries: Entry[] = [];
  /** The state after each entry. */
  readonly states: TableState[] = [];
  random: (sides: number) => number;
  /** The entries as they were decided, and as they are stored. */
  readonly decided: Entry[] = [];
  readonly stored: string[] = [];
  dice: KeyedDice;
  private readonly retellings = new Map<number, Retelling[]>();

  constructor(
    system: string,
    {
      houseRules = {},
      seed = 1,
      name = 'Test table',
    }: { houseRules?: Values; seed?: number; name?: string } = {},
  ) {
    this.random = seededRandom(seed);
    this.dice = (key) =>
      seededRandom(key.split('').reduce((hash, sign) => (hash * 31 + sign.charCodeAt(0)) | 0, seed));
    this.append(createTable({ id: 'create', type: 'table.create', name, system, houseRules }, 0));
  }

  get state(): TableState {
    return this.states.at(-1)!;
  }

  async stateAt(seq: number) {
    return this.states[seq - 1]!;
  }

  async read(after: number, limit: number) {
    return this.entries.slice(after, after + limit);
  }

  run(draft: Draft<AnyCommand>, author: Author = KEEPER) {
    return this.append(decide(this.state, this.commandOf(draft), this.context(author)));
  }

  /** As `run`, with other answers for whatever plays itself. */
  runWith(answers: Answers, draft: Draft<AnyCommand>, author: Author) {
    return this.append(decide(this.state, this.commandOf(draft), this.context(author), answers));
  }

  /** Has a chain play itself, even one that is still waiting its turn. */
  makeAuto(id: string, place: number) {
    const patch = { queue: { edit: { [place]: { auto: true } } } };
    this.states.push(
      evolve(this.states.pop()!, {
        seq: this.entries.length,
        changes: [{ type: 'character.changed', character: id, patch }],
      }),
    );
  }

  /** Runs any command, also one that needs the log. */
  async amend(draft: Draft<AnyCommand>, author: Author = KEEPER) {
    return this.append(
      await decideWithLog(this.state, this.commandOf(draft), this.context(author), this, this.dice),
    );
  }

  preview(draft: Draft<HistoryCommand>, language?: Language) {
    return previewAmendment(this.state, this.commandOf(draft) as HistoryCommand, this, this.dice, language);
  }

  seat(seat: string, name = seat) {
    this.run({ type: 'seat.take', seat, name }, { role: 'host' });
    return player(seat);
  }

  /** A seat that is named is taken first, if it has not been. */
  add(id: string, sheet: Values, { name = id, seat }: { name?: string; seat?: string } = {}) {
    if (seat && !this.state.seats.some((each) => each.id === seat)) this.seat(seat);
    return this.run({ type: 'character.add', character: id, name, sheet, ...(seat && { seat }) });
  }

  call(targets: string | string[], horror: Values, options: Options = {}) {
    return this.run({ type: 'horror.call', targets: [targets].flat(), horror, ...options });
  }

  /** Enters real dice for the open prompt; with no faces, the seeded dice roll it. */
  roll(id: string, ...faces: number[]) {
    return this.run({
      type: 'prompt.answer',
      character: id,
      prompt: this.openPrompt(id),
      ...(faces.length > 0 && { faces }),
    });
  }

  choose(id: string, choice: string) {
    return this.run({ type: 'prompt.answer', character: id, prompt: this.openPrompt(id), choice });
  }

  act(id: string, action: string, params: Values = {}, options: Options = {}) {
    return this.run({ type: 'character.act', character: id, action, params, ...options });
  }

  set(id: string, mind: Values) {
    return this.run({ type: 'mind.set', character: id, mind });
  }

  regimen(id: string, regimen: Values) {
    return this.run({ type: 'regimen.set', targets: [id], regimen });
  }

  advance(seconds: number, options: { auto?: boolean } = {}) {
    return this.run({ type: 'clock.advance', seconds, ...options });
  }

  view(viewer: Viewer = KEEPER) {
    return viewFor(this.state, viewer);
  }

  character(id: string, viewer: Viewer = KEEPER) {
    const character = this.view(viewer).characters.find((each) => each.id === id);
    if (!character) throw new Error(`There is no character "${id}".`);
    return character;
  }

  mind(id: string) {
    return this.character(id).mind;
  }

  prompt(id: string) {
    return this.character(id).prompt;
  }

  asides(id: string) {
    return this.character(id).asides ?? [];
  }

  card(id: string) {
    return this.character(id).card;
  }

  offers(id: string, viewer: Viewer = KEEPER) {
    return offersFor(this.state, viewer, id);
  }

  /** The lines of the last entry. */
  lines(viewer: Reader = KEEPER) {
    return this.told(this.state.seq, viewer)?.lines ?? [];
  }

  /** One entry, in the story that stands. */
  told(seq: number, viewer: Reader = KEEPER) {
    const retellings = this.retellings.get(seq) ?? [];
    return tell({ entry: this.entries[seq - 1]!, retellings }, viewer, vantageOf(this.state));
  }

  log(viewer: Reader = KEEPER) {
    return this.entries.flatMap(({ seq }) => this.told(seq, viewer) ?? []);
  }

  private openPrompt(id: string) {
    const prompt = this.prompt(id);
    if (!prompt) throw new Error(`${id} has no open prompt.`);
    return prompt.id;
  }

  private commandOf(draft: Draft<AnyCommand>) {
    return parseOrRefuse(AnyCommand, { id: `command-${this.entries.length + 1}`, ...draft });
  }

  private context(author: Author) {
    return { author, time: 1_800_000_000_000 + this.entries.length * 30_000, random: this.random };
  }

  private append(decided: Entry) {
    this.decided.push(decided);
    this.stored.push(writeEntry(decided));
    const entry = readEntry(JSON.parse(this.stored.at(-1)!));
    for (const each of entry.retellings ?? [])
      this.retellings.set(each.seq, [...(this.retellings.get(each.seq) ?? []), each]);
    this.states.push(evolve(this.states.at(-1) ?? null, entry));
    this.entries.push(entry);
    return entry;
  }
}
