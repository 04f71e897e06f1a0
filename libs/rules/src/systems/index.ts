import type { System } from '../system/system.ts';

/** Every rule system, in the order that the lobby lists them. */
export const SYSTEMS: readonly System[] = [];
