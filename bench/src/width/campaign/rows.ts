import type { TableKeys } from '@brink/events';
import type { Campaign } from '../long-play.ts';

export type Imported = Campaign & { keys: TableKeys };

/** The rows that goals are worked out from. */
export const ROWS = {
  raw: 'read the raw stream',
  join: 'join',
  command: 'a new command',
  recentUndo: 'undo a recent action',
  cold: 'open a cold table',
  seek: 'seek anywhere',
  oldUndo: 'undo the first horror',
  export: 'export',
  import: 'import',
} as const;
