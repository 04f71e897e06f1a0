// A player that never keeps the table waiting: it takes a seat, brings a character, and rolls whatever it owes.
//
//   npm install socket.io-client
//   node bot.mjs 'http://localhost:1928/join/TABLE#key=INVITE_KEY' '{"spirit":8,"smarts":6}'
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { io } from 'socket.io-client';

const [link, sheet] = process.argv.slice(2);
const { origin, pathname, hash } = new URL(link);
const table = pathname.split('/').at(-1);

const response = await fetch(`${origin}/api/tables/${table}/seats`, {
  method: 'POST',
  headers: { authorization: `Bearer ${hash.replace('#key=', '')}`, 'content-type': 'application/json' },
  body: JSON.stringify({ name: 'Automaton' }),
});
const { seat, key, error } = await response.json();
if (error) throw new Error(error.message);

const socket = io(origin, { auth: { table, key }, transports: ['websocket'] });

/** Sending the same id again is safe, so a command is sent until its outcome is known. */
async function send(draft) {
  const command = { id: randomUUID(), ...draft };
  for (;;) {
    const ack = await socket
      .timeout(10_000)
      .emitWithAck('command', command)
      .catch(() => null);
    if (ack?.ok) return;
    if (ack && !['unavailable', 'rate_limited'].includes(ack.error.code))
      return console.error(ack.error.message);
    await sleep(1000);
  }
}

function answerPrompts(characters = []) {
  const prompt = characters.find(({ id }) => id === seat)?.prompt;
  if (prompt?.by !== 'player') return;
  const choice = prompt.dice ? undefined : prompt.options[0].id;
  void send({ type: 'prompt.answer', character: seat, prompt: prompt.id, choice });
}

socket.on('view', (view) => answerPrompts(view.characters));
socket.on('update', ({ title, changes }) => {
  console.log(title);
  answerPrompts(changes.characters);
});
socket.on('connect_error', ({ data }) => {
  if (data?.code === 'unavailable') setTimeout(() => socket.connect(), 1000);
  else if (data) console.error(data.message);
});

await send({ type: 'character.add', character: seat, name: 'The Automaton', sheet: JSON.parse(sheet) });
