import 'reflect-metadata';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { LIMITS } from '@brink/events';
import type { LoggerService } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyReply } from 'fastify';
import type { Logger } from 'pino';
import { serveOpenApi } from '../http/openapi.ts';
import { servePages } from '../http/pages.ts';
import { sendRefusal } from '../http/refusal.filter.ts';
import { secureResponses } from '../http/security-headers.ts';
import { acceptUploads } from '../http/uploads.ts';
import { LeanIoAdapter } from '../sockets/lean-io-adapter.ts';
import type { Store } from '../store/store.ts';
import { AppModule } from './app.module.ts';
import type { Config } from './config.ts';
import { CoreModule } from './core.module.ts';

export interface RunningServer {
  port: number;
  /** Finishes the commands in flight, then closes every connection. The store stays open. */
  stop(): Promise<void>;
}

/** How long a stop waits for a request such as a download. */
const STOP_PATIENCE_MS = 5000;

function nestLogger(log: Logger): LoggerService {
  return {
    log: (message: unknown) => log.debug(message),
    warn: (message: unknown) => log.warn(message),
    error: (message: unknown) => log.error(message),
  };
}

function explainListening(cause: unknown, { port, host }: Config): unknown {
  const advice: Record<string, string> = {
    EADDRINUSE: `Port ${port} is in use. Stop the program that has it, or choose another with --port.`,
    EACCES: `This user may not listen on port ${port}. Choose one above 1023 with --port.`,
    EADDRNOTAVAIL: `${host} is not an address of this machine. Change --host, or leave it out.`,
    ENOTFOUND: `${host} is not a known host name. Change --host, or leave it out.`,
  };
  const message = advice[(cause as NodeJS.ErrnoException).code ?? ''];
  return message ? new Error(message, { cause }) : cause;
}

export async function startServer(config: Config, store: Store, log: Logger): Promise<RunningServer> {
  const adapter = new FastifyAdapter({
    bodyLimit: LIMITS.commandBytes,
    trustProxy: config.trustsProxy ?? false,
    // Room for the longest id, percent-encoded.
    routerOptions: { maxParamLength: 1024 },
    // Long enough for the largest import over a slow line. Fastify's default is to wait for ever.
    requestTimeout: 30 * 60_000,
    skipMiddie: true,
    return503OnClosing: false,
    frameworkErrors: (error: Error, _request: unknown, reply: FastifyReply) => sendRefusal(error, reply, log),
  });
  const app = await NestFactory.create<NestFastifyApplication>(
    { module: AppModule, imports: [CoreModule.with(config, store, log)] },
    adapter,
    { logger: nestLogger(log), abortOnError: false, bodyParser: false },
  );
  app.useWebSocketAdapter(new LeanIoAdapter(app, config));
  secureResponses(app);
  acceptUploads(app);
  serveOpenApi(app);
  await servePages(app);
  await app.init();
  await adapter.getInstance().ready();

  // Given no host, Node takes every interface, with IPv6 where there is any; Fastify would take only localhost.
  const server = app.getHttpServer();
  try {
    await once(server.listen({ port: config.port, host: config.host }), 'listening');
  } catch (error) {
    await app.close();
    throw explainListening(error, config);
  }

  return {
    port: (server.address() as AddressInfo).port,
    async stop() {
      const impatience = setInterval(() => server.closeAllConnections(), STOP_PATIENCE_MS);
      await app.close();
      clearInterval(impatience);
    },
  };
}
