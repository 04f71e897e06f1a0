import type { Ack, Draft, NewTable, SeatKey, TableKeys } from '@brink/events';
import type { Brink } from '../../support/brink.ts';

export const SHEET = { spirit: 8, smarts: 6 };
export const HORROR = { name: 'A face at the window', anguish: '2d6' };

export interface Party extends TableKeys {
  /** The start of the table's routes. */
  path: string;
  ada: SeatKey;
  ben: SeatKey;
}

/** A table at entry 5, with two players who each have a character of their own name. */
export async function seatParty(brink: Brink, table: Partial<NewTable> = {}): Promise<Party> {
  const keys = await brink.createTable(table);
  const sit = async (name: string) => {
    const seat = await brink.join(keys, name);
    await brink.as(seat.key).run(keys.id, { type: 'character.add', character: name, name, sheet: SHEET });
    return seat;
  };
  return { ...keys, path: `/api/tables/${keys.id}`, ada: await sit('ada'), ben: await sit('ben') };
}

/** A command that always stands, that everyone sees, and that can be counted on the clock. */
export const TICK: Draft = { type: 'clock.advance', seconds: 1 };

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

export const range = (first: number, last: number): number[] =>
  times(last - first + 1, (index) => first + index);

export const seqsOf = (entries: { seq: number }[]): number[] => entries.map(({ seq }) => seq);

export const codeOf = (ack: Ack): string => (ack.ok ? 'ok' : ack.error.code);

/** The code of the `connect_error`, or `ok`. */
export const codeOfConnecting = (connecting: Promise<{ close(): void }>): Promise<string> =>
  connecting.then(
    (client) => {
      client.close();
      return 'ok';
    },
    (error: Error & { data?: { code: string } }) => error.data?.code ?? error.message,
  );

/** For `expect.poll`. */
export const PATIENTLY = { timeout: 30_000, interval: 50 };
