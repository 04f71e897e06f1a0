import { Refusal } from '@brink/rules/words';

const MAX_DEPTH = 16;

/** The first fault in `value`, after the path that leads to it. */
function findFault(value: unknown, depth: number, maxDepth: number): string[] | null {
  if (typeof value === 'number') return Number.isFinite(value) ? null : ['is too large a number'];
  if (typeof value !== 'object' || value === null) return null;
  if (depth > maxDepth) return [`is nested more than ${maxDepth} deep`];
  if (ArrayBuffer.isView(value)) return ['must be JSON, not binary data'];
  for (const key of Object.keys(value)) {
    const fault =
      key === '__proto__'
        ? ['cannot be the name of a field']
        : findFault((value as Record<string, unknown>)[key], depth + 1, maxDepth);
    if (fault) return [key.slice(0, 40), ...fault];
  }
  return null;
}

/** Sheets and horrors may hold fields that no schema knows. This keeps those to what reads back from the log unchanged. */
export function requirePlainJson(value: unknown, maxDepth = MAX_DEPTH): void {
  const path = findFault(value, 1, maxDepth);
  if (!path) return;
  const fault = path.pop();
  throw new Refusal('invalid', `${path.join('.') || 'The message'}: ${fault}`);
}
