import type { Amendment, Character, Entry, TableState, Told } from '@brink/events';
import { dequal } from 'dequal';
import { readForm } from '../api/read-values.ts';
import { type Answer, isLeftByPlayer, type OpenQuestion, playsItself } from '../table/answers.ts';
import { isAside, stepOf } from '../table/chains.ts';
import { isPermanent } from '../table/commands/hosting.ts';
import { changedFields, tableFieldsOf } from '../table/differences.ts';
import { type Scope, TableDraft } from '../table/draft.ts';
import { amendmentIn, evolve } from '../table/evolve.ts';
import { characterIn } from '../table/party.ts';
import { play } from '../table/play.ts';
import { findSystem } from '../table/registry.ts';
import { isWithin } from '../table/secrets/audience.ts';
import { decideAgain, headlinesAgain } from './decide-again.ts';
import { keepVeils, substance } from './kept-veils.ts';
import { concerned, happensTo, isTableWide, shownBy } from './reach.ts';
import { type KeyedDice, RecordedAnswers } from './recorded-answers.ts';
import { type Replayed, type Reteller, toldAt } from './reteller.ts';
import type { AmendedEntry } from './retelling-reader.ts';
import { HiddenLines, shifted } from './reveal.ts';
import { KEEPER, tellingOf } from './telling.ts';
import { isHistory, isOut, isRewound, isUpkeep, type UndoIndex } from './undo-index.ts';

const EVERYONE: Scope = { has: () => true, add: () => {} };

const hasOpen = (state: TableState, id: string, action: number): boolean =>
  !!characterIn(state, id)?.queue.some((chain) => chain.action === action);

/** A roll that would have played itself, had it come up at the time, is asked for in the present. */
function asked(character: Character): Character {
  const [front, ...behind] = character.queue;
  if (!front?.auto) return character;
  const { auto: _auto, ...chain } = front;
  return { ...character, queue: [chain, ...behind] };
}

export interface ReplayInputs {
  /** With the new amendment in it. */
  index: UndoIndex;
  dice: KeyedDice;
  late: Map<string, Answer>;
  reteller: Reteller;
}

/**
 * Folds the log twice side by side: as it was played, and as it would have been. Only characters who differ between
 * the two are decided again, and the rest is copied.
 *
 * A prompt is overdue when the log has no answer for it, though its action was over in real play. It stays open until
 * something else happens to the character. Then it is settled, in the entry where it came up.
 */
export class Replay {
  corrected: TableState;
  readonly answers: RecordedAnswers;
  readonly dropped = new Map<number, Entry>();
  readonly shifts: NonNullable<Amendment['shifts']> = [];
  readonly hidden = new HiddenLines();
  /** The characters for whom play has been decided again by a newer version of the rules. */
  readonly rejudged = new Set<string>();
  /** The entry that it should have begun with. */
  first: number;
  private played: TableState;
  private readonly index: UndoIndex;
  private readonly reteller: Reteller;
  private readonly differing = new Set<string>();
  /** For each character, the latest entry that showed their mind to anyone but the Keeper. */
  private readonly shownAt = new Map<string, number>();
  /** For each character who is owed a roll, the entry in which it came up. It is not compared until that is over. */
  private readonly cameUpIn = new Map<string, Replayed>();
  private readonly held = new Set<Replayed>();
  /** What is being decided: an entry, or the settling of overdue prompts ahead of one. */
  private deciding!: { replayed: Replayed; settling: boolean };

  constructor(start: TableState, { index, dice, late, reteller }: ReplayInputs) {
    this.played = this.corrected = start;
    this.first = start.seq + 1;

    this.index = index;
    this.reteller = reteller;
    this.answers = new RecordedAnswers(findSystem(start.system), index, dice, late, (open) =>
      this.cannotWait(open),
    );
  }

  /** `revealed` gives what a reveal of one action tells, and is called once all before it is settled. */
  take({ entry, retellings }: AmendedEntry, revealed?: () => Told[]): void {
    const before = this.played;
    this.played = evolve(before, entry);
    for (const id of shownBy(entry)) this.shownAt.set(id, entry.seq);
    if (isOut(this.index, entry) && !isHistory(entry.command)) {
      this.corrected = { ...this.corrected, seq: entry.seq };
      return this.compare(concerned(entry));
    }
    const replayed: Replayed = {
      entry,
      retellings,
      standing: tellingOf(entry, retellings, this.index, KEEPER),
      headlines: entry.headlines,
      told: [],
      shift: 0,
      played: [before, this.played],
      corrected: [this.corrected, this.corrected],
      decided: new Set(),
    };
    if (isPermanent(entry.command)) this.corrected = evolve(this.corrected, entry);
    else if (isHistory(entry.command)) this.passAmendment(replayed);
    else this.keep(replayed, revealed);
    replayed.corrected[1] = this.corrected;
    replayed.shift = this.corrected.clock - entry.clock;
    if (replayed.shift !== (this.shifts.at(-1)?.by ?? 0))
      this.shifts.push({ from: entry.seq, by: replayed.shift });
    if (!isOut(this.index, entry)) this.held.add(replayed);
    this.release(new Set(this.cameUpIn.values()));
  }

