import { setTimeout as sleep } from 'node:timers/promises';
import type { Table } from '../contenders/contender.ts';

/** Closed loop: each table keeps `depth` checks under way for as long as `goOn` says. Gives how many were done. */
export async function flatOut(
  tables: Table[],
  depth: number,
  goOn: (sent: number) => boolean,
): Promise<number> {
  let sent = 0;
  const play = async (table: Table): Promise<void> => {
    while (goOn(sent)) {
      sent++;
      await table.check();
    }
  };
  await Promise.all(Array.from({ length: depth }, () => tables.map(play)).flat());
  return sent;
}

/**
 * Open loop: checks go out on schedule, whether or not earlier ones are answered. Each goes to a table picked at
 * random, so that none falls in step with a server's tick. Gives each one's milliseconds to the last socket.
 */
export async function steadily(tables: Table[], perSecond: number, seconds: number): Promise<number[]> {
  const total = Math.round(perSecond * seconds);
  const times: number[] = [];
  const checks: Promise<void>[] = [];
  let failure: unknown;
  const timed = (table: Table, sentAt: number): Promise<void> =>
    table.check().then(
      () => void times.push(performance.now() - sentAt),
      (error: unknown) => void (failure ??= error),
    );

  for (const start = performance.now(); checks.length < total && !failure; await sleep(1)) {
    const due = Math.min(total, ((performance.now() - start) * perSecond) / 1000);
    while (checks.length < due)
      checks.push(timed(tables[Math.floor(Math.random() * tables.length)]!, performance.now()));
  }
  await Promise.all(checks);
  if (failure) throw failure;
  return times;
}
