import { randomUUID } from 'node:crypto';
import type { LogEntry, SyncInfo } from 'boardgame.io';
import { Deliveries, SOCKETS } from '../load/deliveries.ts';
import { LeanSocket, type LeanSocketOptions } from '../load/lean-socket.ts';
import { characterFor, type Result } from '../servers/sanity-check.ts';
import type { Table } from './contender.ts';
import { contendersOf } from './programs.ts';
import { connectSockets } from './socket-table.ts';

/** The screen is a spectator. */
const PLAYERS = SOCKETS - 1;

/** Sends what boardgame.io's own client sends, without keeping a Redux store for each socket. */
async function openTable(port: number): Promise<Table> {
  const match = randomUUID();
  const deliveries = new Deliveries();
  const seat = (socket: number): LeanSocketOptions => ({
    port,
    namespace: '/sanity',
    greeting: ['sync', match, socket < PLAYERS ? `${socket}` : null, null, PLAYERS],
    readyOn: 'sync',
  });
  const { keeper, close } = await connectSockets(deliveries, (socket) => ({
    ...seat(socket),
    onEvent(event, [, , log]) {
      if (event === 'update')
        deliveries.receive(socket, ((log as LogEntry[])[0]?.metadata as Result | undefined)?.roll);
    },
  }));
  return {
    deliveries,
    close,
    check() {
      const payload = { type: 'check', args: [characterFor(deliveries.sent)], playerID: '0' };
      keeper.emit('update', { type: 'MAKE_MOVE', payload }, deliveries.sent, match, '0');
      return deliveries.expect();
    },
    join: () =>
      LeanSocket.open({
        ...seat(PLAYERS),
        onEvent(event, [, synced]) {
          if (event === 'sync' && (synced as SyncInfo).state._stateID !== deliveries.sent)
            deliveries.fail('A newcomer was shown an old state.');
        },
      }),
  };
}

const boardgameWith = contendersOf('boardgame', openTable);

/** The goals are set against this, the faster one. */
export const boardgame = boardgameWith('boardgame', 'boardgame.io, in memory, undo off', 'without-undo');
export const boardgameShipped = boardgameWith('boardgame-shipped', 'boardgame.io as shipped, in memory');