  /** What is still overdue opens as a prompt. */
  finish(): void {
    this.release(new Set());
    this.corrected = { ...this.corrected, characters: this.corrected.characters.map(asked) };
  }

  private release(needed: Set<Replayed>): void {
    for (const replayed of this.held)
      if (!needed.has(replayed) && this.held.delete(replayed)) this.reteller.compare(replayed);
  }

  private cannotWait(open: OpenQuestion): boolean {
    const { character, chain } = open;
    const { replayed, settling } = this.deciding;
    const { entry } = replayed;
    const [before, after] = replayed.played;
    const played = settling ? before : after;
    if (isAside(stepOf(findSystem(played.system), chain.tasks[0]!))) return playsItself(open);
    if (isLeftByPlayer(open)) return true;
    if (hasOpen(played, character.id, chain.action)) return false;
    if (settling) return true;
    if (!happensTo(character.id, entry, before, this.index)) return false;
    const isOvertaken = character.queue.some(
      ({ action }) => action !== chain.action && !hasOpen(played, character.id, action),
    );
    // In the table's time as it was played: where the entry moves the clock to, or the last that it tells of them.
    const since = chain.at - (this.corrected.clock - before.clock);
    const isPast =
      after.clock > before.clock
        ? since < after.clock
        : entry.told.some(
            (event) => event.character === character.id && event.at > since && event.type !== 'noted',
          );
    return isOvertaken || isPast;
  }

  /** Settles the overdue prompts of those to whom this entry happens. */
  private settleBefore(next: Replayed): void {
    const [played] = next.played;
    const happens = (id: string): boolean => happensTo(id, next.entry, played, this.index);
    for (const id of this.differing) {
      const front = characterIn(this.corrected, id)?.queue[0];
      if (!front || hasOpen(played, id, front.action) || ![id, ...(front.with ?? [])].some(happens)) continue;
      const home = this.cameUpIn.get(id) ?? next;
      if (home === next) this.first = Math.min(this.first, front.action);
      const [{ houseRules, settings }, now] = [home.corrected[1], this.corrected];
      const draft = new TableDraft({ ...now, houseRules, settings }, EVERYONE);
      draft.action = home.entry.action;
      draft.pending.add(id);
      this.deciding = { replayed: next, settling: true };
      play(draft, this.answers);
      const settled = { ...now, characters: draft.outcome().characters };
      const changed = settled.characters
        .filter((each) => each !== characterIn(this.corrected, each.id))
        .map((each) => each.id);
      this.corrected = settled;
      home.told.push(...draft.told);
      this.hidden.add(home.entry, draft.told);
      for (const each of changed) {
        home.decided.add(each);
        this.differing.add(each);
        if (home !== next) (home.settled ??= new Map()).set(each, settled);
      }
      if (home !== next) next.corrected[0] = settled;
    }
  }

