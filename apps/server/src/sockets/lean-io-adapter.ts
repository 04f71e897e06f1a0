import type { IncomingMessage, Server as HttpServer } from 'node:http';
import type { Duplex } from 'node:stream';
import type { INestApplication, WsMessageHandler } from '@nestjs/common';
import { eachOf, ENGLISH, Refusal, userText, word } from '@brink/rules/words';
import { IoAdapter } from '@nestjs/platform-socket.io';
import type { Server, ServerOptions } from 'socket.io';
import type { Config } from '../app/config.ts';
import { m } from '../messages.ts';
import { CorkingEngine } from './corking-engine.ts';
import type { Guest } from './guest.ts';
import { jsonParser } from './json-parser.ts';

/** Well above a command's limit, so that one which is merely too large gets a refusal rather than a closed socket. */
const MESSAGE_BYTES = 1024 * 1024;
const HANDSHAKE_MS = 20_000;
const GOODBYE_MS = 1000;

/** CORS does not cover WebSocket. A browser always names the page's origin; a bot names none, and needs only its key. */
function originIsOurs({ headers, socket }: IncomingMessage, config: Config): boolean {
  const { origin, host } = headers;
  if (origin === undefined || origin === config.publicUrl) return true;
  if (!URL.canParse(origin)) return false;
  const forwarded = config.trustsProxy?.(socket.remoteAddress ?? '', 0)
    ? headers['x-forwarded-host']
    : undefined;
  const { protocol, host: pageHost } = new URL(origin);
  return [host, forwarded?.toString().split(',').at(-1)?.trim()].some(
    (ours) =>
      ours && URL.canParse(`${protocol}//${ours}`) && new URL(`${protocol}//${ours}`).host === pageHost,
  );
}

function unknownEvent(handlers: WsMessageHandler[]): Refusal {
  const events = eachOf(handlers.map(({ message }) => userText(message)));
  return new Refusal('invalid', m('server.socket.no-event', { events }));
}

/** Nest's own adapter builds an rxjs pipeline for each message. This one calls the handler and acks with its answer. */
export class LeanIoAdapter extends IoAdapter {
  private readonly webSockets = new Set<Duplex>();

  constructor(
    app: INestApplication,
    private readonly config: Config,
  ) {
    super(app);
    (app.getHttpServer() as HttpServer).on('upgrade', (_request, connection) => {
      this.webSockets.add(connection.once('close', () => this.webSockets.delete(connection)));
    });
  }

  override createIOServer(port: number): Server {
    const options: Partial<ServerOptions> = {
      serveClient: false,
      parser: jsonParser,
      wsEngine: CorkingEngine,
      maxHttpBufferSize: MESSAGE_BYTES,
      connectTimeout: HANDSHAKE_MS,
      allowRequest: (request, answer) => {
        const allowed = originIsOurs(request, this.config);
        // This comes before the handshake that names a language.
        answer(
          allowed ? null : word(m('server.socket.foreign-page', { flag: '--public-url' }), ENGLISH),
          allowed,
        );
      },
    };
    return super.createIOServer(port, options as ServerOptions) as Server;
  }

  /** A sleeping phone never answers a WebSocket's goodbye, and would hold up the stop for half a minute. */
  override async close(server: Server): Promise<void> {
    const impatience = setTimeout(
      () => this.webSockets.forEach((connection) => connection.destroy()),
      GOODBYE_MS,
    );
    await super.close(server);
    clearTimeout(impatience);
  }

  override bindMessageHandlers(guest: Guest, handlers: WsMessageHandler[]): void {
    guest.onAny((event: unknown, ...args: unknown[]) => {
      const ack = typeof args.at(-1) === 'function' ? (args.pop() as (answer: unknown) => void) : undefined;
      const handler = handlers.find(({ message }) => message === event);
      if (handler) void (handler.callback(args[0]) as Promise<unknown>).then(ack);
      else ack?.(unknownEvent(handlers).toAck(guest.data.reader.language));
    });
  }
}
