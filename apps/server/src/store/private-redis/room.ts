import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal, userText } from '@brink/rules/words';
import { causeOf } from '../failures.ts';

const ROOM_BYTES = 1024 * 1024;

/** Redis exits when it cannot write. Started again on a full disk, it would look healthy until the next roll. */
export async function requireRoom(folder: string): Promise<void> {
  const trial = join(folder, 'room');
  try {
    await writeFile(trial, Buffer.alloc(ROOM_BYTES));
  } catch (error) {
    throw new Refusal(
      'unavailable',
      userText(
        `Cannot write in ${folder} (${causeOf(error)}). Make room on that disk, and play goes on by itself.`,
      ),
    );
  } finally {
    await rm(trial, { force: true });
  }
}
