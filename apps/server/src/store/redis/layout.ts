const PREFIX = 'brink:{t:';
const LOG_SUFFIX = '}:log';

/** The braces keep all of a table's keys in one slot of a cluster. */
export const keyOf = (table: string, part: string): string => `${PREFIX}${table}}:${part}`;

/** The table's stream, and also the name of its pub/sub channel. */
export const logOf = (table: string): string => PREFIX + table + LOG_SUFFIX;

export const EVERY_LOG = logOf('*');
export const tableOfLog = (key: string): string => key.slice(PREFIX.length, -LOG_SUFFIX.length);

export const counterOf = (name: string): string => `brink:count:${name}`;
/** Never written. */
export const PROBE = 'brink:probe';
