import type { LogEntry, Update } from '@brink/events';
import { messageOf } from './http.ts';

const PAGE = 50;
/** A page left open all evening keeps this many, unless its reader asked for more. */
const KEPT = 200;

type ReadBefore = (before: number, limit: number) => Promise<LogEntry[]>;

/** The end of the log as this seat may see it, oldest first. */
export class RecentLog {
  entries: LogEntry[] = [];
  loaded = false;
  hasOlder = false;
  fault: string | null = null;
  /** How often it has been read anew. Each time, entries before these may have changed too. */
  reads = 0;
  private wanted = PAGE;
  private latestRead = 0;

  constructor(
    private readonly readBefore: ReadBefore,
    private readonly changed: () => void,
  ) {}

  add({ changes, ...entry }: Update): void {
    const all = [...this.entries, entry];
    this.entries = all.slice(-Math.max(KEPT, this.wanted));
    this.hasOlder ||= this.entries.length < all.length;
    // Each of these changes how earlier entries read.
    if (entry.amends || changes.table?.settings) void this.refresh(entry.seq);
  }

  /** Reads again all that is shown, up to and including `seq`. */
  refresh(seq: number): Promise<void> {
    return this.read(seq + 1, Math.max(this.wanted, this.entries.length));
  }

  async loadOlder(): Promise<void> {
    this.wanted = this.entries.length + PAGE;
    const last = this.entries.at(-1);
    if (last) await this.refresh(last.seq);
  }

  private async read(before: number, count: number): Promise<void> {
    const ticket = ++this.latestRead;
    try {
      let found: LogEntry[] = [];
      let more = true;
      while (more && found.length < count) {
        const limit = Math.min(KEPT, count - found.length);
        const page = await this.readBefore(found[0]?.seq ?? before, limit);
        if (ticket !== this.latestRead) return;
        found = [...page, ...found];
        more = page.length === limit;
      }
      // Updates that arrived during the read are newer than it.
      this.entries = [...found, ...this.entries.filter(({ seq }) => seq >= before)];
      this.hasOlder = more;
      this.loaded = true;
      this.reads++;
      this.fault = null;
    } catch (error) {
      if (ticket === this.latestRead) this.fault = messageOf(error);
    }
    this.changed();
  }
}
