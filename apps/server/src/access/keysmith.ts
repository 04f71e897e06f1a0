import { createHash, createHmac, randomBytes } from 'node:crypto';
import type { TableKeys } from '@brink/events';
import { Injectable } from '@nestjs/common';
import { Config } from '../app/config.ts';
import type { KeyRecord, KeyRing } from '../store/store.ts';

export interface CutKey {
  key: string;
  record: KeyRecord;
}

/** The keys that Brink can show again. A seat's key is known only to its player. */
export type SharedHolder = 'keeper' | 'invite' | 'screen';

/** A key is its table's id and then 144 secret bits, in this many characters. */
const SECRET_LENGTH = 24;

const randomSecret = (): string => randomBytes(18).toString('base64url');

/** Keys are long and random, so a fast hash is enough. */
export const hashKey = (key: string): string => createHash('sha256').update(key).digest('base64url');

export const tableOfKey = (key: string): string => key.slice(0, -SECRET_LENGTH);

@Injectable()
export class Keysmith {
  constructor(private readonly config: Config) {}

  /** An id and keys for a new table. */
  cutTableKeys(): { keys: TableKeys; ring: KeyRing } {
    const id = randomBytes(8).toString('hex');
    const keeper = this.cutSharedKey(id, 'keeper');
    const invite = this.cutSharedKey(id, 'invite');
    const screen = this.cutSharedKey(id, 'screen');
    return {
      keys: { id, keeperKey: keeper.key, inviteKey: invite.key, screenKey: screen.key },
      ring: { keeper: keeper.record, invite: invite.record, screen: screen.record },
    };
  }

  cutSharedKey(table: string, holder: SharedHolder): CutKey {
    const salt = randomSecret();
    const key = this.derive(table, holder, salt);
    return { key, record: { hash: hashKey(key), salt } };
  }

  /** The same `secret` gives the same key. It is not kept, so only the player can ever have the key again. */
  cutSeatKey(table: string, secret = randomSecret()): CutKey {
    const key = this.derive(table, 'seat', secret);
    return { key, record: { hash: hashKey(key) } };
  }

  /** The key itself, or null if it was cut under another host key. It still opens the table either way. */
  recall(table: string, holder: SharedHolder, ring: KeyRing): string | null {
    const record = ring[holder];
    if (!record?.salt) return null;
    const key = this.derive(table, holder, record.salt);
    return hashKey(key) === record.hash ? key : null;
  }

  private derive(table: string, holder: SharedHolder | 'seat', salt: string): string {
    const secret = createHmac('sha256', this.config.hostKey)
      .update(`${table} ${holder} ${salt}`)
      .digest('base64url');
    return table + secret.slice(0, SECRET_LENGTH);
  }
}
