import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { AnyCommand, Author, Entry, TableState } from '@brink/events';
import { decide, decideWithLog, evolve, faultIn, needsLog } from '@brink/rules';
import { Refusal } from '@brink/rules/words';
import type { Logger } from 'pino';
import type { Pass } from '../access/pass.ts';
import { m } from '../messages.ts';
import { isOutage } from '../operations/failures.ts';
import type { Append, KeyRing, Store } from '../store/store.ts';
import { keyedDice } from './keyed-dice.ts';
import { type Follower, Replica } from './replica.ts';
import { SerialQueue } from './serial-queue.ts';
import { commandKey, toStored } from './stored-entry.ts';
import { TableLog } from './table-log.ts';

/** Those who are watching the table on this server. */
export interface Watcher extends Follower {
  /** The table was deleted, or found to be damaged. */
  lost(refusal: Refusal): void;
  /** What the watcher on another server passed to `tell`. */
  told(message: string): void;
}

export interface Submission {
  command: AnyCommand;
  author: Author;
  /** The key that asked for it, which must still be good when the entry is written. */
  pass?: Pass | null;
  keys?: Append['keys'];
}

export interface TableServices {
  store: Store;
  logger: Logger;
  storeFailed(): void;
  lost(table: LiveTable): void;
}

/** Messages between servers that are for the table itself, not for its watcher. */
export const NEWS = { removed: 'removed', losingRaces: 'losing-races' } as const;

const RACES_BEFORE_ASKING_WAY = 2;
const RACES_BEFORE_GIVING_UP = 200;
const GIVE_WAY_MS = 20;
/** For how long an append whose outcome is unknown may yet land. */
const DOUBT_MS = 30_000;
const ENTRIES_WORTH_A_PARTING_SNAPSHOT = 25;

const random = (sides: number): number => randomInt(sides) + 1;

/** A table in memory. Its commands, and its reading of what other servers wrote, take turns in one queue. */
export class LiveTable {
  readonly log: TableLog;
  watcher: Watcher | null = null;
  usedAt = performance.now();
  /** The size of the commands in its queue. */
  waitingBytes = 0;

  private replica!: Replica;
  private readonly queue = new SerialQueue();
  private stopListening: (() => Promise<void>) | null = null;
  private nextRefresh: Promise<void> | null = null;
  private checkedAt = performance.now();
  /** The store has failed since the log was last read, so it may no longer end as this server remembers. */
  private unsure = false;
  private doubtUntil = 0;
  private askedToGiveWay = false;

  constructor(
    readonly id: string,
    private readonly services: TableServices,
  ) {
    this.log = new TableLog(services.store, id, (message) => services.logger.warn({ table: id }, message));
  }

  /** The present. It is never changed in place, so it can be held across an `await`. */
  get state(): TableState {
    return this.replica.fold.state;
  }

  get ring(): KeyRing {
    return this.replica.ring;
  }

  get busy(): boolean {
    return this.watcher !== null || this.queue.length > 0;
  }

  passFor(hash: string): Pass | undefined {
    return this.replica.passFor(hash);
  }

  load(): Promise<void> {
    return this.queue.run(async () => {
      // Listening first leaves no gap in which another server's entry could be missed.
      this.stopListening = await this.services.store.listen(this.id, {
        appended: () => this.refreshSoon(),
        reconnected: () => this.doubt(),
        told: (message) => this.hear(message),
      });
      this.replica = await Replica.load(this.services.store, this.log, {
        entered: (before, entry, after) => this.watcher?.entered(before, entry, after),
        keysChanged: () => this.watcher?.keysChanged(),
        reset: () => {
          this.services.logger.warn({ table: this.id, seq: this.state.seq }, 'the log went backwards');
          this.watcher?.reset();
        },
      });
    });
  }

  /** Resolves to the command's `seq` once its entry is durable and on its way to every socket. */
  submit(submission: Submission): Promise<number> {
    this.usedAt = performance.now();
    return this.inTurn(() => this.commit(submission));
  }

  /** Resolves once `state` holds every entry that any server had written when it was called. */
  refresh(): Promise<void> {
    if (this.nextRefresh) return this.nextRefresh;
    const refresh: Promise<void> = this.inTurn(async () => {
      this.nextRefresh = null;
      await this.catchUp();
    }).finally(() => {
      if (this.nextRefresh === refresh) this.nextRefresh = null;
    });
    return (this.nextRefresh = refresh);
  }

  /** A failure is dealt with where it happens, and `recheck` tries again. */
  refreshSoon(): void {
    this.refresh().catch(() => undefined);
  }

  doubt(): void {
    this.unsure = true;
  }