  private keep(replayed: Replayed, revealed?: () => Told[]): void {
    const { entry, played } = replayed;
    const { seq, command } = entry;
    for (const id of this.index.targets.get(seq)?.keys() ?? []) this.differing.add(id);
    const struck = this.index.rolls.get(seq)?.map(({ strike }) => strike.roll.character) ?? [];
    for (const id of struck) this.differing.add(id);
    const fields = changedFields(played[0], tableFieldsOf(this.corrected)) ?? {};
    const everyone =
      'clock' in fields ||
      'start' in fields ||
      'houseRules' in fields ||
      'settings' in fields ||
      (!!entry.linked && this.differing.size > 0);
    const scope = everyone ? EVERYONE : new Set(this.differing);
    const ids = concerned(entry);
    // What earlier amendments supplied is needed first, as it may have been settled into this very entry.
    this.answers.recall(replayed.standing.told);
    this.settleBefore(replayed);
    for (const id of this.differing) scope.add(id);

    const before = this.corrected;
    let told: Told[] = [];
    if (everyone || isTableWide(command) || [...ids].some((id) => scope.has(id))) {
      this.answers.record(entry, scope);
      this.deciding = { replayed, settling: false };
      const draft = decideAgain(before, entry, scope, this.index, this.answers);
      if (!draft) {
        this.dropped.set(seq, entry);
        for (const id of ids) scope.add(id);
      }
      replayed.headlines = draft && !this.dropped.has(entry.action) ? headlinesAgain(entry, draft) : [];
      this.corrected = draft?.outcome() ?? { ...before, seq };
      if (draft && this.corrected.houseRules !== before.houseRules) this.matchHouseRules(played[1]);
      told = draft?.told.filter(({ character }) => scope.has(character)) ?? [];
    } else this.corrected = { ...before, seq };

    this.corrected.characters = this.corrected.characters.map((character) => {
      const was = characterIn(before, character.id);
      // A newcomer is copied too, or newer rules would give them another mind, and then judge all their play again.
      if (was ? !scope.has(character.id) : !everyone)
        return ids.has(character.id)
          ? (characterIn(played[1], character.id) ?? character)
          : (was ?? character);
      if (character !== was) ids.add(character.id);
      return character;
    });
    for (const id of ids) {
      const [was, now] = [characterIn(before, id), characterIn(this.corrected, id)];
      if (scope.has(id)) replayed.decided.add(id);
      const [front, last] = [now?.queue[0], now?.queue.at(-1)];
      // Told in a more secret action that waits behind it, a roll would show whom that action was for.
      const secretBehind = front && last && !isWithin(front.visibility, last.visibility);
      const moved =
        struck.includes(id) ||
        !(secretBehind ? dequal(was?.queue[0], front) : dequal(was?.queue, now?.queue)) ||
        (happensTo(id, entry, played[0], this.index) && !dequal(was?.mind, now?.mind));
      if (!now?.queue.length) this.cameUpIn.delete(id);
      else if (moved) this.cameUpIn.set(id, replayed);
    }
    if (entry.rules < findSystem(before.system).version && !isUpkeep(command))
      for (const id of replayed.decided) this.rejudged.add(id);
    const copied = entry.told.filter(({ character, copy }) => !copy && !scope.has(character));
    const copies = revealed && !this.dropped.has(seq) ? revealed() : [];
    for (const { character } of [...copies, ...(revealed ? entry.told : [])]) replayed.decided.add(character);
    replayed.told.push(...told, ...copied, ...copies);
    this.hidden.add(entry, [...told, ...copied, ...copies]);
    this.compare(replayed.decided);
  }

  /** Deciding again fills in the default of a house rule that is newer than the entry. That is no difference. */
  private matchHouseRules({ system, houseRules }: TableState): void {
    const filledIn = readForm(findSystem(system).houseRules, houseRules, 'houseRules');
    if (dequal(filledIn, this.corrected.houseRules)) this.corrected.houseRules = houseRules;
  }

  private compare(ids: Iterable<string>): void {
    for (const id of ids) {
      if (dequal(substance(characterIn(this.played, id)), substance(characterIn(this.corrected, id))))
        this.differing.delete(id);
      else this.differing.add(id);
    }
  }

  /** Does what that earlier amendment did, so that play after it finds the table that it found then. */
  private passAmendment(replayed: Replayed): void {
    const { entry, played } = replayed;
    const amendment = amendmentIn(entry)!;
    const retold = new Set(
      entry.retellings?.map((each) => ('character' in each ? each.character : undefined)),
    );
    for (const now of this.index.lifted.has(entry.seq) ? [] : played[1].characters) {
      // Format 1 retold nothing, and an action that drops out is retold for no one character.
      const changed =
        now !== characterIn(played[0], now.id) && (amendment.format === 1 || retold.has(undefined));
      if (changed || retold.has(now.id))
        this.reteller.keepHidden(now.id, amendment, toldAt(now, entry.headlines));
    }
    const characters = this.corrected.characters.map((character) => {
      const { id } = character;
      const [was, now] = [characterIn(played[0], id), characterIn(played[1], id)];
      if (!now || isRewound(this.index, entry.seq, amendment.upkeep)) return character;
      const reopened = !dequal(was?.queue, now.queue) || !!now.takenBack.length;
      for (const { action } of reopened ? now.queue : []) this.answers.forget(id, action);
      const opened = now.queue[0]?.action === character.queue[0]?.action ? asked(character) : character;
      if (this.index.lifted.has(entry.seq)) return opened;
      return keepVeils(opened, now, amendment, this.shownAt.get(id));
    });
    this.corrected = { ...this.corrected, seq: entry.seq, characters };
    this.compare([...this.differing, ...[...this.played.characters, ...characters].map(({ id }) => id)]);
    // The copies in a correction of format 1 give way to the retold entries.
    replayed.told = shifted(
      entry.told.filter(({ copy }) => !copy),
      this.corrected.clock - entry.clock,
    );
    for (const { character, copy } of entry.told) if (copy) replayed.decided.add(character);
  }
}
