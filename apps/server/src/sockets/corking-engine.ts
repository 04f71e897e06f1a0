import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { type ServerOptions, WebSocket, WebSocketServer } from 'ws';

type Sent = (error?: Error) => void;
type Send = Parameters<WebSocket['send']>;

const AS_TEXT = { binary: false };

let corked: Duplex[] = [];
let latest = { text: '', bytes: Buffer.alloc(0) };

function uncorkAll(): void {
  const connections = corked;
  corked = [];
  for (const connection of connections) connection.uncork();
}

function corkForThisTick(connection: Duplex): void {
  if (connection.writableCorked) return;
  connection.cork();
  if (corked.push(connection) === 1) process.nextTick(uncorkAll);
}

/** One update goes to several sockets in a row. */
function bytesOf(text: string): Buffer {
  if (text !== latest.text) latest = { text, bytes: Buffer.from(text) };
  return latest.bytes;
}

class CorkingSocket extends WebSocket {
  declare connection: Duplex;

  override send(data: Send[0], options?: Send[1] | Sent, sent?: Sent): void {
    if (typeof data === 'string' && typeof options === 'function') this.sendText(data, options);
    else super.send(data, options as Send[1], sent);
  }

  /** engine.io holds each message until the last is reported sent, so that is done at once while there is room. */
  private sendText(text: string, sent: Sent): void {
    const { connection } = this;
    const bytes = bytesOf(text);
    corkForThisTick(connection);
    const hasRoom = connection.writableLength + bytes.length < connection.writableHighWaterMark;
    if (!hasRoom || this.readyState !== WebSocket.OPEN) return super.send(bytes, AS_TEXT, sent);
    super.send(bytes, AS_TEXT);
    sent();
  }
}

/** For socket.io's `wsEngine` option. A socket's messages of one tick, such as an update and its ack, share a write. */
export class CorkingEngine extends WebSocketServer<typeof CorkingSocket> {
  constructor(options: ServerOptions) {
    super({ ...options, WebSocket: CorkingSocket });
  }

  override handleUpgrade(
    request: IncomingMessage,
    connection: Duplex,
    head: Buffer,
    upgraded: (socket: CorkingSocket, request: IncomingMessage) => void,
  ): void {
    super.handleUpgrade(request, connection, head, (socket) => {
      socket.connection = connection;
      upgraded(socket, request);
    });
  }
}
