import { randomUUID } from 'node:crypto';
import type { Ack, Draft, LogEntry, LogPage, View } from '@brink/events';

export interface Answer<Body = unknown> {
  status: number;
  headers: Headers;
  text: string;
  /** The text as JSON, when it is that. */
  body: Body;
}

/** A command that gets a fresh id unless it brings its own. */
export type Sendable = Draft & { id?: string };

export const withId = (command: Sendable) => ({ id: randomUUID(), ...command });

/** One key's calls to one server. */
export class HttpClient {
  constructor(
    readonly url: string,
    readonly key?: string,
  ) {}

  /** Resolves whatever the status. A string or bytes go as they are, anything else as JSON. */
  async request<Body = unknown>(
    method: string,
    path: string,
    body?: unknown,
    headers: Record<string, string> = {},
  ): Promise<Answer<Body>> {
    const raw = body === undefined || typeof body === 'string' || body instanceof Uint8Array;
    const response = await fetch(this.url + path, {
      method,
      body: raw ? (body as BodyInit | undefined) : JSON.stringify(body),
      headers: {
        ...(this.key && { authorization: `Bearer ${this.key}` }),
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...headers,
      },
    });
    const text = await response.text();
    const isJson = response.headers.get('content-type')?.startsWith('application/json');
    return {
      status: response.status,
      headers: response.headers,
      text,
      body: (isJson ? JSON.parse(text) : text) as Body,
    };
  }

  /** This, `post` and `delete` throw on a refusal. */
  get<Body>(path: string): Promise<Body> {
    return this.succeed('GET', path);
  }

  post<Body>(path: string, body?: unknown): Promise<Body> {
    return this.succeed('POST', path, body);
  }

  delete<Body>(path: string, body?: unknown): Promise<Body> {
    return this.succeed('DELETE', path, body);
  }

  /** Resolves to the ack, whether or not it is a refusal. */
  async send(table: string, command: Sendable): Promise<Ack> {
    return (await this.request<Ack>('POST', `/api/tables/${table}/commands`, withId(command))).body;
  }

  /** Resolves to the command's `seq`, and throws on a refusal. */
  async run(table: string, command: Sendable): Promise<number> {
    return (await this.post<{ seq: number }>(`/api/tables/${table}/commands`, withId(command))).seq;
  }

  state(table: string, at?: number): Promise<View> {
    return this.get(`/api/tables/${table}/state${at === undefined ? '' : `?at=${at}`}`);
  }

  /** Every entry that this key may see. */
  async log(table: string): Promise<LogEntry[]> {
    const all: LogEntry[] = [];
    for (;;) {
      const { entries } = await this.get<LogPage>(
        `/api/tables/${table}/log?after=${all.at(-1)?.seq ?? 0}&limit=5000`,
      );
      if (entries.length === 0) return all;
      all.push(...entries);
    }
  }

  private async succeed<Body>(method: string, path: string, body?: unknown): Promise<Body> {
    const answer = await this.request<Body>(method, path, body);
    if (answer.status >= 300) throw new Error(`${method} ${path} answered ${answer.status}: ${answer.text}`);
    return answer.body;
  }
}
