import { createHash } from 'node:crypto';
import { FORMAT_VERSION, Id, Seq, type TableState } from '@brink/events';
import { z } from 'zod';
import type { FileLimit } from '../files/size-limit.ts';
import { m } from './messages.ts';

export const EXPORT_LIMIT: FileLimit = {
  megabytes: 200,
  tooLarge: (megabytes) => m('server.import.too-large', { megabytes }),
};
export const EXPORT_MEDIA_TYPE = 'application/x-ndjson';

/** The first line. It says how many entries follow, so a file that is cut off between two lines is noticed. */
export const Header = z.object({
  brink: z.literal('campaign'),
  format: z.int().min(1).max(FORMAT_VERSION),
  name: z.string(),
  system: Id,
  entries: Seq,
});
export type Header = z.infer<typeof Header>;

const CHECK_LENGTH = 16;

/** Each line's checksum covers the one before it too, so the first line that is changed, moved or missing shows. */
export class RunningCheck {
  private previous = '';

  next(json: string): string {
    this.previous = createHash('sha256')
      .update(this.previous)
      .update(json)
      .digest('hex')
      .slice(0, CHECK_LENGTH);
    return this.previous;
  }

  /** The line for a JSON object: the object, with `check` as its last member. */
  seal(json: string): string {
    return `${json.slice(0, -1)},"check":"${this.next(json)}"}\n`;
  }
}

/** An export's text, a page of stored entries at a time. */
export async function* writeExport(
  { name, system, seq }: Pick<TableState, 'name' | 'system' | 'seq'>,
  pages: AsyncIterable<string[]> | Iterable<string[]>,
): AsyncGenerator<string> {
  const header: Header = { brink: 'campaign', format: FORMAT_VERSION, name, system, entries: seq };
  const check = new RunningCheck();
  yield check.seal(JSON.stringify(header));
  for await (const page of pages) yield page.map((json) => check.seal(json)).join('');
}
