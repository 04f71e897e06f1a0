import { randomUUID } from 'node:crypto';
import type { Ack, Draft, TableKeys, Update, View } from '@brink/events';
import { Client } from 'undici';
import type { Brink } from '../../../tests/support/brink.ts';
import { Deliveries } from '../load/deliveries.ts';
import { LeanSocket, type LeanSocketOptions } from '../load/lean-socket.ts';
import { CHARACTERS, characterFor, FULL_SAN } from '../servers/sanity-check.ts';
import type { Table } from './contender.ts';
import { connectSockets, failIfRefused } from './socket-table.ts';
import { Upkeep } from './upkeep.ts';

export type Route = 'socket' | 'http';

const HORROR = { name: 'A shape in the fog', loss: '0/1' };

/** Gives the players' keys. */
async function seatParty(brink: Brink, table: TableKeys): Promise<string[]> {
  const keys: string[] = [];
  for (const character of CHARACTERS) {
    const { seat, key } = await brink.join(table, character);
    const sheet = { pow: FULL_SAN, int: 60 };
    await brink.as(key).run(table.id, { type: 'character.add', character, name: character, sheet, seat });
    keys.push(key);
  }
  return keys;
}

async function post(connection: Client, { id, keeperKey }: TableKeys, command: object): Promise<Ack> {
  const { body } = await connection.request({
    method: 'POST',
    path: `/api/tables/${id}/commands`,
    headers: { authorization: `Bearer ${keeperKey}`, 'content-type': 'application/json' },
    body: JSON.stringify(command),
  });
  return (await body.json()) as Ack;
}

export async function openBrinkTable(brink: Brink, route: Route): Promise<Table> {
  const table = await brink.createTable({ system: 'coc7' });
  const keys = [table.keeperKey, ...(await seatParty(brink, table)), table.screenKey];
  const deliveries = new Deliveries();
  const upkeep = new Upkeep();
  let seq = 0;

  function hear(socket: number, update: Update): void {
    seq = Math.max(seq, update.seq);
    if (update.type !== 'horror.call') return;
    const mind = update.changes.characters?.[0]?.mind;
    if (mind?.insanity) return deliveries.fail('A character went insane, so checks are no longer alike.');
    if (socket === 0 && !mind) upkeep.passed(deliveries.countAt(socket));
    deliveries.receive(socket, update.lines.find((line) => line.kind === 'roll')?.total);
  }

  const seat = (key: string): LeanSocketOptions => ({
    port: brink.port,
    auth: { table: table.id, key },
    readyOn: 'view',
  });
  const sockets = await connectSockets(deliveries, (socket) => ({
    ...seat(keys[socket]!),
    onEvent(event, [update]) {
      if (event === 'update') hear(socket, update as Update);
    },
  }));
  // One connection, kept alive, so that commands arrive in the order sent.
  const connection = route === 'http' ? new Client(brink.url) : null;

  function send(draft: Draft): void {
    const command = { id: randomUUID(), ...draft };
    if (!connection) return sockets.keeper.emitWithAck('command', command);
    post(connection, table, command).then(
      (ack) => failIfRefused(deliveries, ack),
      (error: Error) => deliveries.fail(error.message),
    );
  }

  return {
    deliveries,
    check() {
      upkeep.before(deliveries.sent).forEach(send);
      send({ type: 'horror.call', targets: [characterFor(deliveries.sent)], horror: HORROR, auto: true });
      return deliveries.expect();
    },
    join: () =>
      LeanSocket.open({
        ...seat(table.screenKey),
        onEvent(event, [view]) {
          if (event === 'view' && (view as View).seq !== seq)
            deliveries.fail('A newcomer was shown an old state.');
        },
      }),
    close() {
      sockets.close();
      void connection?.destroy();
    },
  };
}
