import { createServer } from 'node:http';
import { createClient } from 'redis';
import { Server } from 'socket.io';
import { announce } from './announce.ts';
import { sanityCheck, startingParty } from './sanity-check.ts';

const APPEND = `
  if redis.call('XLEN', KEYS[1]) + 1 ~= tonumber(ARGV[1]) then return redis.error_reply('out of turn') end
  return redis.call('XADD', KEYS[1], ARGV[1] .. '-0', 'entry', ARGV[2])`;

const redis = await createClient({ socket: { path: process.argv[2]!, tls: false } }).connect();
const append = await redis.scriptLoad(APPEND);
const tables = new Map<string, { seq: number; party: Record<string, number> }>();
const http = createServer();
const io = new Server(http, { transports: ['websocket'], serveClient: false });

io.on('connection', (socket) => {
  const id = socket.handshake.auth.table as string;
  const table = tables.get(id) ?? { seq: 0, party: startingParty() };
  tables.set(id, table);
  void socket.join(id);
  socket.emit('view', table);
  socket.on('command', async ({ character }: { character: string }, ack: (answer: object) => void) => {
    const entry = { seq: ++table.seq, ...sanityCheck(character, table.party[character]!) };
    table.party[character] = entry.san;
    await redis.sendCommand(['EVALSHA', append, '1', id, `${entry.seq}`, JSON.stringify(entry)]);
    io.to(id).emit('update', entry);
    ack({ ok: true, seq: entry.seq });
  });
});

await announce(http.listen(0, '127.0.0.1'));
