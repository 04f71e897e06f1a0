import type { Message } from '@brink/events';
import { faultIn } from '@brink/rules';
import { Refusal } from '@brink/rules/words';
import { m } from '../messages.ts';

const MAX_DEPTH = 16;

interface Found {
  path: string[];
  fault: Message;
}

const here = (fault: Message): Found => ({ path: [], fault });

/** The first fault in `value`. */
function findFault(value: unknown, depth: number, maxDepth: number): Found | null {
  if (typeof value === 'number') return Number.isFinite(value) ? null : here(m('server.json.infinite'));
  if (typeof value !== 'object' || value === null) return null;
  if (depth > maxDepth) return here(m('server.json.deep', { most: maxDepth }));
  if (ArrayBuffer.isView(value)) return here(m('server.json.binary'));
  for (const key of Object.keys(value)) {
    const found =
      key === '__proto__'
        ? here(m('server.json.reserved'))
        : findFault((value as Record<string, unknown>)[key], depth + 1, maxDepth);
    if (found) return { ...found, path: [key.slice(0, 40), ...found.path] };
  }
  return null;
}

/** Sheets and horrors may hold fields that no schema knows. This keeps those to what reads back from the log unchanged. */
export function requirePlainJson(value: unknown, maxDepth = MAX_DEPTH): void {
  const found = findFault(value, 1, maxDepth);
  if (!found) return;
  const { path, fault } = found;
  const field = path.join('.');
  throw new Refusal('invalid', field ? faultIn(field, fault) : m('server.json.whole', { fault }));
}
