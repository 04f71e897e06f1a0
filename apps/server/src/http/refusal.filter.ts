import type { RefusalCode } from '@brink/events';
import { faultIn } from '@brink/rules';
import { Refusal } from '@brink/rules/words';
import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException, Inject } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { Logger } from 'pino';
import { LOG } from '../app/config.ts';
import { m } from '../messages.ts';
import { asRefusal } from '../operations/failures.ts';
import { languageOf } from './language.ts';

const STATUS: Record<RefusalCode, number> = {
  invalid: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  already_exists: 409,
  barred: 409,
  open_prompt: 409,
  stale_prompt: 409,
  moved_on: 409,
  id_conflict: 409,
  already_undone: 409,
  nothing_to_undo: 409,
  archived: 409,
  damaged: 409,
  over_limit: 413,
  rate_limited: 429,
  internal: 500,
  unavailable: 503,
};

/** What Fastify or Nest turned down before any route saw it. */
function refusedByFramework(error: unknown, { request }: FastifyReply): Refusal | null {
  const status =
    error instanceof HttpException
      ? error.getStatus()
      : (error as { statusCode?: number } | null)?.statusCode;
  if (!status || status >= 500) return null;
  if (status === 404)
    return new Refusal('not_found', m('server.http.no-route', { list: '/api/openapi.json' }));
  if (status === 413) {
    return new Refusal(
      'over_limit',
      m('server.http.too-large', { bytes: request.server.initialConfig.bodyLimit! }),
    );
  }
  if (status === 415) {
    return new Refusal(
      'invalid',
      faultIn('Content-Type', m('server.http.media-type', { mediaType: 'application/json' })),
    );
  }
  return new Refusal(
    'invalid',
    m('server.http.unreadable', { cause: (error as Error).message.slice(0, 200) }),
  );
}

export function sendRefusal(error: unknown, reply: FastifyReply, log: Logger): void {
  const refusal = refusedByFramework(error, reply) ?? asRefusal(error, log);
  // The route's pattern, since a URL may hold anything, even a key that was put there by mistake.
  log.debug({ route: reply.request.routeOptions.url, code: refusal.code }, 'request refused');
  if (reply.raw.headersSent) return void reply.raw.destroy();
  if (refusal.code === 'unauthorized') reply.header('www-authenticate', 'Bearer');
  if (refusal.code === 'rate_limited' || refusal.code === 'unavailable') reply.header('retry-after', '1');
  reply
    .removeHeader('content-disposition')
    .type('application/json')
    .code(STATUS[refusal.code])
    .send(refusal.toAck(languageOf(reply.request)));
}

@Catch()
export class RefusalFilter implements ExceptionFilter {
  constructor(@Inject(LOG) private readonly log: Logger) {}

  catch(error: unknown, host: ArgumentsHost): void {
    sendRefusal(error, host.switchToHttp().getResponse<FastifyReply>(), this.log);
  }
}
