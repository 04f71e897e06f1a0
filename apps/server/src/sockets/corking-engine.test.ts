import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo, Socket as Connection } from 'node:net';
import { setImmediate } from 'node:timers/promises';
import { Server, type Socket } from 'socket.io';
import { io } from 'socket.io-client';
import { expect, it, onTestFinished, vi } from 'vitest';
import { CorkingEngine } from './corking-engine.ts';

async function connect(transports = ['websocket']) {
  const http = createServer();
  const server = new Server(http, { wsEngine: CorkingEngine });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const client = io(`http://127.0.0.1:${(http.address() as AddressInfo).port}`, { transports });
  onTestFinished(() => (client.close(), server.close()));
  const heard: string[] = [];
  client.on('say', (text: string) => heard.push(text));
  const [socket, [, connection]] = await Promise.all([
    new Promise<Socket>((resolve) => server.on('connection', resolve)),
    once(http, 'upgrade'),
    new Promise<void>((resolve) => client.on('connect', resolve)),
  ]);
  return { server, socket, connection: connection as Connection, client, heard };
}

it('writes an update and its ack at once', async () => {
  const { socket, connection, client, heard } = await connect();
  const writes = [vi.spyOn(connection, '_write'), vi.spyOn(connection, '_writev')];
  socket.on('command', async (ack) => {
    await setImmediate();
    socket.emit('say', 'Ïa ☾ 🐙');
    await Promise.resolve();
    ack('done');
  });

  expect(await client.emitWithAck('command')).toBe('done');
  expect(heard).toEqual(['Ïa ☾ 🐙']);
  expect(writes.flatMap((spy) => spy.mock.calls)).toHaveLength(1);
});

it.each([['websocket'], ['polling', 'websocket']])(
  'keeps small, large, repeated and broadcast messages in order, starting on %s',
  async (...transports) => {
    const { server, socket, heard } = await connect(transports);
    const sizes = [1, 200, 200, 70_000, 1, 900_000, 16_000, 200];
    const texts = Array.from({ length: 48 }, (_, at) => `${at >> 1}`.padEnd(sizes[at % sizes.length]!, 'é'));
    for (const [at, text] of texts.entries()) {
      (at % 5 ? socket : server).emit('say', text);
      socket.emit('say', text);
      if (at % 7 === 0) await setImmediate();
    }

    await expect.poll(() => heard.length, { timeout: 10_000 }).toBe(2 * texts.length);
    expect(heard.findIndex((text, at) => text !== texts[at >> 1])).toBe(-1);
  },
);

it('leaves with engine.io what the connection has no room for, where a backlog is noticed', async () => {
  const { socket, connection, heard } = await connect();
  const text = 'x'.repeat(1000);
  const count = Math.ceil((4 * connection.writableHighWaterMark) / text.length);
  for (let sent = 0; sent < count; sent++) socket.emit('say', text);

  expect(connection.writableLength).toBeLessThan(connection.writableHighWaterMark + 2 * text.length);
  await expect.poll(() => heard.length).toBe(count);
});

it('sends what it holds before it closes', async () => {
  const { socket, client, heard } = await connect();
  socket.emit('say', 'goodbye');
  socket.disconnect(true);

  expect(await new Promise((resolve) => client.on('disconnect', resolve))).toBe('io server disconnect');
  expect(heard).toEqual(['goodbye']);
});
