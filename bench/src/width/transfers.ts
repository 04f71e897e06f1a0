import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { type IncomingMessage, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import type { TableKeys } from '@brink/events';
import type { Brink } from '../../../tests/support/brink.ts';

export interface Digest {
  bytes: number;
  hash: string;
}

/** Holds none of the bytes, so that the benchmark's own memory stays out of the timings. */
export async function digestOf(source: AsyncIterable<Buffer>): Promise<Digest> {
  const hash = createHash('sha1');
  let bytes = 0;
  for await (const chunk of source) {
    hash.update(chunk);
    bytes += chunk.length;
  }
  return { bytes, hash: hash.digest('hex') };
}

export async function download(brink: Brink, table: TableKeys, route: string): Promise<IncomingMessage> {
  const asking = request(`${brink.url}/api/tables/${table.id}/${route}`, {
    headers: { authorization: `Bearer ${table.keeperKey}` },
  }).end();
  const [answer] = (await once(asking, 'response')) as [IncomingMessage];
  assert.equal(answer.statusCode, 200, route);
  return answer;
}

export async function importFile(brink: Brink, file: string): Promise<TableKeys> {
  const sending = request(`${brink.url}/api/tables/import`, {
    method: 'POST',
    headers: { authorization: `Bearer ${brink.hostKey}`, 'content-type': 'application/x-ndjson' },
  });
  const [[answer]] = await Promise.all([
    once(sending, 'response') as Promise<[IncomingMessage]>,
    pipeline(createReadStream(file), sending),
  ]);
  const body = await text(answer);
  assert.ok(answer.statusCode! < 300, body);
  return JSON.parse(body) as TableKeys;
}
