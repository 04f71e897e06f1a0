import type { Message } from '@brink/events';
import { anyOf, Refusal } from '@brink/rules/words';
import { Inject, Injectable } from '@nestjs/common';
import { Config, STORE } from '../app/config.ts';
import { m } from '../messages.ts';
import type { Store } from '../store/store.ts';
import type { LiveTable } from '../tables/live-table.ts';
import { isTableId, noSuchTable } from '../tables/table-log.ts';
import { Tables } from '../tables/tables.ts';
import { hashKey, tableOfKey } from './keysmith.ts';
import { type Pass, passFor, type Role } from './pass.ts';
import { RateLimits } from './rate-limits.ts';

export interface Knock {
  key: string;
  /** The table asked for, if any. */
  table: string | undefined;
  roles: readonly Role[];
  /** Where it came from; not asked for on a command's usual way. */
  address(): string;
  /** Skips looking for other servers' entries, for a caller that only appends: the append itself does that. */
  appendsOnly?: boolean;
}

export interface Visit {
  table: LiveTable;
  pass: Pass;
}

const keyOf = (role: Role): Message => m(`server.key.${role}`);

export function requireRole(role: Role, roles: readonly Role[]): void {
  if (roles.includes(role)) return;
  const needed = anyOf(roles.map(keyOf));
  throw new Refusal('forbidden', m('server.key.wrong-role', { needed, given: keyOf(role) }));
}

/** Finds out whose a key is, for HTTP and sockets alike. */
@Injectable()
export class Gatekeeper {
  private readonly hostHash: string;

  constructor(
    config: Config,
    @Inject(STORE) private readonly store: Store,
    private readonly tables: Tables,
    private readonly limits: RateLimits,
  ) {
    this.hostHash = hashKey(config.hostKey);
  }

  /** Resolves to the caller's table, up to date, and their pass; or to null for the host. */
  async admit(knock: Knock): Promise<Visit | null> {
    const hash = hashKey(knock.key);
    if (hash === this.hostHash) {
      requireRole('host', knock.roles);
      return null;
    }

    const id = knock.table ?? tableOfKey(knock.key);
    const live = this.tables.inMemory(id);
    const known = live?.passFor(hash);
    if (live && known && knock.appendsOnly && knock.roles.includes(known.role))
      return { table: live, pass: known };

    // A stranger's key is turned away before it can make the server load a table.
    const holder = known?.holder ?? (await this.findHolder(id, hash, knock));
    if (!this.limits.visits.take(`${id}:${holder}:${knock.address()}`)) {
      throw new Refusal('rate_limited', m('server.key.too-fast'));
    }
    const table = await this.tables.current(id);
    const pass = table.passFor(hash);
    if (!pass) throw this.turnAway(knock);
    requireRole(pass.role, knock.roles);
    return { table, pass };
  }

  private async findHolder(id: string, hash: string, knock: Knock): Promise<string> {
    const ring = Object.entries(isTableId(id) ? await this.store.keys(id) : {});
    const [holder] = ring.find(([, record]) => record.hash === hash) ?? [];
    if (!holder) throw this.turnAway(knock, ring.length === 0 && knock.table !== undefined);
    requireRole(passFor(holder, hash).role, knock.roles);
    return holder;
  }

  /** This limit stops only wrong keys, so one bad guest cannot lock out the others behind the same address. */
  private turnAway(knock: Knock, tableIsMissing = false): Refusal {
    if (!this.limits.failedKeys.take(knock.address())) {
      return new Refusal('rate_limited', m('server.key.too-many-wrong'));
    }
    if (tableIsMissing) return noSuchTable();
    return new Refusal('unauthorized', m('server.key.unknown'));
  }
}
