import type { Advance } from '../cli/progress.ts';
import { BACKUP_VERSION, type MarkOf, NOT_A_BACKUP, readBackup, unusable } from './backup-format.ts';

export interface Survey {
  header: MarkOf<'brink'>;
  entries: number;
}

/** Reads a backup to its end and writes nothing, so that one which is cut off or damaged restores nothing. */
export async function survey(file: string, advance: Advance): Promise<Survey> {
  let header: MarkOf<'brink'> | undefined;
  let last = '';
  let entries = 0;
  let inTable = 0;
  for await (const line of readBackup(file)) {
    const kind = typeof line === 'string' ? 'entry' : line.backup;
    if (!MAY_FOLLOW[last]?.includes(kind)) throw unusable(file, header ? OUT_OF_ORDER : NOT_A_BACKUP);
    last = kind;
    if (typeof line === 'string') {
      inTable++;
      advance(1);
    } else if (line.backup === 'brink') {
      if (line.version > BACKUP_VERSION) throw unusable(file, 'a newer Brink wrote it. Upgrade this one');
      header = line;
    } else if (line.backup === 'table-end') {
      if (line.entries !== 0 && line.entries !== inTable) throw unusable(file, OUT_OF_ORDER);
      entries += inTable;
      inTable = 0;
    }
  }
  if (!header || last !== 'end') throw unusable(file, 'it is cut off. Use an earlier backup');
  return { header, entries };
}

const OUT_OF_ORDER = 'lines are missing or out of order. Use another copy';

const MAY_FOLLOW: Record<string, string[]> = {
  '': ['brink'],
  brink: ['table', 'end'],
  table: ['entry', 'table-end'],
  entry: ['entry', 'table-end'],
  'table-end': ['table', 'end'],
};
