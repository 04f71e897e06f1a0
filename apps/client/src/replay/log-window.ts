import { messageOf } from '../connection/http.ts';
import type { Row } from './rows.ts';
import type { Side } from './search.ts';

const PAGE = 40;
/** The page holds no more rows than this, however long the log. */
const MOST_ROWS = 160;

type Search = (side: Side, seq: number, count: number, signal: AbortSignal) => Promise<Row[]>;

/** A stretch of the log that slides along it, loading at one end and letting go at the other. */
export class LogWindow {
  entries: Row[] = [];
  readonly more = { before: false, after: false };
  busy = false;
  fault: string | null = null;
  /** Where it was opened, which an empty window grows from. */
  private origin = 0;
  private reading = new AbortController();
  private grew = false;

  constructor(
    private readonly search: Search,
    private readonly changed: () => void,
  ) {}

  /** Whether every entry near `seq` is here, or on its way. */
  covers(seq: number): boolean {
    const [first, last] = [this.entries[0]?.seq ?? this.origin, this.entries.at(-1)?.seq ?? this.origin];
    return (seq >= first || !this.more.before) && (seq <= last || !this.more.after);
  }

  openAt(seq: number): Promise<void> {
    return this.read(async (signal) => {
      const [before, after] = await Promise.all([
        this.search('before', seq + 1, PAGE, signal),
        this.search('after', seq, PAGE, signal),
      ]);
      signal.throwIfAborted();
      this.origin = seq;
      this.entries = [...before, ...after];
      Object.assign(this.more, { before: before.length === PAGE, after: after.length === PAGE });
    });
  }

  async extend(side: Side): Promise<void> {
    if (this.busy || this.fault || !this.more[side]) return;
    const edge = this.entries.at(side === 'before' ? 0 : -1)?.seq ?? this.origin;
    await this.read(async (signal) => {
      const found = await this.search(side, edge, PAGE, signal);
      signal.throwIfAborted();
      const all = side === 'before' ? [...found, ...this.entries] : [...this.entries, ...found];
      this.entries = side === 'before' ? all.slice(0, MOST_ROWS) : all.slice(-MOST_ROWS);
      this.more[side] = found.length === PAGE;
      this.more[side === 'before' ? 'after' : 'before'] ||= all.length > MOST_ROWS;
    });
  }

  /** The live game has added to the log. */
  grown(): void {
    this.more.after = this.grew = true;
    this.changed();
  }

  private async read(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.reading.abort();
    const { signal } = (this.reading = new AbortController());
    this.busy = true;
    this.grew = false;
    this.changed();
    const fault = await work(signal).then(() => null, messageOf);
    if (signal.aborted) return;
    this.more.after ||= this.grew;
    this.fault = fault;
    this.busy = false;
    this.changed();
  }
}
