import { Encoder, PacketType } from 'socket.io-parser';
import { expect, it } from 'vitest';
import { jsonParser } from './json-parser.ts';

it.each([
  { type: PacketType.EVENT, nsp: '/', data: ['update', { seq: 7, title: 'Ünspeakable "thing"' }] },
  { type: PacketType.ACK, nsp: '/', id: 0, data: [{ ok: true, seq: 7 }] },
  { type: PacketType.CONNECT, nsp: '/', data: { sid: 'a' } },
  { type: PacketType.CONNECT_ERROR, nsp: '/other', data: { message: 'Invalid namespace' } },
  { type: PacketType.DISCONNECT, nsp: '/' },
])('encodes a packet of type $type as the stock parser does', (packet) => {
  expect(new jsonParser.Encoder().encode(packet)).toEqual(new Encoder().encode(packet));
});
