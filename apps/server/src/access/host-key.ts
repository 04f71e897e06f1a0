import { randomBytes } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { StoreOptions } from '../store/store.ts';

export interface HostKey {
  key: string;
  /** It came from BRINK_HOST_KEY. */
  given: boolean;
}

/** 128 bits take 22 characters of base64. */
const SAFE_LENGTH = 22;

async function keptKey(file: string): Promise<string> {
  const text = await readFile(file, 'utf8').catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return '';
    throw error;
  });
  return text.trim();
}

const fileIn = (dataFolder: string): string => join(dataFolder, 'host-key');

/** As `findHostKey`, but it makes none. */
export async function hostKeyAtHand(dataFolder: string): Promise<string | undefined> {
  return process.env.BRINK_HOST_KEY?.trim() || (await keptKey(fileIn(dataFolder))) || undefined;
}

export async function keepHostKey(dataFolder: string, key: string): Promise<void> {
  await mkdir(dataFolder, { recursive: true, mode: 0o700 });
  await writeFile(fileIn(dataFolder), `${key}\n`, { mode: 0o600, flush: true });
}

/** The key from the environment, or else the data folder's, which is made the first time. */
export async function findHostKey({ dataFolder, warn }: StoreOptions): Promise<HostKey> {
  const given = process.env.BRINK_HOST_KEY?.trim();
  if (given) {
    if (!/^[ -~]{1,200}$/.test(given)) {
      throw new Error('BRINK_HOST_KEY travels in an HTTP header, so keep it to 200 plain ASCII characters.');
    }
    if (given.length < SAFE_LENGTH) {
      warn(`BRINK_HOST_KEY is short enough to be guessed. Use at least ${SAFE_LENGTH} random characters.`);
    }
    return { key: given, given: true };
  }

  const file = fileIn(dataFolder);
  try {
    const kept = await keptKey(file);
    if (kept) return { key: kept, given: false };
    const key = randomBytes(24).toString('base64url');
    await keepHostKey(dataFolder, key);
    return { key, given: false };
  } catch (cause) {
    const reason = (cause as NodeJS.ErrnoException).code;
    throw new Error(
      `The host key cannot be kept in ${file} (${reason}). Choose another folder with --data, or set BRINK_HOST_KEY.`,
      { cause },
    );
  }
}
