import type { AnyCommand, Character, Entry, TableEvent, TableState } from '@brink/events';
import { Refusal } from '../words/refusal.ts';
import { dequal } from 'dequal/lite';
import { isPermanent } from '../table/commands/hosting.ts';
import { handle } from '../table/commands/index.ts';
import { changedFields, settingOf } from '../table/differences.ts';
import { TableDraft } from '../table/draft.ts';
import { changedBy, evolve } from '../table/evolve.ts';
import { play } from '../table/play.ts';
import { isTold } from '../story/entry.ts';
import { characterIn } from '../table/party.ts';
import { answerIn, RecordedAnswers } from './recorded-answers.ts';
import { isOut, isRewound, type Standing, strikeOn } from './standing.ts';

const EVERYONE = { has: () => true, add: () => {} };

const noDice = (): never => {
  throw new Error('Undo never rolls.');
};

/** A character without the bookkeeping that undo makes anew. */
const substance = (character: Character | undefined): unknown =>
  character && { ...character, prompt: null, takenBack: null };

/** The same, without who has seen what. */
const truth = (character: Character): unknown =>
  substance({
    ...character,
    course: [],
    seenByTable: null,
    seenByOwner: null,
    queue: character.queue.map((chain) => ({ ...chain, visibility: 'table' })),
  });

function concerned({ command, events }: Entry): Set<string> {
  const ids = new Set(
    events.flatMap((event) => changedBy(event) ?? ('character' in event ? event.character : [])),
  );
  if ('character' in command && command.character) ids.add(command.character);
  if ('targets' in command) for (const id of command.targets) ids.add(id);
  return ids;
}

function shownBy({ command, events }: Entry): string[] {
  if (command.type === 'secret.reveal') return command.targets;
  return events.flatMap((event) =>
    event.type === 'rolled' && event.audience !== 'keeper' && !event.retold ? event.character : [],
  );
}

/** It reaches past the characters that it names, so it may mean something else at the corrected table. */
const isTableWide = (command: AnyCommand): boolean =>
  command.type === 'character.add' ||
  !('targets' in command || ('character' in command && command.character));

/**
 * Folds the log twice side by side: as it was played, and as it would have been under `standing`.
 * Only characters who differ between the two are decided again. The rest is copied.
 */
export class Replay {
  corrected: TableState;
  readonly dropped: { seq: number; events: TableEvent[] }[] = [];

  private played: TableState;
  private readonly differing = new Set<string>();
  /** For each character, the latest entry that showed their mind to anyone but the Keeper. */
  private readonly shownAt = new Map<string, number>();
  private readonly answers = new RecordedAnswers(() => this.played);

  /** `onKept` is told what each entry that still stands has come to. */
  constructor(
    start: TableState,
    private readonly standing: Standing,
    private readonly onKept: (seq: number, events: TableEvent[]) => void,
  ) {
    this.played = this.corrected = start;
  }

  take(entry: Entry): void {
    const rulesDiffer = this.rulesDiffer();
    this.played = evolve(this.played, entry);
    for (const id of shownBy(entry)) this.shownAt.set(id, entry.seq);
    if (isPermanent(entry.command)) this.corrected = evolve(this.corrected, entry);
    else if (entry.command.type.startsWith('history.')) this.passAmendment(entry);
    else if (isOut(this.standing, entry.seq)) this.leaveOut(entry);
    else this.keep(entry, rulesDiffer);
  }

  /** Opens, in the present, the rolls that turned out to be owed. */
  reopenOwed(): void {
    const draft = new TableDraft(this.corrected, EVERYONE);
    for (const { character, chain } of this.answers.takeOwed()) {
      if (draft.find(character)?.retired !== false) continue;
      draft.edit(character).queue.push({ ...chain, at: draft.setting.clock });
      draft.stirred.add(character);
    }
    play(draft, { answer: () => undefined });
    this.corrected = evolve(this.corrected, { seq: this.corrected.seq, events: draft.finish() });
  }

  private leaveOut(entry: Entry): void {
    this.corrected = { ...this.corrected, seq: entry.seq };
    this.compare(concerned(entry));
  }

