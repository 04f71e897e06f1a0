/** What this device remembers. A browser may refuse storage, or have none left: then nothing is remembered. */
const PREFIX = 'brink/';

/** What one tab remembers outlasts a reload, and no other tab sees it. */
export type Scope = 'device' | 'tab';

const storageOf = (scope: Scope): Storage => (scope === 'tab' ? sessionStorage : localStorage);

export function recall(name: string, scope: Scope = 'device'): string | null {
  try {
    return storageOf(scope).getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/** Stores `value`, or forgets the name if it is null. Says whether that worked. */
export function remember(name: string, value: string | null, scope: Scope = 'device'): boolean {
  try {
    if (value === null) storageOf(scope).removeItem(PREFIX + name);
    else storageOf(scope).setItem(PREFIX + name, value);
    return true;
  } catch {
    return false;
  }
}

/** Everything stored under `folder/`, as the rest of each name and its value. */
export function recallAll(folder: string): [string, string][] {
  const start = `${PREFIX}${folder}/`;
  try {
    return Object.entries<string>(localStorage)
      .filter(([name]) => name.startsWith(start))
      .map(([name, value]) => [name.slice(start.length), value]);
  } catch {
    return [];
  }
}
