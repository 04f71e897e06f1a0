import {
  AnyCommand,
  type Author,
  type Draft,
  type Entry,
  type HistoryCommand,
  type TableState,
  type Values,
  type Viewer,
  type Visibility,
} from '@brink/events';
import { parseOrRefuse } from '../api/parse-or-refuse.ts';
import { previewAmendment } from '../history/amend.ts';
import { decideWithLog } from '../history/decide-with-log.ts';
import type { LogReader } from '../history/log-reader.ts';
import { createTable, decide } from '../table/decide.ts';
import { evolve } from '../table/evolve.ts';
import { entryFor } from '../story/entry.ts';
import { offersFor } from '../views/offers.ts';
import { viewFor } from '../views/view.ts';
import '../index.ts';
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

  constructor(system: string, { houseRules = {}, seed = 1 }: { houseRules?: Values; seed?: number } = {}) {
    this.random = seededRandom(seed);
    this.append(
      createTable({ id: 'create', type: 'table.create', name: 'Test table', system, houseRules }, 0),
    );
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
    return this.append(decide(this.state, this.commandOf(draft), this.occasion(author)));
  }

  /** Runs any command, also one that needs the log. */
  async amend(draft: Draft<AnyCommand>, author: Author = KEEPER) {
    return this.append(await decideWithLog(this.state, this.commandOf(draft), this.occasion(author), this));
  }

  preview(draft: Draft<HistoryCommand>) {
    return previewAmendment(this.state, this.commandOf(draft) as HistoryCommand, this);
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
  lines(viewer: Viewer = KEEPER) {
    return entryFor(this.entries.at(-1)!, viewer, this.state)?.lines ?? [];
  }

  log(viewer: Viewer = KEEPER) {
    return this.entries.flatMap((entry) => entryFor(entry, viewer, this.state) ?? []);
  }

  private openPrompt(id: string) {
    const prompt = this.prompt(id);
    if (!prompt) throw new Error(`${id} has no open prompt.`);
    return prompt.id;
  }

  private commandOf(draft: Draft<AnyCommand>) {
    return parseOrRefuse(AnyCommand, { id: `command-${this.entries.length + 1}`, ...draft });
  }

  private occasion(author: Author) {
    return { author, time: 1_800_000_000_000 + this.entries.length * 30_000, random: this.random };
  }

  private append(decided: Entry) {
    const entry: Entry = JSON.parse(JSON.stringify(decided));
    this.states.push(evolve(this.states.at(-1) ?? null, entry));
    this.entries.push(entry);
    return entry;
  }
}