  private keep(entry: Entry, rulesDiffer: boolean): void {
    const ids = concerned(entry);
    for (const id of this.standing.targets.get(entry.seq) ?? []) this.differing.add(id);
    for (const { roll } of this.standing.rolls.get(entry.seq) ?? []) this.differing.add(roll.character);
    const everyone = rulesDiffer || (!!entry.linked && this.differing.size > 0);
    if (!everyone && !isTableWide(entry.command) && ![...ids].some((id) => this.differing.has(id))) {
      this.corrected = evolve(this.corrected, entry);
      this.onKept(entry.seq, entry.events);
      return;
    }
    const events = this.decideAgain(entry, ids, everyone);
    this.corrected = evolve(this.corrected, { seq: entry.seq, events });
    this.onKept(entry.seq, events);
    this.compare([...ids, ...events.flatMap((event) => changedBy(event) ?? [])]);
  }

  private rulesDiffer(): boolean {
    const changed = changedFields(this.played, settingOf(this.corrected));
    return !!changed && ('clock' in changed || 'houseRules' in changed || 'settings' in changed);
  }

  private compare(ids: Iterable<string>): void {
    for (const id of ids) {
      if (dequal(substance(characterIn(this.played, id)), substance(characterIn(this.corrected, id))))
        this.differing.delete(id);
      else this.differing.add(id);
    }
  }

  /** Does what that earlier undo did, so that play after it finds the table that it found then. */
  private passAmendment(entry: Entry): void {
    const { seq } = entry;
    this.corrected = { ...this.corrected, seq };
    if (!isRewound(this.standing, seq)) {
      this.reopenOwed();
      const characters = this.corrected.characters.map((character) => this.keepVeils(character, entry));
      this.corrected = { ...this.corrected, characters };
    }
    this.compare([
      ...this.differing,
      ...[...this.played.characters, ...this.corrected.characters].map(({ id }) => id),
    ]);
  }

  /** A hidden undo left each audience with what it had seen, which replaying alone would not. */
  private keepVeils(character: Character, { seq, events }: Entry): Character {
    const played = characterIn(this.played, character.id);
    if (!played || isOut(this.standing, seq)) return character;
    if (dequal(truth(played), truth(character))) return played;
    const isPublic = events.some(({ type, audience }) => type === 'announced' && audience === 'table');
    const struck = this.played.amendments.at(-1)?.strike.seq ?? seq;
    // Unless they were shown the mind in between, what they saw owes nothing to what was undone.
    if (isPublic || (this.shownAt.get(character.id) ?? 0) <= struck) return character;
    return {
      ...character,
      seenByTable: played.seenByTable ?? character.seenByTable,
      seenByOwner: played.seenByOwner ?? character.seenByOwner,
    };
  }

  private decideAgain(entry: Entry, ids: Set<string>, everyone: boolean): TableEvent[] {
    const scope = everyone ? EVERYONE : new Set(this.differing);
    for (const event of entry.events) {
      if ((event.type !== 'rolled' && event.type !== 'chose') || event.retold || !scope.has(event.character))
        continue;
      const strike = strikeOn(this.standing, entry.seq, event);
      if (!strike) this.answers.record(event, answerIn(event));
      else if (strike.faces) this.answers.record(event, { faces: strike.faces, entered: true });
    }
    let draft = new TableDraft(this.corrected, scope);
    try {
      this.begin(draft, entry);
      this.playOn(draft, ids);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.dropped.push({ seq: entry.seq, events: entry.events });
      draft = new TableDraft(this.corrected, scope);
    }
    const decided = draft.finish();
    const isCopied = (event: TableEvent): boolean =>
      (event.type === 'character.changed' || isTold(event)) && !scope.has(event.character);
    return [...decided.filter((event) => !isCopied(event)), ...entry.events.filter(isCopied)];
  }

  /** An answer needs no deciding of its own: its dice are played when their prompt comes up. */
  private begin(draft: TableDraft, { seq, action, command, author, time }: Entry): void {
    if (command.type === 'prompt.answer' || command.type === 'prompt.cancel') {
      if (command.type === 'prompt.cancel' || !command.auto || !draft.find(command.character)) return;
      const chain = draft.edit(command.character).queue.find((each) => each.action === action);
      if (chain) chain.auto = true;
      return;
    }
    const taken = this.standing.targets.get(seq);
    const narrowed =
      taken && 'targets' in command
        ? { ...command, targets: command.targets.filter((id) => !taken.has(id)) }
        : command;
    if (!('targets' in narrowed) || narrowed.targets.length)
      handle(draft, narrowed, { author, time, random: noDice, answers: this.answers });
  }

  private playOn(draft: TableDraft, ids: Set<string>): void {
    for (const id of ids) if (draft.find(id)) draft.stirred.add(id);
    for (const id of draft.stirred) if (!draft.scope?.has(id)) draft.stirred.delete(id);
    play(draft, this.answers);
  }
}
