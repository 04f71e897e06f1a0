import type { TableConnection } from '../../connection/table-connection.ts';
import { linkTo } from '../../shell/keys.ts';

export function replayLink({ table, key }: TableConnection, at?: number): string {
  return withQuery(linkTo('replay', table, key), at ? `?at=${at}` : '');
}

/** A query goes before the fragment that holds the key. */
export const withQuery = (link: string, query: string): string => link.replace('#', `${query}#`);