  /** Looks at the log if there is cause to, or if it has not done so for `patienceMs`. */
  recheck(now: number, patienceMs: number): void {
    if (this.unsure || now < this.doubtUntil || now - this.checkedAt > patienceMs) this.refreshSoon();
  }

  /** Passes a message to the table's watchers on other servers. It may be lost. */
  tell(message: string): void {
    this.services.store.tell(this.id, message).catch(() => undefined);
  }

  drained(): Promise<void> {
    return this.queue.drained();
  }

  /** A last snapshot keeps the next opening, and the list of tables, quick. */
  async putAway(): Promise<void> {
    const { fold } = this.replica;
    if (!this.unsure && fold.entriesUnsaved >= ENTRIES_WORTH_A_PARTING_SNAPSHOT)
      await this.log.keepSnapshot(fold);
    await this.close();
  }

  async close(): Promise<void> {
    const stop = this.stopListening;
    this.stopListening = null;
    await stop?.().catch(() => undefined);
  }

  private inTurn<T>(job: () => Promise<T>): Promise<T> {
    return this.queue.run(() => job().catch(this.failed));
  }

  private readonly failed = (error: unknown): never => {
    if (isOutage(error)) {
      this.unsure = true;
      this.doubtUntil = performance.now() + DOUBT_MS;
      this.services.storeFailed();
    }
    throw error;
  };

  private async commit(submission: Submission): Promise<number> {
    if (this.askedToGiveWay) await this.giveWay();
    if (this.unsure) await this.catchUp();
    for (let races = 0; races < RACES_BEFORE_GIVING_UP; races += 1) {
      if (races >= RACES_BEFORE_ASKING_WAY) this.tell(NEWS.losingRaces);
      const seq = await this.attempt(submission);
      if (seq !== null) return seq;
    }
    throw new Refusal('unavailable', m('server.command.outraced'));
  }

  /** Null when another server moved the table on, and the command has to be decided again. */
  private async attempt(submission: Submission): Promise<number | null> {
    const { command, author, pass, keys } = submission;
    const { state } = this;
    if (pass) this.replica.requireGood(pass);

    let entry: Entry;
    try {
      const context = { author, time: Date.now(), random };
      entry = needsLog(command)
        ? await decideWithLog(state, command, context, this.log, keyedDice(this.ring))
        : decide(state, command, context);
    } catch (error) {
      if (!(error instanceof Refusal) || isOutage(error)) throw error;
      return this.reconsider(submission, error);
    }
    // Worked out first, so that an entry which cannot be folded is never written.
    const after = evolve(state, entry);

    const append: Append = { table: this.id, ...toStored(entry), keys };
    const appended = await this.services.store.append(append);
    if (appended.outcome === 'written') {
      this.checkedAt = this.usedAt;
      this.replica.written(append, entry, after);
      return entry.seq;
    }
    const moved = await this.catchUp();
    return appended.outcome === 'repeated' && !moved ? this.repeat(command, appended.seq) : null;
  }

  /** A refusal stands only if the state that gave it is the present one, and the command is not already in the log. */
  private async reconsider({ command, author }: Submission, refusal: Refusal): Promise<number | null> {
    const [first, moved] = await Promise.all([
      this.services.store.findCommand(this.id, commandKey(author, command.id)).catch((error: Error) => error),
      this.catchUp(),
    ]);
    if (first instanceof Error) throw first;
    if (moved) return null;
    if (first === null) throw refusal;
    return this.repeat(command, first);
  }

  private async repeat(command: AnyCommand, seq: number): Promise<number> {
    // As it was sent, which upcasting can change.
    const [first = '{}'] = await this.services.store.read(this.id, seq - 1, 1);
    if (isDeepStrictEqual((JSON.parse(first) as Partial<Entry>).command, JSON.parse(JSON.stringify(command))))
      return seq;
    throw new Refusal('id_conflict', faultIn('id', m('server.command.id-conflict')));
  }

  private async catchUp(): Promise<boolean> {
    try {
      const moved = await this.replica.catchUp();
      this.unsure = false;
      this.checkedAt = performance.now();
      return moved;
    } catch (error) {
      if (error instanceof Refusal && !isOutage(error)) {
        this.unsure = true;
        this.services.lost(this);
        this.watcher?.lost(error);
      }
      throw error;
    }
  }

  /** A server with a full queue wins every race, having nothing to catch up on, unless it pauses for the loser. */
  private async giveWay(): Promise<void> {
    await sleep(GIVE_WAY_MS);
    this.askedToGiveWay = false;
  }

  private hear(message: string): void {
    if (message === NEWS.removed) this.refreshSoon();
    else if (message === NEWS.losingRaces) this.askedToGiveWay = this.queue.length > 0;
    else this.watcher?.told(message);
  }
}
