import { WebSocket } from 'ws';

export interface LeanSocketOptions {
  port: number;
  namespace?: string;
  auth?: object;
  /** Emitted on connecting. */
  greeting?: unknown[];
  /** The event that brings the table's state. */
  readyOn: string;
  onEvent?(event: string, args: unknown[]): void;
  onAck?(answer: unknown): void;
  onFault?(reason: string): void;
}

/**
 * The little of the socket.io protocol (v5, over WebSocket) that the load needs. The stock client costs about as much
 * as a server does, and the load shares the server's cores.
 */
export class LeanSocket {
  /** Message bytes received. */
  bytes = 0;
  private readonly wire: WebSocket;
  private readonly prefix: string;
  private acks = 0;

  private constructor({ port, namespace }: LeanSocketOptions) {
    this.prefix = namespace ? `${namespace},` : '';
    this.wire = new WebSocket(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`);
  }

  /** Resolves once the table's state has come and been parsed. */
  static open(options: LeanSocketOptions): Promise<LeanSocket> {
    const socket = new LeanSocket(options);
    return new Promise((resolve, reject) => {
      const fault = (reason: string): void => {
        reject(new Error(reason));
        options.onFault?.(reason);
      };
      socket.wire.on('error', ({ message }) => fault(message));
      socket.wire.on('close', () => fault('A socket was closed.'));
      socket.wire.on('message', (data: Buffer) => {
        socket.bytes += data.length;
        const text = data.toString();
        if (text.startsWith('42')) {
          const [event, ...args] = payloadOf(text) as [string, ...unknown[]];
          options.onEvent?.(event, args);
          if (event === options.readyOn) resolve(socket);
        } else if (text.startsWith('43')) options.onAck?.(payloadOf(text)[0]);
        else if (text === '2') socket.wire.send('3');
        else if (text[0] === '0') socket.wire.send(`40${socket.prefix}${JSON.stringify(options.auth ?? {})}`);
        else if (!text.startsWith('40')) fault(`A socket was turned away: ${text}`);
        else if (options.greeting) socket.emit(...options.greeting);
      });
    });
  }

  emit(...message: unknown[]): void {
    this.wire.send(`42${this.prefix}${JSON.stringify(message)}`);
  }

  /** The answer goes to `onAck`. */
  emitWithAck(...message: unknown[]): void {
    this.wire.send(`42${this.prefix}${this.acks++}${JSON.stringify(message)}`);
  }

  close(): void {
    this.wire.terminate();
  }
}

function payloadOf(packet: string): unknown[] {
  return JSON.parse(packet.slice(packet.indexOf('['))) as unknown[];
}
