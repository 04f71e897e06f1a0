import { randomUUID } from 'node:crypto';
import { type Presence, Recap } from '@brink/events';
import { z } from 'zod';
import { seatOf } from '../access/pass.ts';

/** What one server knows first hand. */
const Report = z.object({
  from: z.string(),
  /** `keeper`, `screen` or `seat:ID`, for each that has a socket open. */
  holders: z.array(z.string()),
  recap: Recap.extend({ time: z.number() }).nullable(),
});
type Report = z.infer<typeof Report>;

/** Null for anything else, such as a newer server may send. */
function readReport(message: string): Report | null {
  try {
    return Report.parse(JSON.parse(message));
  } catch {
    return null;
  }
}

/** A server that has missed this many beats has gone, and its guests with it. */
const BEATS_UNTIL_GONE = 3;
/** With no other server in sight, reports are only a guard against a lost one. */
const BEATS_BETWEEN_LONE_REPORTS = 12;

export const BEAT_MS = 4000;

/** Who is at a table, and which recap is showing, pieced together from every server's report. */
export class Attendance {
  private readonly own: Report = { from: randomUUID(), holders: [], recap: null };
  private readonly others = new Map<string, Report & { heardAt: number }>();
  private beats = 0;

  constructor(
    private readonly tell: (message: string) => void,
    private readonly changed: () => void,
  ) {}

  get presence(): Presence {
    const holders = new Set(this.reports().flatMap((report) => report.holders));
    const seats = [...holders].flatMap((holder) => seatOf(holder) ?? []);
    return { keeper: holders.has('keeper'), screen: holders.has('screen'), seats: seats.sort() };
  }

  /** The Keeper's latest wish. */
  get recap(): Recap {
    const recaps = this.reports().flatMap((report) => report.recap ?? []);
    return { at: recaps.sort((a, b) => b.time - a.time)[0]?.at ?? null };
  }

  /** A recap ends when the Keeper leaves, so that no screen is left in the past. */
  setHolders(holders: string[]): void {
    this.own.holders = holders;
    if (!holders.includes('keeper')) this.own.recap = null;
    this.report();
    this.changed();
  }

  setRecap({ at }: Recap): void {
    this.own.recap = { at, time: Date.now() };
    this.report();
    this.changed();
  }

  hear(message: string): void {
    const report = readReport(message);
    if (!report) return;
    if (report.holders.length === 0) {
      this.others.delete(report.from);
    } else {
      if (!this.others.has(report.from)) this.report();
      this.others.set(report.from, { ...report, heardAt: this.beats });
    }
    this.changed();
  }

  beat(): void {
    this.beats += 1;
    if (this.others.size > 0 || this.beats % BEATS_BETWEEN_LONE_REPORTS === 0) this.report();
    for (const [from, { heardAt }] of this.others) {
      if (this.beats - heardAt <= BEATS_UNTIL_GONE) continue;
      this.others.delete(from);
      this.changed();
    }
  }

  report(): void {
    this.tell(JSON.stringify(this.own));
  }

  private reports(): Report[] {
    return [this.own, ...this.others.values()];
  }
}
