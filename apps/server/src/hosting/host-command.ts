import { randomUUID } from 'node:crypto';
import type { Draft, HostCommand } from '@brink/events';
import type { Submission } from '../tables/live-table.ts';

/** A command that the server writes for itself. */
export function hostCommand(draft: Draft<HostCommand>, id: string = randomUUID()): Submission {
  return { command: { id, ...draft }, author: { role: 'host' } };
}
