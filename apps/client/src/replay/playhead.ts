import type { LogEntry } from '@brink/events';
import { messageOf } from '../connection/http.ts';
import { fetchMoment, type Moment } from '../connection/moment.ts';
import type { TableConnection } from '../connection/table-connection.ts';
import { type Filter, search, type Side } from './search.ts';

export const SPEEDS = [0.5, 1, 2, 4, 8];
const ENTRY_MS = 2000;

/** Where the replay stands, and the ways it moves. */
export class Playhead {
  /** Where it was last sent. `moment` follows as soon as the server has answered. */
  at = 0;
  moment: Moment | null = null;
  filter: Filter = { q: '', character: '' };
  /** Play stops here, at the end of the chosen session. */
  end = Infinity;
  speed = 1;
  playing = false;
  fault: string | null = null;

  private loading: Promise<void> | null = null;
  private stale = false;
  /** Steps queue up, so that quick presses each count. */
  private steps: Promise<unknown> = Promise.resolve();
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly connection: TableConnection,
    private readonly changed: () => void,
  ) {}

  get entry(): LogEntry | undefined {
    return this.moment?.log.at(-1);
  }

  /** While one moment is loading, only the last that was asked for is fetched next. */
  seek(at: number): Promise<void> {
    this.at = at;
    this.stale = true;
    this.changed();
    return (this.loading ??= this.load());
  }

  /** Goes to the nearest entry on that side that passes the filter, and says whether there was one. */
  step(side: Side, last = Infinity): Promise<boolean> {
    const stepped = this.steps.then(async () => {
      await this.loading;
      const { at } = this;
      const from = side === 'before' ? (this.entry?.seq ?? at) : at;
      const [next] = await search(this.connection, this.filter, side, from, 1).catch((error) =>
        this.fail(error),
      );
      if (!next || next.seq > last) return false;
      // A seek made meanwhile wins.
      if (at === this.at) await this.seek(next.seq);
      return true;
    });
    this.steps = stepped;
    return stepped;
  }

  /** Plays on, or from `start` when there is nothing left to play. */
  async play(start: number): Promise<void> {
    this.playing = true;
    this.changed();
    if (!(await this.step('after', this.end)) && this.playing) await this.seek(start);
    this.schedule();
  }

  pause(): void {
    clearTimeout(this.timer);
    this.playing = false;
    this.changed();
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.schedule();
  }

  private schedule(): void {
    clearTimeout(this.timer);
    if (!this.playing) return;
    this.timer = setTimeout(
      async () => ((await this.step('after', this.end)) ? this.schedule() : this.pause()),
      ENTRY_MS / this.speed,
    );
  }

  private async load(): Promise<void> {
    while (this.stale) {
      this.stale = false;
      try {
        this.moment = await fetchMoment(this.connection, this.at, 1);
        this.fault = null;
        this.changed();
      } catch (error) {
        this.fail(error);
      }
    }
    this.loading = null;
  }

  private fail(error: unknown): LogEntry[] {
    this.fault = messageOf(error);
    this.pause();
    return [];
  }
}
