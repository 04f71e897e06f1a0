import type { RefusalCode, Refused, SystemInfo } from '@brink/events';
import { askedLanguage } from '../shell/language.ts';
import { t } from './text.ts';

/** A call that the server turned down, or that never reached it (`unavailable`). The message is fit to show. */
export class CallFailed extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string,
  ) {
    super(message);
  }
}

export interface Call {
  key?: string;
  /** POST if there is a body, else GET. */
  method?: 'GET' | 'POST' | 'DELETE';
  /** A Blob is sent as its bytes; anything else as JSON. */
  body?: unknown;
  signal?: AbortSignal;
}

export const unreachable = (): CallFailed => new CallFailed('unavailable', t('connection.unreachable'));

export function refusalIn(status: number, body: unknown): CallFailed {
  const error = (body as Partial<Refused> | null)?.error;
  return error?.message
    ? new CallFailed(error.code, error.plain ?? error.message)
    : new CallFailed('unavailable', t('connection.bad-status', { status }));
}

/** `/api` + `path`, asking for the page's language. */
export function apiUrl(path: string): string {
  return `/api${path}${askedLanguage ? `${path.includes('?') ? '&' : '?'}lang=${askedLanguage}` : ''}`;
}

async function respond(path: string, { key, method, body, signal }: Call): Promise<Response> {
  const bytes = body instanceof Blob;
  const headers = new Headers(key ? { authorization: `Bearer ${key}` } : {});
  if (body !== undefined)
    headers.set('content-type', bytes ? 'application/octet-stream' : 'application/json');
  const response = await fetch(apiUrl(path), {
    method: method ?? (body === undefined ? 'GET' : 'POST'),
    headers,
    body: bytes ? body : JSON.stringify(body),
    signal,
  }).catch((error: unknown) => {
    throw signal?.aborted ? error : unreachable();
  });
  if (!response.ok) throw refusalIn(response.status, await response.json().catch(() => null));
  return response;
}

/** Calls `/api` + `path`. Throws `CallFailed`. */
export async function call<Answer>(path: string, options: Call = {}): Promise<Answer> {
  const response = await respond(path, options);
  return (response.status === 204 ? undefined : await response.json()) as Answer;
}

/** Saves what `/api` + `path` answers as a file. A plain link could not carry the key. */
export async function download(
  path: string,
  key: string,
  filename: string,
  onProgress?: (bytes: number) => void,
): Promise<void> {
  let bytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      onProgress?.((bytes += chunk.length));
      stream.enqueue(chunk);
    },
  });
  const { body, headers } = await respond(path, { key });
  const href = URL.createObjectURL(await new Response(body?.pipeThrough(counter), { headers }).blob());
  Object.assign(document.createElement('a'), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const fetchSystem = (id: string): Promise<SystemInfo> => call(`/systems/${encodeURIComponent(id)}`);

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** The key is wrong or withdrawn, or its table is gone: trying again is no use. */
export const isKeyRefused = (error: unknown): boolean =>
  error instanceof CallFailed && ['unauthorized', 'forbidden', 'not_found'].includes(error.code);
