import { createHmac } from 'node:crypto';
import type { KeyedDice } from '@brink/rules';
import type { KeyRing } from '../store/store.ts';

/** The dice that an undo supplies. They follow from the hash of the Keeper's key, which every server has and no client. */
export function keyedDice({ keeper }: KeyRing): KeyedDice {
  return (key) => {
    let thrown = 0;
    return (sides) =>
      (createHmac('sha256', keeper?.hash ?? '')
        .update(`${thrown++} ${key}`)
        .digest()
        .readUIntBE(0, 6) %
        sides) +
      1;
  };
}
