import { createServer } from 'node:http';
import { Room, Server } from '@colyseus/core';
import { schema, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { announce } from './announce.ts';
import { CHARACTERS, FULL_SAN, sanityCheck } from './sanity-check.ts';

const patchesAtOnce = process.argv[2] === 'at-once';

const Entry = schema({ character: t.string(), roll: t.uint8(), loss: t.uint8(), san: t.uint8() }, 'Entry');
const State = schema({ party: t.map('uint8'), log: t.array(Entry) }, 'State');

class TableRoom extends Room {
  override state = new State();

  override onCreate(): void {
    if (patchesAtOnce) this.patchRate = null;
    const { party, log } = this.state;
    for (const character of CHARACTERS) party.set(character, FULL_SAN);
    this.onMessage('check', (_, character: string) => {
      const result = sanityCheck(character, party.get(character)!);
      party.set(character, result.san);
      log.push(new Entry(result));
      if (patchesAtOnce) this.broadcastPatch();
    });
  }
}

const http = createServer();
const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
server.define('table', TableRoom);
await server.listen(0, '127.0.0.1');
await announce(http);
