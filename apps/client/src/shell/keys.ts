import { call, isKeyRefused } from '../connection/http.ts';
import { recall, recallAll, remember, type Scope } from './device.ts';

export type PageName = 'lobby' | 'join' | 'play' | 'keeper' | 'screen' | 'replay';

/** Any role's key opens the replay, so a Keeper's and a player's in one browser must not share a place. */
const scopeOf = (page: PageName): Scope => (page === 'replay' ? 'tab' : 'device');

export function keyFor(page: PageName, table = ''): string | null {
  const held = recall(`key/${page}/${table}`, scopeOf(page));
  if (held || page !== 'replay') return held;
  // A replay opened afresh with no key takes a player's before the Keeper's.
  return keyFor('play', table) ?? keyFor('keeper', table);
}

export const keepKey = (page: PageName, table: string, key: string | null): boolean =>
  remember(`key/${page}/${table}`, key, scopeOf(page));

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
