const AT_TERMINAL_MS = 100;
const IN_A_LOG_MS = 1000;

/** Told how many more entries have been dealt with, and how many there are in all if that was not known at the start. */
export type Advance = (entries: number, total?: number) => void;

export const counted = (count: number, one: string, many: string): string =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`;

/** Says on stderr how far a long job has come: in place at a terminal, and now and then anywhere else. */
export async function showing<Result>(
  doing: string,
  expected: number | undefined,
  job: (advance: Advance) => Promise<Result>,
): Promise<Result> {
  const { stderr } = process;
  let done = 0;
  let shownAt = performance.now();
  try {
    return await job((entries, total = expected) => {
      done += entries;
      const now = performance.now();
      if (now - shownAt < (stderr.isTTY ? AT_TERMINAL_MS : IN_A_LOG_MS)) return;
      shownAt = now;
      // A running server adds entries that the total did not count.
      const share = total ? ` (${Math.min(100, Math.floor((100 * done) / total))}%)` : '';
      const text = `${doing}: ${counted(done, 'entry', 'entries')}${share}`;
      stderr.write(stderr.isTTY ? `\r${text}` : `${text}\n`);
    });
  } finally {
    if (stderr.isTTY) stderr.write('\r\x1b[K');
  }
}
