import { Readable } from 'node:stream';
import contentDisposition from 'content-disposition';
import type { FastifyReply } from 'fastify';

const LONGEST_STEM = 60;

/** Letters and digits alone, so that it is safe in a header and on every file system. */
function stemOf(title: string): string {
  const words = title.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['table'];
  return Array.from(words.join('-')).slice(0, LONGEST_STEM).join('');
}

/** Streams a file, no faster than the client takes it. A failure part-way cuts the connection, so it cannot pass for whole. */
export function sendDownload(
  reply: FastifyReply,
  file: { title: string; ending: string; mediaType: string },
  text: AsyncIterable<string>,
): void {
  const name = `${stemOf(file.title)}-${file.ending}`;
  reply
    .header('content-disposition', contentDisposition(name, { fallback: name.replace(/[^\w.-]/gu, '_') }))
    .type(`${file.mediaType}; charset=utf-8`)
    .send(Readable.from(text, { objectMode: false }));
}
