import { Refusal } from '@brink/rules/words';
import type { Logger } from 'pino';

/** Anything thrown that is not a refusal is a fault in Brink: it goes to the log, and its details stay there. */
export function asRefusal(error: unknown, log: Logger): Refusal {
  if (error instanceof Refusal) return error;
  log.error({ err: error }, 'unexpected failure');
  return new Refusal('internal', 'Something went wrong inside Brink. The server’s log has the details.');
}

export function isOutage(error: unknown): error is Refusal {
  return error instanceof Refusal && error.code === 'unavailable';
}
