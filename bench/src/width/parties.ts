import type { Draft, TableKeys, Values } from '@brink/events';
import type { System } from '@brink/rules';
import type { Brink } from '../../../tests/support/brink.ts';
import type { SocketClient } from '../../../tests/support/socket-client.ts';

/** A table with a Keeper, a player who owns the first character, and a screen, each on a socket. */
export interface Party {
  keys: TableKeys;
  seatKey: string;
  ids: string[];
  keeper: SocketClient;
  player: SocketClient;
  screen: SocketClient;
  /** Resolves to the command's `seq` once it is acknowledged. */
  by: Record<'socket' | 'HTTP', (command: Draft) => Promise<number>>;
}

export const INTERFACES = ['socket', 'HTTP'] as const;

export const demoSheets = ({ demoParty }: System, size: number): Values[] =>
  Array.from({ length: size }, (_, index) => demoParty[index % demoParty.length]!.sheet);

export async function withParty<T>(
  brink: Brink,
  system: string,
  sheets: Values[],
  work: (party: Party) => Promise<T>,
): Promise<T> {
  const keys = await brink.createTable({ system });
  const { seat, key } = await brink.join(keys, 'Robin');
  const characters = sheets.map((sheet, index) => ({
    character: `c${index + 1}`,
    name: `Investigator ${index + 1}`,
    sheet,
    seat: index === 0 ? seat : null,
  }));
  const http = brink.as(keys.keeperKey);
  await http.run(keys.id, { type: 'party.add', characters });
  const [keeper, player, screen] = await Promise.all([
    brink.connect(keys.id, keys.keeperKey),
    brink.connect(keys.id, key),
    brink.connect(keys.id, keys.screenKey),
  ]);
  try {
    return await work({
      keys,
      seatKey: key,
      ids: characters.map(({ character }) => character),
      keeper,
      player,
      screen,
      by: { socket: (command) => keeper.run(command), HTTP: (command) => http.run(keys.id, command) },
    });
  } finally {
    for (const client of [keeper, player, screen]) {
      client.close();
      client.heard.length = 0;
    }
  }
}
