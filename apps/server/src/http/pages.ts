import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';

/** Beside the built server. */
const CLIENT = join(import.meta.dirname, 'client');
const PAGES = ['/', '/join/:table', '/play/:table', '/keeper/:table', '/screen/:table', '/replay/:table'];

/** Serves the built client. What is under /assets has its content's hash in its name, so it never goes stale. */
export async function servePages(app: NestFastifyApplication): Promise<void> {
  const fastify = app.getHttpAdapter().getInstance();
  await app.register(fastifyStatic, {
    root: CLIENT,
    preCompressed: true,
    index: false,
    suppressWarning: true,
  });
  await app.register(fastifyStatic, {
    root: join(CLIENT, 'assets'),
    prefix: '/assets/',
    preCompressed: true,
    index: false,
    suppressWarning: true,
    decorateReply: false,
    immutable: true,
    maxAge: '1y',
  });
  for (const page of PAGES) fastify.get(page, (_request, reply) => reply.sendFile('index.html'));
}
