import type { Disclosure, Entry, RevealCommand, TableState } from '@brink/events';
import { dequal } from 'dequal';
import { amendmentIn, evolve } from '../table/evolve.ts';
import { characterIn } from '../table/party.ts';
import { clearLens, labelFor } from '../table/secrets/lens.ts';
import { ENGLISH, type Language } from '../words/language.ts';
import { entryAt, type LogReader } from './log-reader.ts';
import { RetellingReader } from './retelling-reader.ts';
import { KEEPER, type Telling, tellingOf } from './telling.ts';
import { isStruck, undoIndexOf } from './undo-index.ts';

/** How far back to look first for a time before the secrets. Each further look goes twice as far. */
const FIRST_LOOK = 32;

/** Whether the table knew this mind at `past`, and no undo has since reached back behind that. */
const wasKnown = (id: string, past: TableState, present: TableState): boolean =>
  !characterIn(past, id)?.seenByTable &&
  !present.amendments.some(({ seq, from }) => seq > past.seq && from <= past.seq);

async function beforeSecrets(ids: string[], present: TableState, log: LogReader): Promise<TableState> {
  for (let back = FIRST_LOOK; ; back *= 2) {
    const past = await log.stateAt(Math.max(1, present.seq - back));
    if (past.seq === 1 || ids.every((id) => wasKnown(id, past, present))) return past;
  }
}

/** What has befallen one mind since the table was last up to date with it. */
class Unshown {
  readonly actions = new Set<number>();
  private shownAt = 0;

  constructor(
    readonly id: string,
    private readonly present: TableState,
  ) {}

  take(entry: Entry, { headlines, told }: Telling, before: TableState, after: TableState): void {
    const { id, actions } = this;
    const isReveal = entry.command.type === 'secret.reveal';
    if (isReveal && headlines.some(({ characters }) => characters.includes(id))) this.show(entry.seq);
    for (const event of told) {
      if (event.character !== id || event.copy) continue;
      if (event.audience !== 'table') actions.add(event.action);
      else if (event.type === 'rolled') this.show(entry.seq);
    }
    if (!dequal(characterIn(before, id)?.mind, characterIn(after, id)?.mind)) actions.add(entry.action);
    // Undoing what they never saw leaves nothing for them to learn.
    if ((amendmentIn(entry)?.strike.seq ?? 0) > this.shownAt) actions.delete(entry.action);
    if (wasKnown(id, after, this.present)) this.show(entry.seq);
  }

  private show(seq: number): void {
    this.actions.clear();
    this.shownAt = seq;
  }
}

async function unshownOf(ids: string[], present: TableState, log: LogReader): Promise<Unshown[]> {
  const minds = ids.map((id) => new Unshown(id, present));
  if (!minds.length) return minds;
  const index = undoIndexOf(present.amendments);
  let state = await beforeSecrets(ids, present, log);
  for await (const page of new RetellingReader(present.amendments, log).between(state.seq + 1, present.seq))
    for (const { entry, retellings } of page) {
      const [before, telling] = [state, tellingOf(entry, retellings, index, KEEPER)];
      state = evolve(before, entry);
      for (const mind of minds) mind.take(entry, telling, before, state);
    }
  return minds;
}

/** A reveal shows whole minds. These are the hidden actions, besides the one that it names, whose work would show. */
export async function disclosureOf(
  state: TableState,
  command: RevealCommand,
  log: LogReader,
  language: Language = ENGLISH,
): Promise<Disclosure> {
  const index = undoIndexOf(state.amendments);
  const named = command.seq && (await entryAt(log, state, command.seq, 'seq')).action;
  const veiled = [...new Set(command.targets)].filter(
    (id) => characterIn(state, id)?.seenByTable && !(named && index.targets.get(named)?.has(id)),
  );
  const minds = await unshownOf(veiled, state, log);
  const reader = new RetellingReader(state.amendments, log);
  const secrets: Disclosure['secrets'] = [];
  for (const action of new Set(minds.flatMap(({ actions }) => [...actions]).toSorted((a, b) => a - b))) {
    if (action === named || index.dropped.has(action)) continue;
    const [amended] = await reader.amend([await entryAt(log, state, action, 'seq')]);
    const { entry, retellings } = amended!;
    const hidden = tellingOf(entry, retellings, index, KEEPER).headlines.filter(
      ({ audience }) => audience !== 'table',
    );
    const characters = minds
      .filter(({ id, actions }) => actions.has(action) && !isStruck(index, entry, [id]))
      .map(({ id }) => id)
      .filter((id) => hidden.some((headline) => headline.characters.includes(id)));
    if (characters.length)
      secrets.push({
        action,
        title: labelFor(clearLens('keeper', language), hidden[0]!.title, ''),
        characters,
      });
  }
  return { seq: state.seq, secrets };
}
