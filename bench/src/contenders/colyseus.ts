import { Client, type Room } from '@colyseus/sdk';
import { Deliveries, SOCKETS } from '../load/deliveries.ts';
import { characterFor, type Result } from '../servers/sanity-check.ts';
import type { Table } from './contender.ts';
import { contendersOf } from './programs.ts';

/** Resolves once the room's state has come. One patch may bring several results. */
function follow(room: Room, socket: number, deliveries: Deliveries): Promise<Room> {
  room.reconnection.enabled = false;
  room.onLeave(() => deliveries.fail('A socket was closed.'));
  return new Promise((resolve) => {
    room.onStateChange.once(() => resolve(room));
    room.onStateChange(({ log }: { log: Result[] }) => {
      while (deliveries.countAt(socket) < log.length)
        deliveries.receive(socket, log[deliveries.countAt(socket)]!.roll);
    });
  });
}

async function openTable(port: number): Promise<Table> {
  const client = new Client(`http://127.0.0.1:${port}`);
  const deliveries = new Deliveries();
  const keeper = await follow(await client.create('table'), 0, deliveries);
  const rooms = [keeper];
  while (rooms.length < SOCKETS)
    rooms.push(await follow(await client.joinById(keeper.roomId), rooms.length, deliveries));
  return {
    deliveries,
    check() {
      keeper.send('check', characterFor(deliveries.sent));
      return deliveries.expect();
    },
    close: () => rooms.forEach((room) => void room.leave(false)),
  };
}

const colyseusWith = contendersOf('colyseus', openTable);

export const colyseus = colyseusWith('colyseus', 'Colyseus as shipped, in memory');
export const colyseusTuned = colyseusWith(
  'colyseus-tuned',
  'Colyseus, patching after each command',
  'at-once',
);
