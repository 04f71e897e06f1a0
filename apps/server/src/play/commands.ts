import { type Ack, Command, LIMITS } from '@brink/events';
import { parseOrRefuse } from '@brink/rules';
import { Refusal } from '@brink/rules/words';
import { Inject, Injectable } from '@nestjs/common';
import type { Logger } from 'pino';
import type { Visit } from '../access/gatekeeper.ts';
import { RateLimits } from '../access/rate-limits.ts';
import { LOG } from '../app/config.ts';
import { m } from '../messages.ts';
import { asRefusal } from '../operations/failures.ts';
import { Metrics } from '../operations/metrics.ts';
import { Tables } from '../tables/tables.ts';
import { requirePlainJson } from './plain-json.ts';

/** What one table's waiting commands may weigh, even with rate limits lifted. */
const WAITING_BYTES = 16 * 1024 * 1024;
const BYTES_TO_KEEP_A_PLACE = 512;

function sizeOf(input: unknown): number {
  requirePlainJson(input);
  const bytes = Buffer.byteLength(JSON.stringify(input ?? null));
  if (bytes <= LIMITS.commandBytes) return bytes;
  throw new Refusal('over_limit', m('server.command.too-large', { most: LIMITS.commandBytes, bytes }));
}

/** The way in for every command, over socket or HTTP. */
@Injectable()
export class Commands {
  constructor(
    private readonly tables: Tables,
    private readonly limits: RateLimits,
    private readonly metrics: Metrics,
    @Inject(LOG) private readonly log: Logger,
  ) {}

  /** Rejects only with a `Refusal`, whatever goes wrong. */
  async send({ table, pass }: Visit, input: unknown): Promise<Ack> {
    const received = performance.now();
    let weight = 0;
    try {
      this.tables.requireRunning();
      const author = pass.viewer;
      if (!author || author.role === 'screen') {
        throw new Refusal('forbidden', m('server.command.forbidden'));
      }
      if (!this.limits.commands.take(`${table.id}:${pass.holder}`)) {
        throw new Refusal('rate_limited', m('server.command.too-fast'));
      }
      weight = sizeOf(input) + BYTES_TO_KEEP_A_PLACE;
      table.waitingBytes += weight;
      if (table.waitingBytes > WAITING_BYTES) {
        throw new Refusal('over_limit', m('server.command.too-many'));
      }
      const seq = await table.submit({ command: parseOrRefuse(Command, input), author, pass });
      this.metrics.commandSeconds.observe((performance.now() - received) / 1000);
      return { ok: true, seq };
    } catch (error) {
      const refusal = asRefusal(error, this.log);
      this.metrics.refused(refusal.code);
      throw refusal;
    } finally {
      table.waitingBytes -= weight;
    }
  }
}
