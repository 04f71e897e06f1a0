import { appendFile, open, readFile, rm, truncate, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const END_OF_TRANSACTION = Buffer.from('*1\r\n$4\r\nEXEC\r\n');
const SEARCHED_BYTES = 64 * 1024 * 1024;

export interface Cut {
  keptIn: string;
  undo(): Promise<void>;
}

/**
 * Redis drops a last write that is merely short, but not one that a power cut padded with zeros or rubbish. Every
 * entry is written in a transaction, so what follows the last whole one holds no roll that was acknowledged.
 */
export async function cutTornWrite(folder: string): Promise<Cut | null> {
  const files = join(folder, 'appendonlydir');
  const manifest = await readFile(join(files, 'appendonly.aof.manifest'), 'utf8').catch(() => '');
  const newest = [...manifest.matchAll(/^file (\S+) seq \d+ type i/gm)].at(-1)?.[1];
  if (!newest) return null;

  const path = join(files, newest);
  const { start, bytes } = await readEnd(path);
  const last = bytes.lastIndexOf(END_OF_TRANSACTION);
  if (last < 0 && start > 0) return null;
  const whole = last < 0 ? 0 : last + END_OF_TRANSACTION.length;
  const torn = bytes.subarray(whole);
  if (torn.length === 0) return null;

  const keptIn = join(folder, `torn-${Date.now()}.aof`);
  await writeFile(keptIn, torn, { flush: true });
  await truncate(path, start + whole);
  return {
    keptIn,
    async undo() {
      await appendFile(path, torn);
      await rm(keptIn);
    },
  };
}

async function readEnd(path: string): Promise<{ start: number; bytes: Buffer }> {
  const file = await open(path);
  try {
    const { size } = await file.stat();
    const start = Math.max(0, size - SEARCHED_BYTES);
    const { buffer } = await file.read({ buffer: Buffer.alloc(size - start), position: start });
    return { start, bytes: buffer };
  } finally {
    await file.close();
  }
}
