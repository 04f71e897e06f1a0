import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { type ServerOptions, type WebSocket, WebSocketServer } from 'ws';

type Sent = (error?: Error) => void;
type Listener = (...args: unknown[]) => void;

const AS_TEXT = { binary: false };

let corked: Duplex[] = [];
let latest = { text: '', bytes: Buffer.alloc(0) };

function uncorkAll(): void {
  const connections = corked;
  corked = [];
  for (const connection of connections) connection.uncork();
}

/** One update goes to several sockets in a row. */
function bytesOf(text: string): Buffer {
  if (text !== latest.text) latest = { text, bytes: Buffer.from(text) };
  return latest.bytes;
}

/**
 * A WebSocket whose messages of one tick, such as an update and its ack, leave in one write. engine.io holds each
 * message back until the one before is reported sent, so that is reported at once while the connection has room.
 */
class CorkingSocket {
  constructor(
    private readonly socket: WebSocket,
    private readonly connection: Duplex,
  ) {}

  send(text: string, sent: Sent): void {
    const { socket, connection } = this;
    if (!connection.writableCorked) {
      connection.cork();
      if (corked.push(connection) === 1) process.nextTick(uncorkAll);
    }
    const bytes = bytesOf(text);
    if (connection.writableLength + bytes.length >= connection.writableHighWaterMark)
      return socket.send(bytes, AS_TEXT, sent);
    socket.send(bytes, AS_TEXT);
    sent();
  }

  close(): void {
    this.socket.close();
  }

  on(event: string, listener: Listener): void {
    this.socket.on(event, listener);
  }

  once(event: string, listener: Listener): void {
    this.socket.once(event, listener);
  }

  removeListener(event: string, listener: Listener): void {
    this.socket.removeListener(event, listener);
  }
}

/** For socket.io's `wsEngine` option: `ws`, with fewer writes to the kernel, which are most of a command's cost. */
export class CorkingEngine {
  private readonly server: WebSocketServer;

  constructor(options: ServerOptions) {
    this.server = new WebSocketServer(options);
  }

  handleUpgrade(
    request: IncomingMessage,
    connection: Duplex,
    head: Buffer,
    upgraded: (socket: CorkingSocket) => void,
  ): void {
    this.server.handleUpgrade(request, connection, head, (socket) =>
      upgraded(new CorkingSocket(socket, connection)),
    );
  }

  close(): void {
    this.server.close();
  }
}
