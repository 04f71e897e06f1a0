import { randomUUID } from 'node:crypto';
import { createWriteStream, rmSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import type { Writable } from 'node:stream';
import { Refusal, userText } from '@brink/rules/words';

/** The file appears whole or not at all, and only its owner can read it. `fill` ends the stream that it is given. */
export async function writeWhole(file: string, fill: (out: Writable) => Promise<void>): Promise<void> {
  const unfinished = `${file}.${randomUUID().slice(0, 8)}.unfinished`;
  const tidy = (): void => rmSync(unfinished, { force: true });
  process.once('exit', tidy);
  try {
    await fill(createWriteStream(unfinished, { mode: 0o600, flush: true }));
    await rename(unfinished, file);
  } catch (error) {
    const { syscall, code } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    throw new Refusal(
      'unavailable',
      userText(`Cannot write ${file} (${code}). Check that its folder exists and has room.`),
    );
  } finally {
    process.off('exit', tidy);
    tidy();
  }
}
