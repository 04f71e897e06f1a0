import { ENGLISH, Refusal, word } from '@brink/rules/words';
import { DamagedLog } from '../tables/stored-entry.ts';

export interface TableReport {
  id: string;
  /** Null where it was not read. */
  name: string | null;
  /** How many entries were sound, from the first on. */
  entries: number;
  fault: string | null;
}

/** What is wrong with one table; null if it has just been deleted. Anything else, such as an outage, ends the job. */
export function faultOf(error: unknown): string | null {
  if (error instanceof SyntaxError) return 'Its keys cannot be read.';
  if (!(error instanceof Refusal)) throw error;
  if (error.code === 'not_found') return null;
  if (error instanceof DamagedLog) return word(error.finding, ENGLISH);
  if (error.code === 'damaged') return error.message;
  throw error;
}
