import { Refusal } from '@brink/rules/words';
import type { Logger } from 'pino';
import { m } from '../messages.ts';

/** Anything thrown that is not a refusal is a fault in Brink: it goes to the log, and its details stay there. */
export function asRefusal(error: unknown, log: Logger): Refusal {
  if (error instanceof Refusal) return error;
  log.error({ err: error }, 'unexpected failure');
  return new Refusal('internal', m('server.internal'));
}

export function isOutage(error: unknown): error is Refusal {
  return error instanceof Refusal && error.code === 'unavailable';
}
