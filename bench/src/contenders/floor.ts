import { randomUUID } from 'node:crypto';
import { TestRedis } from '../../../apps/server/src/store/testing/redis-server.ts';
import { Deliveries } from '../load/deliveries.ts';
import { characterFor, type Result } from '../servers/sanity-check.ts';
import type { Contender, Table } from './contender.ts';
import { startProgram } from './programs.ts';
import { connectSockets } from './socket-table.ts';

async function openTable(port: number): Promise<Table> {
  const auth = { table: randomUUID() };
  const deliveries = new Deliveries();
  const { keeper, close } = await connectSockets(deliveries, (socket) => ({
    port,
    auth,
    readyOn: 'view',
    onEvent(event, [entry]) {
      if (event === 'update') deliveries.receive(socket, (entry as Result).roll);
    },
  }));
  return {
    deliveries,
    close,
    check() {
      keeper.emitWithAck('command', { character: characterFor(deliveries.sent) });
      return deliveries.expect();
    },
  };
}

export const floor: Contender = {
  name: 'floor',
  label: 'the floor: bare socket.io + Lua XADD',
  async start() {
    // With this, its settings are those of Brink's private Redis.
    const redis = await TestRedis.start({ 'aof-use-rdb-preamble': 'no' });
    const { pid, port, stop } = await startProgram('floor', redis.socket).catch(async (error: unknown) => {
      await redis.stop();
      throw error;
    });
    return {
      pid,
      redis: redis.socket,
      openTable: () => openTable(port),
      stop: () => stop().then(() => redis.stop()),
    };
  },
};
