/** What this device remembers. A browser may refuse storage, or have none left: then nothing is remembered. */
const PREFIX = 'brink/';

export function recall(name: string): string | null {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/** Stores `value`, or forgets the name if it is null. Says whether that worked. */
export function remember(name: string, value: string | null): boolean {
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, value);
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
