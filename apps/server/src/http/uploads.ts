import { faultIn } from '@brink/rules';
import { Refusal } from '@brink/rules/words';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyRequest } from 'fastify';
import { type FileLimit, refuseOversize, withinLimit } from '../files/size-limit.ts';
import { m } from '../messages.ts';

const UPLOAD_TYPES = ['application/octet-stream', 'application/x-ndjson', 'text/csv'];

/** Leaves these bodies unread, so that nothing is taken in before the key is checked. */
export function acceptUploads(app: NestFastifyApplication): void {
  app
    .getHttpAdapter()
    .getInstance()
    .addContentTypeParser(UPLOAD_TYPES, (_request, _body, done) => done(null));
}

async function* bodyOf({ raw }: FastifyRequest): AsyncGenerator<Uint8Array> {
  try {
    yield* raw.iterator({ destroyOnReturn: false });
  } catch {
    throw new Refusal('invalid', m('server.upload.cut-off'));
  } finally {
    // A browser reads no answer until it has sent everything, so the rest of a refused file is let through and dropped.
    raw.resume();
  }
}

/** The request's body as it arrives. One that says it is too large is refused before any of it is read. */
export function uploadIn(request: FastifyRequest, limit: FileLimit): AsyncIterable<Uint8Array> {
  if (request.body !== undefined)
    throw new Refusal(
      'invalid',
      faultIn('Content-Type', m('server.upload.media-type', { mediaType: 'application/octet-stream' })),
    );
  refuseOversize(Number(request.headers['content-length']), limit);
  return withinLimit(bodyOf(request), limit);
}
