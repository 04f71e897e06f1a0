const AT_TERMINAL_MS = 100;
const IN_A_LOG_MS = 5000;

/** Says on stderr how far a long job has come: in place at a terminal, and now and then anywhere else. */
export class Progress {
  private done = 0;
  private shownAt = performance.now();

  constructor(
    private readonly doing: string,
    private readonly total?: number,
    private readonly out: Pick<NodeJS.WriteStream, 'write' | 'isTTY'> = process.stderr,
  ) {}

  add(entries: number): void {
    this.done += entries;
    const now = performance.now();
    if (now - this.shownAt < (this.out.isTTY ? AT_TERMINAL_MS : IN_A_LOG_MS)) return;
    this.shownAt = now;
    // A running server adds entries that the total did not count.
    const share = this.total ? ` (${Math.min(100, Math.floor((100 * this.done) / this.total))}%)` : '';
    const text = `${this.doing}: ${counted(this.done, 'entry', 'entries')}${share}`;
    this.out.write(this.out.isTTY ? `\r${text}` : `${text}\n`);
  }

  clear(): void {
    if (this.out.isTTY) this.out.write('\r\x1b[K');
  }
}

export const counted = (count: number, one: string, many: string): string =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`;

/** Told how many more entries have been dealt with. */
export type Advance = (entries: number) => void;
