import { call, isKeyRefused } from '../connection/http.ts';
import { recall, recallAll, remember } from './device.ts';

export type PageName = 'lobby' | 'join' | 'play' | 'keeper' | 'screen' | 'replay';

export const keyFor = (page: PageName, table = ''): string | null => recall(`key/${page}/${table}`);

export const keepKey = (page: PageName, table: string, key: string | null): boolean =>
  remember(`key/${page}/${table}`, key);

/** The tables that this device can open `page` of, each with its key. */
export const keysFor = (page: PageName): [table: string, key: string][] => recallAll(`key/${page}`);

/** A page's address. The key goes in the fragment, which browsers never send. */
export function linkTo(page: PageName, table: string, key?: string | null, origin = ''): string {
  const path = page === 'lobby' ? '/' : `/${page}/${encodeURIComponent(table)}`;
  return origin + path + (key ? `#key=${encodeURIComponent(key)}` : '');
}

/** Asks the server. One that cannot be reached has refused nothing. */
export function keyIsRefused(page: PageName, table: string, key: string): Promise<boolean> {
  const path = page === 'lobby' ? '' : `/${table}/${page === 'join' ? 'invitation' : 'log?limit=1'}`;
  return call(`/tables${path}`, { key }).then(() => false, isKeyRefused);
}
