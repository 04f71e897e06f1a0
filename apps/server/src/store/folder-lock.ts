import { join } from 'node:path';
import { isBusy, openDatabase } from './sqlite/database.ts';

/** Long enough for a process that has just been killed to be gone. */
const WAIT_MS = 300;

/**
 * Takes the data folder, and gives the function that lets it go; null if it is taken. The lock is an open SQLite
 * transaction, which every operating system ends with the process, however that dies.
 */
export async function lockFolder(dataFolder: string): Promise<(() => void) | null> {
  const lock = await openDatabase(join(dataFolder, 'lock'), WAIT_MS);
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    if (isBusy(error)) return null;
    throw error;
  }
  return () => {
    if (!lock.open) return;
    lock.exec('ROLLBACK');
    lock.close();
  };
}
