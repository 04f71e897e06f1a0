import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { Refusal, userText } from '@brink/rules/words';
import { z } from 'zod';
import { LineCutter } from '../files/line-cutter.ts';

export const BACKUP_VERSION = 1;

/** A backup is gzipped JSON Lines: these marks, and between `table` and `table-end` the table's entries as stored. */
const Mark = z.discriminatedUnion('backup', [
  z.object({
    backup: z.literal('brink'),
    version: z.int(),
    time: z.int(),
    /** Tells whether a host key is the one that the links were made under. */
    hostKeyCheck: z.string().optional(),
    hostKey: z.string().optional(),
  }),
  z.object({
    backup: z.literal('table'),
    id: z.string().min(1),
    keys: z.record(z.string(), z.object({ hash: z.string(), salt: z.string().optional() })),
  }),
  /** With no entries, the table is to be left out: it was deleted meanwhile, or nothing of it could be read. */
  z.object({ backup: z.literal('table-end'), entries: z.int(), fault: z.string().nullable() }),
  z.object({ backup: z.literal('end') }),
]);
export type Mark = z.infer<typeof Mark>;
export type MarkOf<Kind extends Mark['backup']> = Extract<Mark, { backup: Kind }>;

const MARK_START = '{"backup":';
const LONGEST_LINE = 256 * 1024 * 1024;

export const markLine = ({ backup, ...rest }: Mark): string => `${JSON.stringify({ backup, ...rest })}\n`;

export const hostKeyCheck = (key: string): string =>
  createHash('sha256').update(`backup ${key}`).digest('base64url');

export function unusable(file: string, cause: string): Refusal {
  return new Refusal('invalid', userText(`Cannot restore from ${file}: ${cause}.`));
}

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  Z_BUF_ERROR: 'it is cut off. Copy it again, or use an earlier backup',
};
export const NOT_A_BACKUP = 'it is not a file from `brink backup`. A table’s export is imported in the lobby';

/** The file's marks, and the JSON of the entries between them. gzip's checksum shows a changed byte by the end. */
export async function* readBackup(file: string): AsyncGenerator<Mark | string> {
  const text = pipeline(createReadStream(file), createGunzip({ chunkSize: 256 * 1024 }), () => {});
  const cutter = new LineCutter();
  let begun = false;
  try {
    for await (const chunk of text.setEncoding('utf8') as AsyncIterable<string>) {
      begun = true;
      const lines = cutter.cut(chunk);
      if (cutter.unfinished.length > LONGEST_LINE) throw new Error('a line is too long');
      for (const line of lines) yield line.startsWith(MARK_START) ? Mark.parse(JSON.parse(line)) : line;
    }
  } catch (error) {
    const { code = '', message, syscall } = error as NodeJS.ErrnoException;
    if (!begun && message === 'incorrect header check') throw unusable(file, NOT_A_BACKUP);
    throw unusable(file, CAUSES[code] ?? (syscall ? message : 'it is damaged. Use another copy'));
  }
}
